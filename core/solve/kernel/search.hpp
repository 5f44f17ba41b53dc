#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

#include "solve/kernel/relay.hpp"
#include "solve/kernel/round.hpp"
#include "solve/kernel/workload.hpp"

namespace sudoku::internal::kernel {

/// A depth-first search in each lane. Between rounds each lane guesses, backs up or takes the next
/// puzzle on its own, so none waits for another. When no puzzle is left, it helps another lane.
template <typename V>
class LaneSearch {
 public:
  static void run(const Workload& work) {
    // Not make_unique, which would clear stacks of which only the bottom is ever touched.
    const std::unique_ptr<LaneSearch> search(new LaneSearch(work));
    search->play_all();
  }

 private:
  static constexpr int kLanes = V::kLanes;
  static constexpr unsigned kAllLanes = ~0U >> (32 - kLanes);
  /// The hardest proper puzzles known need a few hundred guesses.
  static constexpr std::int64_t kGuessBudget = 1024;
  /// Counting must guess once for each solution, and may be wrong a few times on the way.
  static constexpr std::int64_t kGuessesPerSolution = 4;
  static constexpr std::int64_t kGuessesBeforeGambling = 1;

  struct Lane {
    std::size_t puzzle;
    Frame* bottom;  // of its stack; other lanes have taken over the frames below
    bool lucky;     // may gamble: wants just any one solution, and has not yet had to back up
  };

  explicit LaneSearch(const Workload& work) : work_(work) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane] = Frame{};
      tops_[lane] = &stacks_[lane];
      take_next_puzzle(lane);
    }
  }

  void play_all() {
    RoundResult<V> round{};
    // Browsers swap in optimised code only between calls, so the round must stay a call of its
    // own. The WebAssembly optimiser inlines any callee that it can see.
    const volatile auto play = &play_round<V>;
    while (busy_ != 0) {
      play(tops_, work_.order, round);
      serve(round.stalled, [&](int lane) { guess(lane, round.choice); });
      serve(round.solved, [&](int lane) { record_solution(lane); });
      serve(round.failed, [&](int lane) { back_up(lane); });
      if (busy_ != kAllLanes) share_work();
    }
  }

  /// Skips idle lanes, also those that become idle on the way.
  template <typename Action>
  SUDOKU_INLINE void serve(unsigned lanes, Action action) {
    for (lanes &= busy_; lanes != 0; lanes &= (lanes - 1) & busy_) action(std::countr_zero(lanes));
  }

  Frame& start(int lane, std::size_t puzzle, bool lucky) {
    busy_ |= 1U << lane;
    tops_[lane] = &stacks_[lane];
    lanes_[lane] = {puzzle, tops_[lane], lucky};
    return stacks_[lane];
  }

  void take_next_puzzle(int lane) {
    if (next_puzzle_ == work_.size) {
      busy_ &= ~(1U << lane);
      return;
    }
    const std::size_t puzzle = next_puzzle_++;
    Frame& frame = start(lane, puzzle, work_.limit == 1 && work_.order == GuessOrder::fastest);
    relay_.start(lane);
    work_.counts[puzzle] = 0;
    if (work_.marks == nullptr) {
      V::digits_to_masks(work_.grids[puzzle].data(), frame.cells);
    } else {
      std::memcpy(frame.cells, &work_.marks[puzzle], sizeof(PencilMarks));
      for (Mask& digits : frame.cells) digits = digits == 0 ? kAllDigits : digits;
    }
  }

  /// Idle lanes take over the bottom frames of busy ones: what those would have searched last.
  void share_work() {
    serve(busy_, [&](int lane) {
      Lane& state = lanes_[lane];
      if (busy_ == kAllLanes || state.bottom == tops_[lane]) return;
      const int helper = std::countr_one(busy_);
      start(helper, state.puzzle, false) = *state.bottom;
      state.bottom += kLanes;
      relay_.split(lane, helper);
    });
  }

  /// Ends this lane's part of a search.
  void finish(int lane) {
    // Which answer a puzzle gets must not depend on whether its lane had help.
    const bool over_budget = relay_.finish(lane) > kGuessBudget;
    if (over_budget && work_.answers != nullptr && work_.limit == 1)
      work_.counts[lanes_[lane].puzzle] = kGaveUp;
    take_next_puzzle(lane);
  }

  /// Ends the search from this lane's part on. Earlier parts may yet overrule the count.
  void conclude(int lane, std::uint64_t count) {
    work_.counts[lanes_[lane].puzzle] = count;
    busy_ &= ~relay_.drop_later_legs(lane);
    finish(lane);
  }

  Frame& push_copy(int lane) {
    const Frame& below = *tops_[lane];
    return *(tops_[lane] += kLanes) = below;
  }

  static Mask lowest(Mask digits) { return static_cast<Mask>(digits & (0U - digits)); }

  /// The new top frame tries the cell's lowest digit; the one below keeps the others.
  void guess(int lane, const Choice<V>& choice) {
    const std::int64_t guesses = ++relay_.guesses(lane);
    if (guesses > kGuessBudget && relay_.is_first(lane)) return conclude(lane, kGaveUp);
    const Cell cell = choice.overall[lane] & kCellBits;
    Mask& others = tops_[lane]->cells[cell];
    const Mask tried = lowest(others);
    push_copy(lane).cells[cell] = tried;
    others ^= tried;
    if (lanes_[lane].lucky && guesses > kGuessesBeforeGambling) gamble(lane, box_of(cell), choice);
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
    if (tops_[lane] == lanes_[lane].bottom) return finish(lane);
    tops_[lane] -= kLanes;
    lanes_[lane].lucky = false;
  }

  void record_solution(int lane) {
    const std::size_t puzzle = lanes_[lane].puzzle;
    if (work_.answers != nullptr) {
      V::masks_to_digits(tops_[lane]->cells, work_.answers[puzzle].data());
      if (work_.limit == 1) return conclude(lane, 1);
    }
    if (++work_.counts[puzzle] == work_.limit) return conclude(relay_.first_leg(lane), work_.limit);
    relay_.guesses(lane) -= kGuessesPerSolution;
    back_up(lane);
  }

  const Workload work_;
  std::size_t next_puzzle_ = 0;
  unsigned busy_ = 0;
  Lane lanes_[kLanes];
  Relay<V> relay_;
  Frame* tops_[kLanes];
  /// Each guess closes a cell and pushes at most two frames, which bounds the depth. The stacks are
  /// interleaved, a lane's frames kLanes apart, to keep the shallow frames together in the cache.
  Frame stacks_[(2 * kCells + 1) * kLanes];
};

}  // namespace sudoku::internal::kernel
