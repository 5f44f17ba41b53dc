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
  static constexpr std::int64_t kGuessesBeforeGambling = 1;

  struct Lane {
    std::size_t puzzle;
    std::uint64_t found;
    std::int64_t guesses_left;
    bool lucky;  // may gamble: wants just any one solution, and has not yet had to back up
  };

  explicit LaneSearch(const Task& task) : task_(task) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane] = Frame{};
      take_next_puzzle(lane);
    }
  }

  void play_all() {
    RoundResult<V> round{};
    // Browsers swap in optimised code only between calls, so the round must stay a call of its
    // own. The WebAssembly optimiser inlines any callee that it can see.
    const volatile auto play = &play_round<V>;
    while (busy_ != 0) {
      play(tops_, task_.order, round);
      const unsigned busy = busy_;
      for_each_lane(round.stalled & busy, [&](int lane) { guess(lane, round.choice); });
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
    lanes_[lane] = {next_puzzle_, 0, kGuessBudget,
                    task_.limit == 1 && task_.order == GuessOrder::fastest};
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

  Frame& push_copy(int lane) {
    const Frame& below = *tops_[lane];
    return *(tops_[lane] += kLanes) = below;
  }

  static Mask lowest(Mask digits) { return static_cast<Mask>(digits & (0U - digits)); }

  /// The new top frame tries the cell's lowest digit; the one below keeps the others.
  void guess(int lane, const Choice<V>& choice) {
    Lane& state = lanes_[lane];
    if (--state.guesses_left < 0) return finish(lane, kGaveUp);
    const Cell cell = choice.overall[lane] & kCellBits;
    Mask& others = tops_[lane]->cells[cell];
    const Mask tried = lowest(others);
    push_copy(lane).cells[cell] = tried;
    others ^= tried;
    if (state.lucky && state.guesses_left < kGuessBudget - kGuessesBeforeGambling) {
      gamble(lane, box_of(cell), choice);
    }
  }

  /// A puzzle whose guesses keep working probably has many solutions, so guess in two more boxes
  /// at once, on the first one's diagonal, where the three are least likely to collide. The frame
  /// below keeps all of its candidates, so nothing is lost if they do.
  void gamble(int lane, int first_box, const Choice<V>& choice) {
    Frame& frame = push_copy(lane);
    for (int step = 1; step < 3; ++step) {
      const int box = (first_box / 3 + step) % 3 * 3 + (first_box + step) % 3;
      const Mask claim = choice.in_box[box][lane];
      Mask& digits = frame.cells[claim & kCellBits];
      digits = claim != 0 ? lowest(digits) : digits;
    }
  }

  void back_up(int lane) {
    if (tops_[lane] == &stacks_[lane]) return finish(lane, lanes_[lane].found);
    tops_[lane] -= kLanes;
    lanes_[lane].lucky = false;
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
  /// Each guess closes a cell and pushes at most two frames, which bounds the depth. The stacks are
  /// interleaved, a lane's frames kLanes apart, to keep the shallow frames together in the cache.
  Frame stacks_[(2 * kCells + 1) * kLanes];
};

}  // namespace sudoku::internal::kernel
