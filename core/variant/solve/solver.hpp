#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "variant/board/rules.hpp"
#include "variant/solve/budget.hpp"

// The rules must have no fault, but for impossible sums. Those, and givens that clash, are ways to
// have no solution. An answer depends on the puzzle alone.
namespace sudoku::internal::variant {

/// What a solution must keep within, for each cell. A cell's 0 allows every digit.
using Marks = std::vector<DigitMask>;

Marks marks_of(const Digits& digits);
/// The cells that have one mark.
Digits givens_of(const Marks& marks);

struct Count {
  std::uint64_t solutions = 0;
  /// The first that was found; empty if there is none.
  Digits first{};
};

/// Holds what follows from the rules, so it pays to keep one for many puzzles. For one thread.
class Solver {
 public:
  /// The rules must outlive it.
  explicit Solver(const Rules& rules);
  explicit Solver(Rules&&) = delete;
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  std::optional<Digits> solve(const Marks& marks, Budget& budget);

  /// Stops at `limit`, which is at least 1. Each solution found adds a little to the budget.
  Count count(const Marks& marks, std::uint64_t limit, Budget& budget);

  /// Hands over the solutions, smallest first in reading order, until `take` returns false. The
  /// first is the answer of plain backtracking. Each adds a little to the budget.
  void list(const Marks& marks, Budget& budget, const std::function<bool(const Digits&)>& take);

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace sudoku::internal::variant
