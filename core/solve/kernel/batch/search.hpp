#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "solve/kernel/batch/relay.hpp"
#include "solve/kernel/batch/round.hpp"
#include "solve/kernel/descent.hpp"

namespace sudoku::internal::kernel {

/// By depth first, to keep the shallow frames together in the cache.
template <typename V, int depth>
struct LaneStacks {
  Frame frames[depth][V::kLanes];
};

/// A depth-first search in each lane. Between rounds each lane guesses, backs up or takes the next
/// puzzle on its own, so none waits for another. When no puzzle is left, it helps another lane.
template <typename V>
class BatchSearch {
 public:
  template <int depth>
  BatchSearch(const Workload& work, LaneStacks<V, depth>& stacks)
      : work_(work), stacks_(stacks.frames), room_(depth - 1) {}

  /// Goes on with one puzzle from where `solo` stands, in place of the whole workload.
  template <typename Solo>
  void take_over(const Solo& solo) {
    next_puzzle_ = work_.size;
    busy_ = 1;
    descents_[0] = solo.descent();
    relay_.start(0);
    relay_.guesses(0) = solo.guesses();
    Seat seat(*this, 0);
    for (int depth = 0; depth <= descents_[0].depth; ++depth)
      solo.copy_out(depth, stacks_[depth][0]);
    seat.restore(descents_[0].depth);
  }

  /// Returns false, with the work half done, if the stacks were too short.
  bool play_all() {
    // Browsers swap in optimised code only between calls, so the round must stay a call of its
    // own. The WebAssembly optimiser inlines any callee that it can see.
    const volatile auto play = &play_round<V>;
    for (employ_idle_lanes(); busy_ != 0 && !is_out_of_room_; employ_idle_lanes()) {
      play(board_, work_.order, round_);
      serve(round_.stalled, [&](int lane) { branch(lane); });
      serve(round_.solved, [&](int lane) { record_solution(lane); });
      serve(round_.failed, [&](int lane) { back_up_or_finish(lane); });
    }
    return !is_out_of_room_;
  }

 private:
  static constexpr int kLanes = V::kLanes;
  static constexpr unsigned kAllLanes = ~0U >> (32 - kLanes);

  /// See descent.hpp.
  class Seat : public FlippedLane<V> {
   public:
    using Vector = V;
    Seat(BatchSearch& search, int lane)
        : FlippedLane<V>(search.board_, lane), search_(search), lane_(lane) {}

    SUDOKU_INLINE Frame& save(int depth) {
      Frame& frame = search_.stacks_[depth][lane_];
      this->store(frame);
      return frame;
    }
    SUDOKU_INLINE Frame& restore(int depth) {
      Frame& frame = search_.stacks_[depth][lane_];
      this->load(frame);
      return frame;
    }
    Mask best_claim() const { return search_.round_.choice.overall[lane_]; }
    Mask best_claim_in(int place) const { return search_.round_.choice.in_box[place][lane_]; }

   private:
    BatchSearch& search_;
    int lane_;
  };

  /// Skips idle lanes, also those that become idle on the way.
  template <typename Action>
  SUDOKU_INLINE void serve(unsigned lanes, Action action) {
    for (lanes &= busy_; lanes != 0; lanes &= (lanes - 1) & busy_) action(std::countr_zero(lanes));
  }

  int wake_idle_lane() {
    const int lane = std::countr_one(busy_);
    busy_ |= 1U << lane;
    return lane;
  }

  SUDOKU_INLINE void employ_idle_lanes() {
    while (busy_ != kAllLanes && next_puzzle_ < work_.size) {
      const int lane = wake_idle_lane();
      Seat seat(*this, lane);
      descents_[lane] = start(work_, next_puzzle_++, seat);
      relay_.start(lane);
    }
    for (unsigned before = 0; busy_ != kAllLanes && busy_ != before;) {
      before = busy_;
      serve(busy_, [&](int lane) { share_work(lane); });
    }
  }

  /// An idle lane takes over the bottom frame of this one: what it would have searched last.
  void share_work(int lane) {
    Descent& descent = descents_[lane];
    if (busy_ == kAllLanes || descent.bottom == descent.depth) return;
    const int helper = wake_idle_lane();
    Frame& bottom = stacks_[descent.bottom][lane];
    Seat(*this, helper).load(bottom);
    if (bottom[kRetryDigit] == 0) {
      ++descent.bottom;
    } else {
      bottom[bottom[kRetryCell]] = bottom[kRetryDigit];
      bottom[kRetryDigit] = 0;
    }
    descents_[helper] = {descent.puzzle, 0, 0, kGuessesToRegainLuck};
    relay_.split(lane, helper);
  }

  /// Ends this lane's part of a search.
  void finish(int lane) {
    // Which answer a puzzle gets must not depend on whether its lane had help.
    const bool over_budget = relay_.finish(lane) > work_.guess_budget;
    if (over_budget && work_.answers != nullptr && work_.limit == 1) {
      work_.counts[descents_[lane].puzzle] = kGaveUp;
    }
    busy_ &= ~(1U << lane);
  }

  /// Ends the search from this lane's part on. Earlier parts may yet overrule the count.
  void conclude(int lane, std::uint64_t count) {
    work_.counts[descents_[lane].puzzle] = count;
    busy_ &= ~relay_.drop_later_legs(lane);
    finish(lane);
  }

  SUDOKU_INLINE void branch(int lane) {
    if (++relay_.guesses(lane) > work_.guess_budget && relay_.is_first(lane)) {
      return conclude(lane, kGaveUp);
    }
    Seat seat(*this, lane);
    guess(work_, descents_[lane], seat);
    if (descents_[lane].depth > room_) is_out_of_room_ = true;
  }

  SUDOKU_INLINE void back_up_or_finish(int lane) {
    Seat seat(*this, lane);
    if (!back_up(descents_[lane], seat)) finish(lane);
  }

  SUDOKU_INLINE void record_solution(int lane) {
    const std::size_t puzzle = descents_[lane].puzzle;
    const bool wants_the_first = work_.answers != nullptr && work_.limit == 1;
    write_answer(work_, puzzle, wants_the_first ? 0 : work_.counts[puzzle], Seat(*this, lane));
    if (wants_the_first) return conclude(lane, 1);
    if (++work_.counts[puzzle] == work_.limit) return conclude(relay_.first_leg(lane), work_.limit);
    relay_.guesses(lane) -= kGuessesPerSolution;
    back_up_or_finish(lane);
  }

  Board<V> board_;
  RoundResult<V> round_{};
  const Workload work_;
  Frame (*const stacks_)[kLanes];
  const int room_;  // the greatest depth from which a lane may still guess
  bool is_out_of_room_ = false;
  std::size_t next_puzzle_ = 0;
  unsigned busy_ = 0;
  Descent descents_[kLanes];
  Relay<V> relay_;
};

}  // namespace sudoku::internal::kernel
