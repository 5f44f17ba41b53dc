// Solving, counting and rating many puzzles at a time.
#include <emscripten/bind.h>

#include <algorithm>

#include "convert.hpp"
#include "jobs/batch_job.hpp"
#include "logic/rating.hpp"

namespace sudoku::internal {
namespace {

Task task_from(const std::string& kind) {
  if (kind == "count") return Task::count;
  return kind == "rate" ? Task::rate : Task::solve;
}

/// One copy by the JavaScript engine; Embind's own conversions go element by element.
template <typename Element>
void copy_from(const val& typed_array, Element* first) {
  const auto length = typed_array["length"].as<unsigned>();
  val(emscripten::typed_memory_view(length, first)).call<void>("set", typed_array);
}

std::vector<std::uint64_t> numbers_from(const val& typed_array) {
  std::vector<std::uint32_t> narrow(typed_array["length"].as<unsigned>());
  copy_from(typed_array, narrow.data());
  return {narrow.begin(), narrow.end()};
}

Batch batch_from(const val& packed) {
  Batch batch;
  batch.lines = numbers_from(packed["lines"]);
  batch.numbers = numbers_from(packed["numbers"]);
  batch.grids.resize(packed["cells"]["length"].as<unsigned>() / sizeof(Grid));
  copy_from(packed["cells"], reinterpret_cast<Digit*>(batch.grids.data()));
  return batch;
}

val verdicts_to_js(const Tally& tally) {
  return object_of({{"clash", number(tally.clash)},
                    {"none", number(tally.none)},
                    {"one", number(tally.one)},
                    {"several", number(tally.several)},
                    {"solved", number(tally.solved)}});
}

val ratings_to_js(const Tally& tally) {
  std::vector<int> met;
  for (int tenths = 0; tenths < std::ssize(tally.ratings); ++tenths) {
    if (tally.ratings[tenths] > 0) met.push_back(tenths);
  }
  return array_of(met, [&](int tenths) {
    return object_of({{"rating", val(tenths / 10.0)},
                      {"level", to_js(id_of(level_of(Rating{tenths})))},
                      {"count", number(tally.ratings[tenths])}});
  });
}

val unsolvable_to_js(const Unsolvable& puzzle, Language language) {
  return object_of({{"code", to_js("unsolvable")},
                    {"severity", to_js("error")},
                    {"line", number(puzzle.line)},
                    {"column", number(0)},
                    {"message", to_js(describe(puzzle, language))}});
}

val run_batch_js(const val& request, const val& packed, bool opens_file, unsigned most_faults,
                 const std::string& lang, const val& on_text) {
  const Language language = language_from(lang);
  const Task task = task_from(request["kind"].as<std::string>());
  const auto [job, problem] = plan_batches(task, form_from(request), language);
  if (problem) return to_js(*problem, language);

  BatchResult result;
  run_batch(job, batch_from(packed), opens_file, result);
  on_text(view_of(result.text.view()));
  result.unsolvable.resize(std::min<std::size_t>(result.unsolvable.size(), most_faults));
  const auto convert = [&](const Unsolvable& puzzle) { return unsolvable_to_js(puzzle, language); };
  return object_of({{"verdicts", verdicts_to_js(result.tally)},
                    {"ratings", ratings_to_js(result.tally)},
                    {"diagnostics", array_of(result.unsolvable, convert)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(batch) { emscripten::function("runBatch", &run_batch_js); }

}  // namespace sudoku::internal
