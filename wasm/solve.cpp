// Solving and counting for the npm package, which holds puzzles as strings. JavaScript writes their
// characters into the desk, and reads the answers from there.
#include <emscripten/bind.h>

#include <algorithm>

#include "convert.hpp"
#include "jobs/forms/lines.hpp"
#include "jobs/forms/solving.hpp"

namespace sudoku::internal {
namespace {

/// Keeps the solver's lanes full, and its data in the cache.
constexpr std::size_t kDeskPuzzles = 2048;

// A module has one thread.
std::span<Grid> desk(std::size_t count = kDeskPuzzles) {
  static std::vector<Grid> grids(kDeskPuzzles);
  return std::span(grids).first(count);
}

val desk_js() { return view_of(desk()); }

/// 1 with the answer on the desk, 0 if there is none, or -1 if the characters are no puzzle.
int solve_line_js() {
  if (!characters_to_cells(desk(1))) return -1;
  const std::optional<Grid> answer = solve_puzzle(desk()[0]);
  if (!answer) return 0;
  desk()[0] = *answer;
  cells_to_characters(desk(1));
  return 1;
}

/// A limit of 0 stands for the usual one. Gives -1 if the characters are no puzzle.
double count_line_js(unsigned limit) {
  const CountRequest request{limit == 0 ? kDefaultCountLimit : limit};
  if (!characters_to_cells(desk(1))) return -1;
  return static_cast<double>(count_solutions(request, desk()[0]));
}

// The next two give null if the characters are no puzzles.

/// The indices of the puzzles that have no solution.
val solve_lines_js(const val& form, unsigned count) {
  const auto [request, problem] = solve_request_from(form_from(form));
  if (problem) return to_js(*problem, Language::english);
  if (!characters_to_cells(desk(count))) return val::null();
  Solutions solutions;
  solve_puzzles(request, std::span<const Grid>(desk(count)), solutions);
  std::copy(solutions.answers.begin(), solutions.answers.end(), desk().begin());
  cells_to_characters(desk(count));
  std::vector<unsigned> unsolved;
  for (unsigned k = 0; k < count; ++k) {
    if (solutions.found[k] == 0) unsolved.push_back(k);
  }
  return array_of(unsolved, number<unsigned>);
}

val count_lines_js(const val& form, unsigned count) {
  const auto [request, problem] = count_request_from(form_from(form));
  if (problem) return to_js(*problem, Language::english);
  if (!characters_to_cells(desk(count))) return val::null();
  std::vector<std::uint64_t> counts;
  count_solutions(request, std::span<const Grid>(desk(count)), counts);
  return numbers_to_js(std::vector<double>(counts.begin(), counts.end()));
}

val solve_position_js(const val& form, const val& puzzle) {
  const auto [request, problem] = solve_request_from(form_from(form));
  if (problem) return to_js(*problem, Language::english);
  Solutions solutions;
  solve_puzzles(request, batch_of(position_from(puzzle)), solutions);
  return solutions.found[0] != 0 ? to_js(solutions.answers[0]) : val::null();
}

val count_position_js(const val& form, const val& puzzle) {
  const auto [request, problem] = count_request_from(form_from(form));
  if (problem) return to_js(*problem, Language::english);
  std::vector<std::uint64_t> counts;
  count_solutions(request, batch_of(position_from(puzzle)), counts);
  return number(counts[0]);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::function("desk", &desk_js);
  emscripten::function("solveLine", &solve_line_js);
  emscripten::function("countLine", &count_line_js);
  emscripten::function("solveLines", &solve_lines_js);
  emscripten::function("countLines", &count_lines_js);
  emscripten::function("solvePosition", &solve_position_js);
  emscripten::function("countPosition", &count_position_js);
}

}  // namespace sudoku::internal
