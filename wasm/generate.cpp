// Grids and puzzles. Planning is cheap, so every call plans its request anew and keeps no state.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/files/generate_job.hpp"
#include "jobs/names.hpp"
#include "steps.hpp"

namespace sudoku::internal {
namespace {

Checked<GenerateJob> plan(const val& form, double fresh_seed) {
  GenerateRequest request;
  request.product = value_named<Product>(form["kind"].as<std::string>()).value();
  request.seed = static_cast<std::uint64_t>(fresh_seed);
  return plan_generation(form_from(form), request, request.product == Product::puzzles);
}

val plan_generation_js(const val& form, double fresh_seed, const std::string& lang) {
  const auto [job, problem] = plan(form, fresh_seed);
  if (problem) return to_js(*problem, language_from(lang));
  const std::optional<std::uint64_t> seed = seed_of(job.request);
  return object_of({{"count", number(job.request.count)},
                    {"chunks", number(chunk_count(job.request))},
                    {"seed", seed ? to_js(std::to_string(*seed)) : val::null()}});
}

/// Returns those of the request's first `listed` puzzles that these chunks hold, with ratings.
val make_chunks_js(const val& form, double fresh_seed, unsigned first, unsigned end,
                   unsigned listed, const std::string& lang, const val& on_chunk) {
  const Language language = language_from(lang);
  const auto [job, problem] = plan(form, fresh_seed);
  if (problem) return to_js(*problem, language);
  GenerateRequest request = job.request;
  GeneratedChunk chunk;
  ChunkText text;
  val puzzles = val::array();
  for (std::uint64_t index = first; index < end && index < chunk_count(request); ++index) {
    const std::uint64_t before = made_before(request, index);
    request.with_ratings = job.request.with_ratings || before < listed;
    make_chunk(request, index, chunk);
    if (chunk.problem) return to_js(*chunk.problem, language);
    for (std::size_t k = 0; k < chunk.ratings.size() && before + k < listed; ++k) {
      puzzles.call<void>("push", object_of({{"grid", to_js(chunk.grids[k])},
                                            {"solution", to_js(chunk.solutions[k])},
                                            {"rating", to_js(chunk.ratings[k], language)}}));
    }
    if (on_chunk.isNull()) continue;
    write_chunk(job, index, chunk, text);
    on_chunk(view_of(text.records.view()), view_of(text.key.view()), number(chunk.grids.size()));
  }
  return puzzles;
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::function("planGeneration", &plan_generation_js);
  emscripten::function("makeChunks", &make_chunks_js);
}

}  // namespace sudoku::internal
