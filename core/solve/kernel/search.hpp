#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "solve/kernel/round.hpp"
#include "solve/kernel/task.hpp"

namespace sudoku::internal::kernel {

/// A depth-first search in each lane. Between rounds each lane guesses, backs up or takes the next
/// puzzle on its own, so none waits for another.
template <typename V>
class LaneSearch {
 public:
  static void run(const Task& task) {
    // Not make_unique, which would clear stacks of which only the bottom is ever touched.
    const std::unique_ptr<LaneSearch> search(new LaneSearch(task));
    search->play_all();
  }

 private:
  static constexpr int kLanes = V::kLanes;
  /// The hardest proper puzzles known need a few hundred guesses.
  static constexpr std::int64_t kGuessBudget = 1024;
  /// Counting must guess once for each solution, and may be wrong a few times on the way.
  static constexpr std::int64_t kGuessesPerSolution = 4;

  struct Lane {
    std::size_t puzzle;
    std::uint64_t found;
    std::int64_t guesses_left;
  };

  explicit LaneSearch(const Task& task) : task_(task) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane] = Frame{};
      take_next_puzzle(lane);
    }
  }

  void play_all() {
    RoundResult<V> round{};
    while (busy_ != 0) {
      play_round(tops_, task_.order, round);
      const unsigned busy = busy_;
      for_each_lane(round.stalled & busy,
                    [&](int lane) { guess(lane, round.cell_to_guess[lane]); });
      for_each_lane(round.solved & busy, [&](int lane) { record_solution(lane); });
      for_each_lane(round.failed & busy, [&](int lane) { back_up(lane); });
    }
  }

  template <typename Serve>
  static SUDOKU_INLINE void for_each_lane(unsigned lanes, Serve serve) {
    for (; lanes != 0; lanes &= lanes - 1) serve(std::countr_zero(lanes));
  }

  void take_next_puzzle(int lane) {
    Frame& frame = stacks_[lane];
    tops_[lane] = &frame;
    if (next_puzzle_ == task_.size) {
      busy_ &= ~(1U << lane);
      return;
    }
    busy_ |= 1U << lane;
    lanes_[lane] = {next_puzzle_, 0, kGuessBudget};
    if (task_.queries == nullptr) {
      V::digits_to_masks(task_.puzzles[next_puzzle_].data(), frame.cells);
    } else {
      const RivalQuery& query = task_.queries[next_puzzle_];
      V::digits_to_masks(query.puzzle.data(), frame.cells);
      frame.cells[query.cell] &= static_cast<Mask>(~kMaskOfDigit[query.digit]);
    }
    ++next_puzzle_;
  }

  void finish(int lane, std::uint64_t count) {
    task_.counts[lanes_[lane].puzzle] = count;
    take_next_puzzle(lane);
  }

  /// The new top frame tries the cell's lowest digit; the one below keeps the others.
  void guess(int lane, Cell cell) {
    if (--lanes_[lane].guesses_left < 0) return finish(lane, kGaveUp);
    Frame& below = *tops_[lane];
    Frame& above = *(tops_[lane] += kLanes);
    above = below;
    const Mask digits = below.cells[cell];
    const auto others = static_cast<Mask>(digits & (digits - 1));
    below.cells[cell] = others;
    above.cells[cell] = static_cast<Mask>(digits ^ others);
  }

  void back_up(int lane) {
    if (tops_[lane] == &stacks_[lane]) return finish(lane, lanes_[lane].found);
    tops_[lane] -= kLanes;
  }

  void record_solution(int lane) {
    Lane& state = lanes_[lane];
    if (task_.answers != nullptr) {
      V::masks_to_digits(tops_[lane]->cells, task_.answers[state.puzzle].data());
    }
    if (++state.found == task_.limit) return finish(lane, state.found);
    state.guesses_left += kGuessesPerSolution;
    back_up(lane);
  }

  const Task task_;
  std::size_t next_puzzle_ = 0;
  unsigned busy_ = 0;
  Lane lanes_[kLanes];
  Frame* tops_[kLanes];
  /// Each guess closes a cell, which bounds the depth. The stacks are interleaved, a lane's frames
  /// kLanes apart, to keep the shallow frames together in the cache.
  Frame stacks_[(kCells + 1) * kLanes];
};

}  // namespace sudoku::internal::kernel
