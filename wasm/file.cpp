// Any Task on a batch of a file's records.
#include <emscripten/bind.h>

#include <algorithm>

#include "batch.hpp"
#include "jobs/files/file_job.hpp"
#include "jobs/names.hpp"
#include "jobs/reasoning.hpp"

namespace sudoku::internal {
namespace {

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
                    {"number", number(puzzle.number)},
                    {"message", to_js(describe(puzzle, language))}});
}

val run_batch_js(const val& form, const val& packed, unsigned most_faults, const std::string& lang,
                 const val& on_text) {
  const Language language = language_from(lang);
  const Task task = value_named<Task>(form["kind"].as<std::string>()).value();
  auto [job, problem] = FileJob::plan(task, form_from(form), language);
  if (problem) return to_js(*problem, language);

  const BatchWithGaps read = batch_from(packed);
  const Batch& batch = read.batch;
  const val findings = packed["findings"];
  const auto recalled = findings_from(findings.isUndefined() ? val::array() : findings);
  BatchOutput output;
  job.run(batch, {packed["first"].as<unsigned>() == 1, read.gaps, recalled}, output);
  on_text(view_of(output.text.view()));
  output.unsolvable.resize(std::min<std::size_t>(output.unsolvable.size(), most_faults));
  output.several.resize(std::min<std::size_t>(output.several.size(), most_faults));
  const auto place_of = [&](std::size_t k) {
    return object_of({{"number", number(batch.numbers[k])}, {"line", number(batch.lines[k])}});
  };
  const auto convert = [&](const Unsolvable& puzzle) { return unsolvable_to_js(puzzle, language); };
  return object_of({{"verdicts", verdicts_to_js(output.tally)},
                    {"ratings", ratings_to_js(output.tally)},
                    {"findings", findings_to_js(output.rated)},
                    {"several", array_of(output.several, place_of)},
                    {"diagnostics", array_of(output.unsolvable, convert)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(file) { emscripten::function("runBatch", &run_batch_js); }

}  // namespace sudoku::internal
