#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "logic/technique.hpp"
#include "variant/board/level.hpp"
#include "variant/board/rules.hpp"

// How hard a puzzle is, with no proof. docs/hints.md has the techniques of each level.
namespace sudoku::internal::variant {

/// Which techniques may be used: those of a level, and none that comes after `last`.
struct Ceiling {
  Level level = Level::diabolical;
  std::optional<Technique> last{};
};

struct Grade {
  /// A beginner's puzzle has fewest_beginner_givens, and needs only the plainest singles. If it is
  /// not finished, this is the least that the level can be.
  Level level = Level::beginner;
  /// Technique::from_solution if it is not finished.
  Technique hardest = Technique::last_value;
  /// No technique assumes that there is only one solution, so this proves it.
  bool is_finished = false;
};

/// Reuse one: it keeps its tables and its memory. A puzzle must have at least one solution.
class Grader {
 public:
  explicit Grader(const Rules& rules);
  ~Grader();

  /// Much cheaper than a new Grader.
  void set_cages(const std::vector<Cage>& cages);

  Grade grade(const Digits& givens, Ceiling ceiling = {});
  /// Whether the techniques fill these cells; it stops as soon as they have. So if a puzzle was
  /// finished before it lost those givens, this tells early whether it still is.
  bool fills(const Digits& givens, std::span<const Cell> cells, Ceiling ceiling = {});

  // Where the last call stopped. A filled cell has no candidates.
  const Digits& digits() const;
  std::span<const DigitMask> candidates() const;

 private:
  class Climber;
  std::unique_ptr<Climber> climber_;
};

}  // namespace sudoku::internal::variant
