#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/grid.hpp"
#include "board/position.hpp"

namespace sudoku::internal {

/// The slow, steady search for the rare grid on which the lane kernel wanders.
///
/// A sparse grid can hide a small contradiction that guesses elsewhere never touch, so that plain
/// backtracking refutes it again under millions of unrelated choices. This search treats the
/// puzzle as an exact cover, so it can branch on a digit's places as well as a cell's digits, and
/// it weighs each constraint by how often it has failed. The contradiction soon weighs most, and
/// from then on is tried first.
class WeightedSearch {
 public:
  explicit WeightedSearch(const PencilMarks& puzzle);

  void forbid(Cell cell, Digit digit);

  /// Counts solutions up to `limit`. Call it once.
  std::uint64_t count(std::uint64_t limit);
  /// The first that count() met.
  const Grid& solution() const { return solution_; }

 private:
  /// Placing a digit in a cell: 9 * cell + digit - 1.
  using Option = int;
  /// Needs exactly one of its nine options: a cell's digits, or a digit's places in a unit.
  using Constraint = int;
  static constexpr int kOptions = 729;
  static constexpr int kConstraints = 324;

  struct State {
    std::array<bool, kOptions> possible;
    std::array<std::uint8_t, kConstraints> options_left;
    Grid grid;
  };

  bool rule_out(State& state, Option option);
  bool take(State& state, Option option);
  bool take_forced_options(State& state);
  Constraint most_pressing(const State& state) const;
  static Option first_option(const State& state, Constraint constraint);
  void search(State& state);

  State root_{};
  bool root_is_consistent_ = true;
  std::array<std::uint64_t, kConstraints> weights_{};
  /// Constraints that are down to one option, which is yet to be taken.
  std::array<std::uint16_t, kConstraints> forced_{};
  int forced_count_ = 0;
  std::uint64_t limit_ = 0;
  std::uint64_t found_ = 0;
  Grid solution_{};
};

std::optional<Grid> weighted_solution(const PencilMarks& puzzle);

}  // namespace sudoku::internal
