// Cells that share two digits, with two of them in every unit they touch: if they held only those
// digits, the two could be swapped. Pattern: the loop's `cells` and `digits`, their other
// candidates as `keys`, and what escapes.hpp adds.
#include <algorithm>
#include <utility>

#include "logic/techniques/escapes.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

constexpr int kLargestSet = 4;

int loop_tenths(int length) {
  const int base = base_tenths(Technique::unique_rectangle);
  return length >= 10 ? base + 5 : base + (length - 4) / 2;
}

/// At most one of the two cells with extras takes a digit of the loop, so for those digits they
/// act as one cell of a hidden set.
Found escape_by_hidden_set(const Position& position, Deduction deduction, Unit unit, int size) {
  Pattern& pattern = deduction.pattern;
  const SlotTable& places = position.places_in(unit);
  const Slots loop_digits = pattern.digits.bits();
  const Slots extra_cells = slots_in(unit, pattern.keys.cells());
  const SetShape shape{size - 2, size + 1, covered_by(places, loop_digits),
                       loop_digits | pattern.keys.digits().bits()};
  const auto others = [&](LockedSet set) { return kAllSlots & ~set.entries & ~loop_digits; };
  const auto found = find_set(places, shape, [&](LockedSet set) {
    return (covered_by(places, others(set)) & set.covered & ~extra_cells) != 0;
  });
  if (!found) return std::nullopt;
  pattern.escape = Escape::hidden_set;
  pattern.bases = mask_of(unit);
  pattern.helper_cells = cells_at(unit, found->covered & ~extra_cells);
  pattern.helper_digits = DigitSet::from_bits(found->entries | loop_digits);
  deduction.removals = {position, pattern.helper_cells, DigitSet::all() - pattern.helper_digits};
  deduction.tenths += size - 2;
  return deduction;
}

/// Lower is easier: by rating, then by type.
std::pair<int, Escape> rank_of(const Deduction& deduction) {
  const Escape escape = deduction.pattern.escape;
  return {deduction.tenths, escape == Escape::hidden_set ? Escape::naked_set : escape};
}

class LoopFinder {
 public:
  explicit LoopFinder(const Position& position) : position_(position) {}

  Found find() {
    for (const Cell start : position_.cells_with(2)) {
      digits_ = position_.candidates(start);
      pool_ = CellSet::all();
      for (const Digit digit : digits_) pool_ &= position_.places(digit);
      if (has_mates(start)) extend({}, start, kNoRank);
    }
    return best_;
  }

 private:
  static constexpr int kNoRank = -1;

  struct Path {
    CellSet cells;
    int length = 0;
    std::array<UnitMask, 2> units{};  // of its cells at even and at odd places
    int extra_cells = 0;
    DigitSet extra_digits;
  };

  bool has_mates(Cell cell) const {
    const auto& units = kSeats[cell].units;
    return std::all_of(units.begin(), units.end(), [&](Unit unit) {
      return !(pool_ & kPeers[cell] & kUnitSets[unit]).empty();
    });
  }

  /// Adds `cell`, reached through its unit of rank `entered`, and goes on through its other two.
  void extend(Path path, Cell cell, int entered) {
    const DigitSet extras = position_.candidates(cell) - digits_;
    path.extra_cells += extras.empty() ? 0 : 1;
    path.extra_digits |= extras;
    if (path.extra_cells > 2 && count_of(path.extra_digits.bits()) > 1) return;
    UnitMask& units = path.units[path.length++ % 2];
    if ((units & kSeats[cell].unit_mask) != 0 || !has_mates(cell)) return;
    units |= kSeats[cell].unit_mask;
    path.cells.insert(cell);
    if (path.units[0] == path.units[1]) return consider(path);
    for (int rank = 0; rank < 3; ++rank) {
      if (rank == entered) continue;
      for (const Cell next : (pool_ & kUnitSets[kSeats[cell].units[rank]]) - path.cells) {
        extend(path, next, rank);
      }
    }
  }

  void consider(const Path& loop) {
    if (std::find(seen_.begin(), seen_.end(), loop.cells) != seen_.end()) return;
    seen_.push_back(loop.cells);
    const Deduction bare{
        .technique = loop.length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
        .tenths = loop_tenths(loop.length),
        .pattern = {.cells = loop.cells,
                    .digits = digits_,
                    .keys = {position_, loop.cells, loop.extra_digits}}};
    if (loop.extra_cells == 0) return;  // only in a puzzle with several solutions
    if (loop.extra_cells == 1) return offer(escape_by_one_cell(position_, bare));
    const std::vector<Unit> units = shared_units(bare.pattern.keys.cells());
    if (count_of(loop.extra_digits.bits()) == 1) {
      offer(escape_by_one_digit(position_, bare));
    } else {
      offer_sets(bare, units);
    }
    if (loop.extra_cells == 2) offer_locked_digit(bare, units);
  }

  void offer_sets(const Deduction& bare, const std::vector<Unit>& units) {
    DigitSet in_both = bare.pattern.keys.digits();
    for (const Cell cell : bare.pattern.keys.cells()) in_both &= position_.candidates(cell);
    for (int size = 2; size <= kLargestSet; ++size) {
      for (const Unit unit : units) {
        const int blanks = count_open(position_.places_in(unit));
        if (blanks >= 2 * size) offer(escape_by_naked_set(position_, bare, unit, size, in_both));
        if (blanks > 2 * size) offer(escape_by_hidden_set(position_, bare, unit, size));
      }
    }
  }

  void offer_locked_digit(const Deduction& bare, const std::vector<Unit>& units) {
    for (const Digit digit : digits_) {
      for (const Unit unit : units) {
        if (count_of(position_.places_in(unit, digit)) != 2) continue;
        return offer(escape_by_locked_digit(position_, bare, unit, digit));
      }
    }
  }

  void offer(Found found) {
    if (found && (!best_ || rank_of(*found) < rank_of(*best_))) best_ = std::move(found);
  }

  const Position& position_;
  DigitSet digits_;
  CellSet pool_;  // the cells that have both digits
  std::vector<CellSet> seen_;
  Found best_;
};

}  // namespace

Found find_unique_loop(const Search& search) { return LoopFinder(search.position).find(); }

}  // namespace sudoku::internal
