#include <algorithm>
#include <array>
#include <optional>

#include "variant/board/combinations.hpp"
#include "variant/generate/dig/attempt.hpp"
#include "variant/generate/dig/singles.hpp"
#include "variant/logic/grader.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal::variant {
namespace {

using Skill = SinglesPlayer::Skill;

/// Takes givens from a grid, orbit by orbit in a random order.
class GivensDigger {
 public:
  GivensDigger(const Attempt& attempt, const Rules& rules)
      : attempt_(attempt),
        rules_(rules),
        player_(rules, attempt.solution),
        givens_(attempt.solution),
        order_(attempt.geometry.leaders),
        wanted_(attempt.blanks.value_or(rules.cells())) {
    attempt.random.shuffle(order_);
    if (attempt.level == Level::beginner && !attempt.blanks) {
      wanted_ -= fewest_beginner_givens(rules.size);
    }
    for (const Cell leader : order_) {
      largest_orbit_ = std::max(largest_orbit_, orbit_of(leader).count);
      lone_cells_ += orbit_of(leader).count == 1 ? 1 : 0;
    }
  }

  std::optional<Digits> dig() {
    const std::optional<Level> level = attempt_.level;
    const Skill skill = level && *level <= Level::easy ? Skill::plainest : Skill::all;
    // Most givens go by singles alone, at a fraction of the cost.
    dig_pass(
        skill, [](Cell) { return false; }, [] { return false; });
    if (!level || *level >= Level::hard) dig_beyond_singles();
    if ((attempt_.blanks && wanted_ > 0) || !has_its_level()) return std::nullopt;
    return givens_;
  }

 private:
  const FewCells& orbit_of(Cell cell) const { return attempt_.geometry.orbits[cell]; }
  Grader& grader() { return grader_ ? *grader_ : grader_.emplace(rules_); }

  void dig_beyond_singles() {
    const bool is_large = rules_.size > kSide;
    if (!is_large && attempt_.level != Level::hard) {
      dig_pass(
          Skill::all, [&](Cell cell) { return has_no_rival(cell); }, [] { return false; });
      return;
    }
    // On a large board a search can take minutes, and even the grader is too slow to ask about
    // every given. So it stops once a few have gone and the level is reached.
    constexpr int kFew = 3;
    const Ceiling ceiling = ceiling_for(attempt_.level.value_or(Level::hard), Technique::aic);
    const auto follows = [&](Cell cell) {
      return grader().fills(player_.reached(), std::array{cell}, ceiling);
    };
    int gone = 0;
    dig_pass(Skill::all, follows,
             [&] { return is_large && !attempt_.blanks && ++gone >= kFew && has_its_level(); });
  }

  bool has_its_level() {
    if (!attempt_.level) return true;
    const Grade grade = grader().grade(givens_, {std::min(*attempt_.level, Level::hard)});
    return (grade.is_finished ? grade.level : Level::diabolical) == *attempt_.level;
  }

  bool has_no_rival(Cell cell) {
    if (!solver_) solver_.emplace(rules_);
    Marks marks = marks_of(player_.reached());
    marks[cell] = rules_.all_digits() & ~mask_of(attempt_.solution[cell]);
    return !solver_->solve(marks, budget_) && !budget_.has_stopped();
  }

  // If a new blank can be worked out, the puzzle is as it was before; so that is all to ask.
  template <typename Follows, typename IsEnough>
  void dig_pass(Skill skill, Follows follows, IsEnough is_enough) {
    for (const Cell leader : order_) {
      const FewCells& orbit = orbit_of(leader);
      const int lone_cells = lone_cells_ - (orbit.count == 1 ? 1 : 0);
      const int rest = wanted_ - orbit.count;
      if (givens_[leader] == kBlank || rest < 0) continue;
      if (attempt_.blanks && !orbits_make(rest, largest_orbit_, lone_cells)) continue;
      int removed = 0;
      bool holds = true;
      while (holds && removed < orbit.count) {
        const Cell cell = orbit.cells[removed++];
        player_.toggle(cell);
        holds = player_.reaches(cell, skill) || follows(cell);
      }
      if (!holds) {
        while (removed > 0) player_.toggle(orbit.cells[--removed]);
        continue;
      }
      for (const Cell cell : orbit) givens_[cell] = kBlank;
      wanted_ = rest;
      lone_cells_ = lone_cells;
      if (is_enough()) return;
    }
  }

  const Attempt& attempt_;
  const Rules& rules_;
  SinglesPlayer player_;
  std::optional<Grader> grader_;
  std::optional<Solver> solver_;
  Budget budget_;
  Digits givens_;
  CellList order_;
  int wanted_;  // the most blanks still to make
  int largest_orbit_ = 1;
  int lone_cells_ = 0;  // orbits of one cell that are still given
};

}  // namespace

std::optional<Digits> dig_givens(const Attempt& attempt, const Rules& rules) {
  return GivensDigger(attempt, rules).dig();
}

}  // namespace sudoku::internal::variant
