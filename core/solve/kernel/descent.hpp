#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "solve/kernel/rules.hpp"
#include "solve/kernel/workload.hpp"

// One puzzle's depth-first search, between rounds. It is the same in both kernels, which only seat
// the puzzle differently. A Seat holds the current position and a stack of others to come back to:
//
//   Vector                      the kernel's V
//   get(cell), set(cell, mask)  a cell of the current position
//   get_run, set_run            kRunCells of them
//   save(depth)                 copies it to the stack, and returns the copy, indexed by cell
//   restore(depth)              copies it back, and returns the copy too
//   best_claim()                for a stalled position: the winning claim, see rules.hpp
//   best_claim_in(place)        the same in the box at that place_in_sweep; 0 if none is open
namespace sudoku::internal::kernel {

/// Counting must guess once for each solution, and may be wrong a few times on the way.
inline constexpr std::int64_t kGuessesPerSolution = 4;
/// Each guess closes a cell.
inline constexpr int kDeepestStack = kCells;
/// After a failure, this many guesses must work before the next gamble. Few do in a proper puzzle.
inline constexpr int kGuessesToRegainLuck = 5;

struct Descent {
  std::size_t puzzle;
  int bottom;  // of its stack; other lanes have taken over the frames below
  int depth;
  int guesses_until_lucky;
};

/// Whole runs cover all the others.
inline constexpr Cell kLastCell = kCells - 1;

SUDOKU_INLINE Mask or_all_digits(unsigned marks) {
  return marks == 0 ? kAllDigits : static_cast<Mask>(marks);
}

template <typename Seat>
SUDOKU_INLINE Descent start(const Workload& work, std::size_t puzzle, Seat& seat) {
  Mask masks[kRunCells];
  if (work.marks == nullptr) {
    const Digit* digits = work.grids[puzzle].data();
    for (Cell first = 0; first < kLastCell; first += kRunCells) {
      Seat::Vector::digits_to_masks(digits + first, masks);
      seat.set_run(first, masks);
    }
    seat.set(kLastCell, kMaskOfDigit[digits[kLastCell]]);
  } else {
    const DigitSet* marks = work.marks[puzzle].data();
    for (Cell first = 0; first < kLastCell; first += kRunCells) {
      std::memcpy(masks, marks + first, sizeof masks);
      for (Mask& mask : masks) mask = or_all_digits(mask);
      seat.set_run(first, masks);
    }
    seat.set(kLastCell, or_all_digits(marks[kLastCell].bits()));
  }
  work.counts[puzzle] = 0;
  return {puzzle, 0, 0, 1};
}

SUDOKU_INLINE Mask lowest(unsigned digits) { return static_cast<Mask>(digits & (0U - digits)); }

/// Every digit, or none. Arithmetic, for where a branch would be hard to predict.
SUDOKU_INLINE unsigned all_if_empty(unsigned mask) { return (mask - 1) >> 16U; }

/// For each cell, the place_in_sweep of the two other boxes on its box's diagonal.
inline constexpr auto kGambleBoxes = [] {
  std::array<std::array<std::uint8_t, 2>, kCells> boxes{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (int step = 1; step < 3; ++step) {
      const int place = place_in_sweep(row_of(cell) / 3 + step, column_of(cell) / 3 + step);
      boxes[cell][step - 1] = static_cast<std::uint8_t>(place);
    }
  }
  return boxes;
}();

/// A puzzle whose guesses keep working probably has many solutions, so guess in two more boxes at
/// once: on the first one's diagonal and with other digits, where the three are least likely to
/// collide. The position is saved whole, so nothing is lost if they do.
template <typename Seat>
SUDOKU_INLINE void gamble(Cell first, unsigned used, Seat& seat) {
  for (const int place : kGambleBoxes[first]) {
    const Mask claim = seat.best_claim_in(place);
    const Mask digits = seat.get(claim & kCellBits);
    const Mask tried = lowest(digits & ~(used | all_if_empty(claim)));
    seat.set(claim & kCellBits, static_cast<Mask>(digits & (tried | all_if_empty(tried))));
    used |= tried;
  }
}

/// Tries the chosen cell's lowest digit, and saves the others for later.
template <typename Seat>
SUDOKU_INLINE void guess(const Workload& work, Descent& descent, Seat& seat) {
  const Cell cell = seat.best_claim() & kCellBits;
  const Mask digits = seat.get(cell);
  const Mask tried = lowest(digits);
  auto& saved = seat.save(descent.depth++);
  saved[cell] = digits ^ tried;
  saved[kRetryDigit] = 0;
  // A gamble would count some solutions twice, and meet them out of order.
  const bool wants_any_solution = work.limit == 1 && work.order == GuessOrder::fastest;
  if (wants_any_solution && --descent.guesses_until_lucky < 0) {
    saved[kRetryCell] = static_cast<Mask>(cell);
    saved[kRetryDigit] = tried;
    gamble(cell, tried, seat);
  }
  seat.set(cell, tried);
}

/// Returns false if there is nothing left to try.
template <typename Seat>
SUDOKU_INLINE bool back_up(Descent& descent, Seat& seat) {
  if (descent.depth == descent.bottom) return false;
  auto& saved = seat.restore(descent.depth - 1);
  if (saved[kRetryDigit] == 0) {
    --descent.depth;
  } else {
    seat.set(saved[kRetryCell], saved[kRetryDigit]);
    saved[kRetryDigit] = 0;
  }
  descent.guesses_until_lucky = kGuessesToRegainLuck;
  return true;
}

/// The solved position is the puzzle's next solution, after as many as were found.
template <typename Seat>
SUDOKU_INLINE void write_answer(const Workload& work, std::size_t puzzle, std::uint64_t found,
                                const Seat& seat) {
  if (work.answers == nullptr || found >= work.answers_each) return;
  Grid& answer = work.answers[puzzle * work.answers_each + found];
  for (Cell first = 0; first < kLastCell; first += kRunCells) {
    Mask masks[kRunCells];
    seat.get_run(first, masks);
    Seat::Vector::masks_to_digits(masks, answer.data() + first);
  }
  answer[kLastCell] = digit_of(seat.get(kLastCell));
}

}  // namespace sudoku::internal::kernel
