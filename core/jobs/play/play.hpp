#pragma once

#include "board/cell_set.hpp"
#include "logic/candidate_grid.hpp"

// What a board that someone plays on asks of the core. Any grids may be given.
namespace sudoku::internal {

struct Overview {
  /// With every candidate that no peer rules out.
  CandidateGrid board;
  CellSet clashing;
  bool solved = false;
};

Overview overview_of(const Grid& entries);

}  // namespace sudoku::internal
