#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "logic/technique.hpp"
#include "variant/board/rules.hpp"

// How hard a puzzle is, with no proof. docs/hints.md has the techniques of each level.
namespace sudoku::internal::variant {

/// A beginner's puzzle is an easy one with at least beginner_givens.
enum class Level : std::uint8_t { beginner, easy, medium, hard, diabolical };

std::string_view id_of(Level level);

/// Half of a small grid, and 36 on 9x9. From there the share grows, as it does in all puzzles.
constexpr int beginner_givens(int size) {
  return size < kSide ? size * size / 2 : size * size * (size + 27) / kCells;
}

/// Which techniques may be used: those of a level, and none that comes after `last`.
struct Ceiling {
  Level level = Level::diabolical;
  std::optional<Technique> last{};
};

struct Grade {
  /// If it is not finished, the least that it can be.
  Level level = Level::beginner;
  /// Technique::from_solution if it is not finished.
  Technique hardest = Technique::last_value;
  /// No technique assumes that there is only one solution, so this proves it.
  bool is_finished = false;
};

class Ladder;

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

  /// Where the last call stopped. A filled cell has none.
  std::span<const DigitMask> candidates() const;

 private:
  std::unique_ptr<Ladder> ladder_;
};

}  // namespace sudoku::internal::variant
