#include "jobs/play/play.hpp"

#include <array>

#include "board/rules.hpp"
#include "jobs/report.hpp"
#include "logic/reasoner.hpp"

namespace sudoku::internal {
namespace {

Grid with_givens(const Grid& puzzle, Grid entries) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != kBlank) entries[cell] = puzzle[cell];
  }
  return entries;
}

}  // namespace

Survey survey(const Grid& entries) {
  return {CandidateGrid(entries), clashing_cells(entries), is_solved(entries)};
}

std::string_view name_of(HintKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"improper", "wrong-entries", "wrong-marks",
                                                   "solved", "step"};
  return kNames[static_cast<int>(kind)];
}

Hint hint_for(const Grid& puzzle, const Grid& entries, const PencilMarks& marks) {
  const CandidateGrid position(with_givens(puzzle, entries), marks);
  const std::optional<Grid> solution = only_solution(puzzle);
  if (!solution) return {HintKind::improper, position};

  const Mistakes mistakes = find_mistakes(position, *solution);
  if (!mistakes.wrong_digits.empty()) {
    return {HintKind::wrong_entries, position, mistakes.wrong_digits};
  }
  if (!mistakes.wrong_marks.empty()) return {HintKind::wrong_marks, position, mistakes.wrong_marks};
  if (position.is_full()) return {HintKind::solved, position};
  return {HintKind::step, position, {}, next_step(position, *solution)};
}

std::vector<CandidateGrid> positions_before(const Grid& puzzle, const std::vector<Step>& steps) {
  std::vector<CandidateGrid> positions;
  positions.reserve(steps.size());
  CandidateGrid position(puzzle);
  for (const Step& step : steps) {
    positions.push_back(position);
    apply(step, position);
  }
  return positions;
}

}  // namespace sudoku::internal
