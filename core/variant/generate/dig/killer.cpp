#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "variant/generate/dig/attempt.hpp"
#include "variant/generate/draw/cages.hpp"
#include "variant/logic/grader.hpp"
#include "variant/solve/search/digit_tables.hpp"

namespace sudoku::internal::variant {
namespace {

CageStyle style_for(Level level, int size) {
  // By level. Combinations say less on a large board, so there the cages are those of easier ones.
  constexpr std::array<CageStyle, 5> kUsual{
      {{3, 70, 50}, {4, 80, 100}, {4, 60, 60}, {5, 45, 30}, {6, 30, 10}}};
  constexpr std::array<CageStyle, 5> kLarge{
      {{3, 70, 50}, {3, 90, 100}, {4, 80, 100}, {4, 70, 90}, {5, 70, 80}}};
  CageStyle style = (size <= kSide ? kUsual : kLarge)[static_cast<int>(level)];
  style.largest = std::min(style.largest, size);
  return style;
}

/// Redraws cages where the grader gets stuck, and merges them while it finishes too easily.
class CageCutter {
 public:
  CageCutter(const Attempt& attempt, Rules& rules)
      : attempt_(attempt),
        rules_(rules),
        level_(attempt.level.value_or(Level::hard)),
        ceiling_(
            ceiling_for(level_, rules.size < 16 ? Technique::w_wing : Technique::cage_conflict)),
        layout_(attempt.geometry, attempt.solution, style_for(level_, rules.size), attempt.random),
        grader_(rules),
        givens_(rules.cells()) {}

  std::optional<Digits> cut() {
    if (!redraw_lone_cells()) return std::nullopt;
    if (level_ == Level::beginner) {
      std::optional<Digits> givens = dig_givens(attempt_, rules_);
      layout_.write(rules_.cages);
      return givens;
    }
    constexpr std::uint32_t kAttemptsWithoutGivens = 40;
    const bool may_give =
        rules_.size > kSide || level_ == Level::easy || attempt_.number >= kAttemptsWithoutGivens;
    if (!revise_cages()) {
      if (!may_give) return std::nullopt;
      give_until_finished();
    }
    if (attempt_.blanks && !give_all_but(*attempt_.blanks)) return std::nullopt;
    const bool has_givens = std::any_of(givens_.begin(), givens_.end(), std::identity());
    if (has_givens && !is_right(grader_.grade(givens_, ceiling_))) return std::nullopt;
    return has_givens || is_right(grade_) ? std::optional(givens_) : std::nullopt;
  }

 private:
  bool is_right(const Grade& grade) const {
    return grade.is_finished && (!attempt_.level || grade.level == level_);
  }

  bool redraw_lone_cells() {
    for (int tries = 0; tries < 2 * rules_.size; ++tries) {
      const std::optional<Cell> lone = layout_.lone_cell();
      if (!lone) return true;
      layout_.redraw_around(*lone);
    }
    constexpr std::uint32_t kAttemptsWithoutLoneCells = 50;
    return attempt_.number >= kAttemptsWithoutLoneCells;
  }

  Grade grade_cages() {
    layout_.write(rules_.cages);
    grader_.set_cages(rules_.cages);
    return grade_ = grader_.grade(givens_, ceiling_);
  }

  bool revise_cages() {
    constexpr int kRevisions = 12;
    for (int round = 0; !is_right(grade_cages()); ++round) {
      if (round == kRevisions) return false;
      const CageLayout::Drawing before = layout_.drawing();
      if (grade_.is_finished) {
        layout_.merge_two();
      } else {
        layout_.redraw_around(stuck_cell());
      }
      if (!redraw_lone_cells()) layout_.restore(before);
    }
    return true;
  }

  /// One of those with the fewest candidates, which are the likeliest to be truly ambiguous.
  Cell stuck_cell() {
    const std::span<const DigitMask> candidates = grader_.candidates();
    std::uint32_t best = UINT32_MAX;
    for (Cell cell = 0; cell < rules_.cells(); ++cell) {
      if (candidates[cell] == 0) continue;
      const std::uint32_t rank =
          count_digits(candidates[cell]) * 1024 + attempt_.random.below(1024);
      best = std::min(best, rank * 1024 + cell);
    }
    return static_cast<Cell>(best % 1024);
  }

  void give(Cell leader, Digits& digits) const {
    for (const Cell cell : attempt_.geometry.orbits[leader]) digits[cell] = attempt_.solution[cell];
  }

  void give_until_finished() {
    CellList given;
    for (bool is_finished = grade_.is_finished; !is_finished;) {
      given.push_back(stuck_cell());
      give(given.back(), givens_);
      Digits reached = grader_.digits();
      give(given.back(), reached);
      is_finished = grader_.grade(reached, ceiling_).is_finished;
    }
    // Later ones may have made earlier ones spare.
    for (std::size_t k = 0; k + 1 < given.size(); ++k) {
      const FewCells& orbit = attempt_.geometry.orbits[given[k]];
      for (const Cell cell : orbit) givens_[cell] = kBlank;
      if (!grader_.fills(givens_, {orbit.begin(), orbit.end()}, ceiling_)) give(given[k], givens_);
    }
  }

  bool give_all_but(int blanks) {
    auto spare = std::count(givens_.begin(), givens_.end(), kBlank) - blanks;
    CellList order = attempt_.geometry.leaders;
    attempt_.random.shuffle(order);
    for (const Cell leader : order) {
      const int count = attempt_.geometry.orbits[leader].count;
      if (givens_[leader] != kBlank || count > spare) continue;
      give(leader, givens_);
      spare -= count;
    }
    return spare == 0;
  }

  const Attempt& attempt_;
  Rules& rules_;
  Level level_;
  Ceiling ceiling_;
  CageLayout layout_;
  Grader grader_;
  Digits givens_;
  Grade grade_;
};

}  // namespace

std::optional<Digits> cut_cages(const Attempt& attempt, Rules& rules) {
  return CageCutter(attempt, rules).cut();
}

}  // namespace sudoku::internal::variant
