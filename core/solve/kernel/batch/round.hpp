#pragma once

#include "solve/kernel/batch/board.hpp"
#include "solve/kernel/batch/choice.hpp"
#include "solve/kernel/batch/survey.hpp"
#include "solve/kernel/batch/sweep.hpp"
#include "solve/kernel/workload.hpp"

namespace sudoku::internal::kernel {

/// Bit k of each set stands for lane k. A lane in none of them goes on as it is.
template <typename V>
struct RoundResult {
  unsigned failed;
  unsigned solved;
  unsigned stalled;
  Choice<V> choice;  // for the stalled lanes
};

/// Advances the position in each lane. The board comes and goes flipped.
template <typename V>
void play_round(Board<V>& board, GuessOrder order, RoundResult<V>& result) {
  flip(board);
  // The first three boxes of a sweep have their triads gathered before any is read.
  for (int i = 3; i < 9; ++i) {
    const int box = kSweepOrder[i];
    gather_triads<9>(board.cells + kBoxCorner[box], board.triads[box]);
  }
  // Always four, so that a lane's course never depends on its neighbours.
  sweep<Singles::naked>(board);
  sweep<Singles::hidden>(board);
  const V open_before = sweep<Singles::naked>(board);
  sweep<Singles::hidden>(board);

  Survey<V> survey;
  survey_cells(board, survey);
  const unsigned alive = lanes_of(and_not(every_digit_has_a_place(board), survey.has_empty_cell));
  const unsigned complete = lanes_of(equal(survey.open_cells, V::all(0)));
  const unsigned slow = lanes_of(greater(V::all(kUsefulProgress), open_before - survey.open_cells));
  flip(board);
  result.failed = ~alive;
  result.solved = alive & complete;
  result.stalled = alive & ~complete & slow;
  if (result.stalled == 0) return;
  if (order == GuessOrder::fastest) {
    choose_best_cell(survey, result.choice);
  } else {
    choose_first_open_cell(survey, result.choice);
  }
}

}  // namespace sudoku::internal::kernel
