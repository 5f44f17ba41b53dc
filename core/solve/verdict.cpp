#include "solve/verdict.hpp"

#include <cassert>

#include "solve/solver.hpp"
#include "solve/weighted_search.hpp"

namespace sudoku::internal {
namespace {

// One rival solution usually settles many cells at once.
CellSet undecided_cells(const PencilMarks& puzzle, const Grid& solution) {
  CellSet undecided;
  const WeightedSearch start(puzzle);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell].size() == 1 || undecided.contains(cell)) continue;
    WeightedSearch rival = start;
    rival.forbid(cell, solution[cell]);
    if (rival.count(1) == 0) continue;
    for (Cell other = cell; other < kCells; ++other) {
      if (rival.solution()[other] != solution[other]) undecided.insert(other);
    }
  }
  return undecided;
}

// Drops each given in turn unless the rest could then be solved. One pass is enough, since a
// given that is needed stays needed as others go. These ever sparser contradictory grids are just
// the kind that the weighted search is for.
CellSet minimal_conflict(PencilMarks puzzle) {
  if (const auto clash = find_clash(givens_of(puzzle))) {
    return CellSet::of(clash->first) | CellSet::of(clash->second);
  }
  CellSet conflict;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const DigitSet given = puzzle[cell];
    if (given.empty()) continue;
    puzzle[cell] = {};
    if (!weighted_solution(puzzle)) continue;
    puzzle[cell] = given;
    conflict.insert(cell);
  }
  return conflict;
}

// The cells of the conflict without which there is a solution. A change elsewhere leaves none.
CellSet suspects_in(CellSet conflict, const PencilMarks& puzzle) {
  CellSet suspects;
  for (const Cell cell : conflict) {
    if (weighted_solution(corrected(puzzle, {cell, kBlank}))) suspects.insert(cell);
  }
  return suspects;
}

}  // namespace

Verdict judge(const PencilMarks& puzzle, std::uint64_t limit) {
  assert(limit >= 2);
  Verdict verdict;
  if (const auto clash = find_clash(givens_of(puzzle))) {
    verdict.outcome = Outcome::clash;
    verdict.clash = *clash;
    return verdict;
  }
  count_and_solve_batch({&puzzle, 1}, limit, {&verdict.count, 1}, {&verdict.solution, 1});
  if (verdict.count == 0) return verdict;
  verdict.outcome = verdict.count == 1 ? Outcome::one : Outcome::several;
  verdict.stopped_at_limit = verdict.count == limit;
  if (verdict.count == 1) return verdict;
  std::uint8_t found = 0;
  solve_batch({&puzzle, 1}, {&verdict.solution, 1}, {&found, 1});
  verdict.undecided = undecided_cells(puzzle, verdict.solution);
  return verdict;
}

Diagnosis diagnose(const PencilMarks& puzzle) {
  const CellSet conflict = minimal_conflict(puzzle);
  return {conflict, find_corrections(puzzle, suspects_in(conflict, puzzle))};
}

Verdict judge(const Grid& puzzle, std::uint64_t limit) { return judge(marks_of(puzzle), limit); }

Diagnosis diagnose(const Grid& puzzle) { return diagnose(marks_of(puzzle)); }

}  // namespace sudoku::internal
