#pragma once

#include <cstddef>
#include <cstdint>

#include "solve/kernel/descent.hpp"
#include "solve/kernel/solo/round.hpp"

namespace sudoku::internal::kernel {

/// The search of one puzzle, which allocates nothing.
template <typename T>
class SoloSearch {
 public:
  SoloSearch(const Workload& work, std::size_t puzzle)
      : work_(work), descent_(start(work, puzzle, *this)) {}

  /// Returns true when it is done, or false when it has backed up this many times.
  bool play(int back_ups) {
    // A call of its own, for the reason in batch/search.hpp.
    const volatile auto play_round = &play_solo_round<T>;
    std::uint64_t& count = work_.counts[descent_.puzzle];
    while (back_ups > 0) {
      const RoundEnd end = play_round(current_, work_.order, choice_);
      if (end == RoundEnd::progressing) continue;
      if (end == RoundEnd::stalled) {
        if (++guesses_ > work_.guess_budget) {
          count = kGaveUp;
          return true;
        }
        guess(work_, descent_, *this);
        continue;
      }
      if (end == RoundEnd::solved) {
        write_answer(work_, descent_.puzzle, count, *this);
        if (++count == work_.limit) return true;
        guesses_ -= kGuessesPerSolution;
      }
      if (!back_up(descent_, *this)) return true;
      --back_ups;
    }
    return false;
  }

  const Descent& descent() const { return descent_; }
  std::int64_t guesses() const { return guesses_; }
  /// The position at that depth of the stack, on top of which is the current one.
  void copy_out(int depth, Frame& frame) const {
    const SoloFrame& position = depth == descent_.depth ? current_ : stack_[depth];
    for (Cell cell = 0; cell < kPaddedCells; ++cell)
      frame[cell] = cell <= kRetryDigit ? position[cell] : 0;
  }

  // It is its own Seat: see descent.hpp.
  using Vector = T;
  Mask get(Cell cell) const { return current_[cell]; }
  void set(Cell cell, Mask mask) { current_[cell] = mask; }
  SUDOKU_INLINE void get_run(Cell first, Mask* masks) const {
    for (int i = 0; i < kRunCells; ++i) masks[i] = get(first + i);
  }
  SUDOKU_INLINE void set_run(Cell first, const Mask* masks) {
    for (int i = 0; i < kRunCells; ++i) set(first + i, masks[i]);
  }
  SoloFrame& save(int depth) { return copy(current_, stack_[depth]); }
  SoloFrame& restore(int depth) {
    copy(stack_[depth], current_);
    return stack_[depth];
  }
  Mask best_claim() const { return choice_.overall[0]; }
  Mask best_claim_in(int place) const { return choice_.in_box[place / 3][place % 3 * 4]; }

 private:
  /// By whole vectors, which the processor can forward from one store to the next load.
  static SUDOKU_INLINE SoloFrame& copy(const SoloFrame& from, SoloFrame& to) {
    for (int i = 0; i < 9; ++i)
      T::load(from.slots + i * kSoloLanes).store(to.slots + i * kSoloLanes);
    return to;
  }

  SoloFrame current_{};
  SoloChoice choice_;
  const Workload& work_;
  Descent descent_;
  std::int64_t guesses_ = 0;
  SoloFrame stack_[kDeepestStack];
};

}  // namespace sudoku::internal::kernel
