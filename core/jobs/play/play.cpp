#include "jobs/play/play.hpp"

#include "board/rules.hpp"

namespace sudoku::internal {

Overview overview_of(const Grid& entries) {
  return {CandidateGrid(entries), clashing_cells(entries), is_solved(entries)};
}

}  // namespace sudoku::internal
