// Grids and puzzles. Planning is cheap, so every call plans its request anew and keeps no state.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/generate_job.hpp"

namespace sudoku::internal {
namespace {

Checked<GenerateJob> plan(const val& request, double fresh_seed) {
  GenerateSettings settings;
  settings.fresh_seed = static_cast<std::uint64_t>(fresh_seed);
  settings.with_key = request["kind"].as<std::string>() == "puzzles";
  return (settings.with_key ? plan_puzzles : plan_grids)(form_from(request), settings);
}

val plan_generation_js(const val& request, double fresh_seed, const std::string& lang) {
  const auto [job, problem] = plan(request, fresh_seed);
  if (problem) return to_js(*problem, language_from(lang));
  const std::optional<std::uint64_t> seed = seed_of(job);
  return object_of({{"count", number(job.count)},
                    {"chunks", number(chunk_count(job))},
                    {"seed", seed ? to_js(std::to_string(*seed)) : val::null()}});
}

val make_chunks_js(const val& request, double fresh_seed, unsigned first, unsigned end,
                   const std::string& lang, const val& on_chunk) {
  const auto [job, problem] = plan(request, fresh_seed);
  if (problem) return to_js(*problem, language_from(lang));
  GeneratedChunk chunk;
  for (std::uint64_t index = first; index < end && index < chunk_count(job); ++index) {
    make_chunk(job, index, chunk);
    if (chunk.problem) return to_js(*chunk.problem, language_from(lang));
    on_chunk(view_of(chunk.text.view()), view_of(chunk.key.view()), number(chunk.grids.size()));
  }
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::function("planGeneration", &plan_generation_js);
  emscripten::function("makeChunks", &make_chunks_js);
}

}  // namespace sudoku::internal
