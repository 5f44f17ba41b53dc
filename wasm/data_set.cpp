// The canonical form, and all the solutions of one puzzle.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/files/list_job.hpp"
#include "jobs/forms/form_reader.hpp"
#include "jobs/reshaping.hpp"

namespace sudoku::internal {
namespace {

/// A list is held whole, as are the million grids of one request.
constexpr Limits kListLimits{1, 1'000'000};

val canonical_js(const std::string& line) { return to_js(canonical_form_of(grid_from(line))); }

/// The solutions' characters, all in one string.
val list_solutions_js(const val& form, const val& puzzle) {
  const Form texts = form_from(form);
  FormReader fields(texts);
  const std::uint64_t asked = fields.number(Field::limit, kListLimits).value_or(kDefaultCountLimit);
  const auto [limit, problem] = fields.conclude(static_cast<std::size_t>(asked));
  if (problem) return to_js(*problem, Language::english);
  std::string characters;
  for (const Grid& solution : first_solutions_of(position_from(puzzle), limit)) {
    characters += to_line(solution);
  }
  return to_js(characters);
}

val write_solutions_js(const val& form, const val& puzzle, const std::string& lang,
                       const val& on_text) {
  auto [job, problem] = ListJob::plan(form_from(form));
  if (problem) return to_js(*problem, language_from(lang));
  const Batch batch = batch_of(position_from(puzzle));
  BatchOutput output;
  for (job.start(batch, true, output);; job.go_on(output)) {
    on_text(view_of(output.text.view()), number(job.solutions_written()));
    if (job.is_done()) break;
  }
  return object_of(
      {{"count", number(job.solutions_written())}, {"stoppedAtLimit", val(job.lists_cut() > 0)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(data_set) {
  emscripten::function("canonical", &canonical_js);
  emscripten::function("listSolutions", &list_solutions_js);
  emscripten::function("writeSolutions", &write_solutions_js);
}

}  // namespace sudoku::internal
