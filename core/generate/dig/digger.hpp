#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "board/instruction_set.hpp"
#include "board/random.hpp"
#include "generate/dig/givens.hpp"
#include "generate/dig/scanner.hpp"

namespace sudoku::internal {

/// What must stay true of a puzzle as its givens go. Each implies the next.
enum class DigRule : std::uint8_t { last_values_solve_it, box_scans_solve_it, one_solution };

/// Takes the givens from one grid: each orbit in a random order goes, unless that breaks the rule.
/// It stops whenever it needs the solver, so that many diggers can share one batch. A blank
/// that is a single, or whose digit can be swapped with other blanks', needs no question.
class Digger {
 public:
  /// With `blanks`, it stops at exactly that many, if it gets there. `orbits` must outlive it.
  Digger(const Grid& solution, std::span<const Orbit> orbits, DigRule rule,
         std::optional<int> blanks, Random& random);

  /// Blanks what the puzzle has blank. For orbits of one cell and DigRule::one_solution.
  void start_from(const Grid& puzzle);

  /// Digs on. Returns false when done, and true when it must know whether the puzzle has a
  /// solution with another digit in cell().
  bool dig_to_next_question();
  Cell cell() const { return orbit().cells[cells_removed_ - 1]; }
  void answer(bool has_rival);

  const Givens& givens() const { return givens_; }
  bool reached_its_blanks() const { return !has_target_ || blanks_wanted_ == 0; }

 private:
  const Orbit& orbit() const { return orbits_[order_[orbits_tried_]]; }
  bool orbit_fits() const;
  void leave_orbit();

  Givens givens_;
  std::optional<Scanner> scanner_;  // for the rules that it judges
  std::span<const Orbit> orbits_;
  std::array<std::uint8_t, kCells> order_{};
  bool has_target_;
  int blanks_wanted_;
  int largest_orbit_ = 1;
  int lone_cells_left_ = 0;  // untried orbits of one cell
  std::size_t orbits_tried_ = 0;
  int cells_removed_ = 0;  // of the current orbit
};

/// So many keep the lanes of the solver full.
inline constexpr std::size_t kDiggersPerRound = 512;

/// Runs every digger to its end.
void dig_all(std::span<Digger> diggers, InstructionSet set);

}  // namespace sudoku::internal
