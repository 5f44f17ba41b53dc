#pragma once

#include "solve/kernel/board.hpp"
#include "solve/kernel/choice.hpp"
#include "solve/kernel/survey.hpp"
#include "solve/kernel/sweep.hpp"
#include "solve/kernel/workload.hpp"

namespace sudoku::internal::kernel {

/// A lane whose last sweep closed fewer cells than this guesses rather than sweep on.
inline constexpr int kUsefulProgress = 3;

/// Bit k of each set stands for lane k. A lane in none of them goes on as it is.
template <typename V>
struct RoundResult {
  unsigned failed;
  unsigned solved;
  unsigned stalled;
  Choice<V> choice;  // for the stalled lanes
};

/// Advances one frame in each lane, in place.
template <typename V>
void play_round(Frame* const* frames, GuessOrder order, RoundResult<V>& result) {
  Board<V> board;
  load_board(frames, board);
  // Always three, so that a lane's course never depends on its neighbours. Not a loop, so that
  // the compiler drops the two counts that are not used.
  sweep(board);
  const V open_before = sweep(board);
  sweep(board);
  save_board(board, frames);

  Survey<V> survey;
  survey_cells(board, survey);
  const unsigned alive = lanes_of(and_not(every_digit_has_a_place(board), survey.has_empty_cell));
  const unsigned complete = lanes_of(equal(survey.open_cells, V::all(0)));
  const unsigned slow = lanes_of(greater(V::all(kUsefulProgress), open_before - survey.open_cells));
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
