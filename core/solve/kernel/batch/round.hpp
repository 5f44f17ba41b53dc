#pragma once

#include "solve/kernel/batch/board.hpp"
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
  // The first diagonal has its triads gathered by the sweep, before any is read.
  SUDOKU_KEEP_AS_LOOP
  for (Box<V>* box = board.boxes + 3; box != board.boxes + 9; ++box) {
    gather_triads<9>(box->corner, box->digits);
  }
  // Always three, so that a lane's course never depends on its neighbours.
  sweep<Singles::naked>(board);
  sweep<Singles::both>(board);
  sweep<Singles::hidden>(board);

  Survey<V> survey;
  survey_units(board, survey);
  survey_cells(board, survey, result.choice);
  if (order == GuessOrder::reading) choose_first_open_cell(board, result.choice);
  const V placeable = and_not(survey.placeable, survey.crowded_out);
  const unsigned alive = lanes_of(equal(placeable, V::all(kAllDigits))) &
                         lanes_of(greater(survey.signs, V::all(0xFFFF)));
  const unsigned complete = lanes_of(equal(survey.open_cells, V::all(0)));
  const V progress = survey.open_before - survey.open_cells;
  const unsigned slow = lanes_of(greater(V::all(kUsefulProgress), progress));
  result.failed = ~alive;
  result.solved = alive & complete;
  result.stalled = alive & ~complete & slow;
  flip(board);
}

}  // namespace sudoku::internal::kernel
