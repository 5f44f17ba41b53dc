#include "logic/techniques/deadly_patterns.hpp"

#include <utility>

#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

void keep_only_extras_and(DigitSet kept, const CandidateGrid& position, Deduction& deduction) {
  const CandidateSet& extras = deadly_of(deduction).extras;
  for (const Cell cell : extras.cells()) {
    for (const Digit digit : position.candidates(cell) - extras.digits_in(cell) - kept) {
      deduction.removals.insert({cell, digit});
    }
  }
}

// Cells that share two digits, with two of them in every unit they touch: if they held only those
// digits, the two could be swapped.

constexpr int kLargestLoopSet = 4;

int loop_tenths(int length) {
  const int base = base_tenths(Technique::unique_rectangle);
  return length >= 10 ? base + 5 : base + (length - 4) / 2;
}

/// At most one of the two cells with extras takes a digit of the loop, so for those digits they
/// act as one cell of a hidden set.
Found escape_by_hidden_set(const CandidateGrid& position, Deduction deduction, Unit unit,
                           int size) {
  DeadlyPattern& pattern = deadly_of(deduction);
  const SlotTable& places = position.places_in(unit);
  const Slots loop_digits = pattern.digits.bits();
  const Slots extra_cells = slots_in(unit, pattern.extras.cells());
  const SetShape shape{size - 2, size + 1, covered_by(places, loop_digits),
                       loop_digits | pattern.extras.digits().bits()};
  const auto others = [&](LockedSet set) { return kAllSlots & ~set.entries & ~loop_digits; };
  const auto found = find_set(places, shape, [&](LockedSet set) {
    return (covered_by(places, others(set)) & set.covered & ~extra_cells) != 0;
  });
  if (!found) return std::nullopt;
  pattern.escape = Escape::hidden_set;
  pattern.helper = {unit, cells_at(unit, found->covered & ~extra_cells),
                    DigitSet::from_bits(found->entries | loop_digits)};
  deduction.removals = {position, pattern.helper->cells, DigitSet::all() - pattern.helper->digits};
  deduction.tenths += size - 2;
  return deduction;
}

/// Lower is easier: by rating, then by type.
std::pair<int, Escape> rank_of(const Deduction& deduction) {
  const Escape escape = deadly_of(deduction).escape;
  return {deduction.tenths, escape == Escape::hidden_set ? Escape::naked_set : escape};
}

class LoopFinder {
 public:
  explicit LoopFinder(const Search& search)
      : search_(search), position_(search.position), pairs_(position_.cells_with(2)) {}

  Found find() {
    CellSet tried;
    for (const Cell start : pairs_) {
      digits_ = position_.candidates(start);
      CellSet pool = position_.blanks() - tried;
      for (const Digit digit : digits_) pool &= position_.places(digit);
      bool has_mates = true;
      for (const Unit unit : kSeats[start].units)
        has_mates &= !(pool & kPeers[start] & kUnitSets[unit]).empty();
      if (has_mates) extend({.room = {pool, pool}}, start, 0);
      tried.insert(start);
    }
    return best_;
  }

 private:
  /// The cells fall into two sides, which would take the two digits. A loop is whole when both
  /// sides lie in the same units.
  struct Loop {
    std::array<CellSet, 2> room{};  // the cells that could still join each side
    std::array<UnitMask, 2> units{};
    CellSet cells{};
    int length = 0;
    int extra_cells = 0;
    DigitSet extra_digits{};
  };

  void extend(Loop loop, Cell cell, int side) {
    const DigitSet extras = position_.candidates(cell) - digits_;
    loop.extra_cells += extras.empty() ? 0 : 1;
    loop.extra_digits |= extras;
    if (loop.extra_cells > 2 && count_of(loop.extra_digits.bits()) > 1) return;
    ++loop.length;
    loop.cells.insert(cell);
    loop.room[side] -= kPeers[cell];
    loop.units[side] |= kSeats[cell].unit_mask;
    const UnitMask lonely = loop.units[0] ^ loop.units[1];
    if (lonely == 0) return consider(loop);

    const auto side_lacking = [&loop](Unit unit) {
      return static_cast<int>((loop.units[0] >> unit) & 1U);
    };
    const auto mates_in = [&](Unit unit) {
      return (loop.room[side_lacking(unit)] & kUnitSets[unit]) - loop.cells;
    };
    Unit last = 0;
    for (UnitMask rest = lonely; rest != 0; rest &= rest - 1) {
      last = first_of(rest);
      if (mates_in(last).empty()) return;
    }
    for (const Cell mate : mates_in(last)) extend(loop, mate, side_lacking(last));
  }

  void consider(const Loop& loop) {
    if (loop.extra_cells == 0) return;  // only in a puzzle with several solutions
    const CellSet with_extras = loop.cells - pairs_;
    const bool is_one_digit = count_of(loop.extra_digits.bits()) == 1;
    // Extras that share no unit can only remove their one digit.
    const bool are_apart =
        !(with_extras - CellSet::of(with_extras.first()) - kPeers[with_extras.first()]).empty();
    if (are_apart &&
        (!is_one_digit ||
         (common_peers(with_extras) & position_.places(loop.extra_digits.first())).empty()))
      return;
    const Deduction bare{
        .technique = loop.length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
        .tenths = loop_tenths(loop.length),
        .reason = DeadlyPattern{.cells = loop.cells,
                                .digits = digits_,
                                .extras = {position_, loop.cells, loop.extra_digits}}};
    if (loop.extra_cells == 1) return offer(escape_by_one_cell(position_, bare));
    const std::vector<Unit> units = shared_units(deadly_of(bare).extras.cells());
    if (is_one_digit) {
      offer(escape_by_one_digit(position_, bare));
    } else {
      offer_sets(bare, units);
    }
    if (loop.extra_cells == 2) offer_locked_digit(bare, units);
  }

  void offer_sets(const Deduction& bare, const std::vector<Unit>& units) {
    DigitSet in_both = deadly_of(bare).extras.digits();
    for (const Cell cell : deadly_of(bare).extras.cells()) in_both &= position_.candidates(cell);
    for (int size = 2; size <= kLargestLoopSet; ++size) {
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

  void offer(Found instance) {
    Found found = search_.take(std::move(instance));
    if (found && (!best_ || rank_of(*found) < rank_of(*best_))) best_ = std::move(found);
  }

  const Search& search_;
  const CandidateGrid& position_;
  CellSet pairs_;  // the cells of two candidates
  DigitSet digits_;
  Found best_;
};

// The bivalue universal grave: but for a few extra candidates, every blank has two candidates and
// every digit has two places in each unit.

constexpr int kLargestBugSet = 6;

/// A digit with over two places in a unit is an extra of the one `crowded` cell among them. If
/// only one digit is ever too many, it is an extra of all such cells.
CandidateSet guess_extras(const CandidateGrid& position, CellSet crowded) {
  CandidateSet certain;
  CandidateSet possible;
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (const Digit digit : DigitSet::all()) {
      if (count_of(position.places_in(unit, digit)) <= 2) continue;
      const CellSet cells = position.places(digit) & kUnitSets[unit] & crowded;
      possible.insert(cells, digit);
      if (!has_several(cells)) certain.insert(cells, digit);
    }
  }
  return count_of(possible.digits().bits()) == 1 ? possible : certain;
}

bool is_grave_without(CandidateGrid position, const CandidateSet& extras) {
  extras.remove_from(position);
  if (position.cells_with(2) != position.blanks()) return false;
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (const Slots places : position.places_in(unit)) {
      if (places != 0 && count_of(places) != 2) return false;
    }
  }
  return true;
}

Found by_locked_digit(const CandidateGrid& position, const Deduction& bare) {
  const CellSet cells = deadly_of(bare).cells;
  const std::vector<Unit> units = shared_units(cells);
  DigitSet locked = DigitSet::all() - deadly_of(bare).extras.digits();
  for (const Cell cell : cells) locked &= position.candidates(cell);
  if (cells.size() != 2 || units.empty() || locked.size() != 1) return std::nullopt;
  return escape_by_locked_digit(position, bare, units.front(), locked.first());
}

Found by_naked_set(const CandidateGrid& position, const Deduction& bare) {
  for (int size = 2; size <= kLargestBugSet; ++size) {
    for (const Unit unit : shared_units(deadly_of(bare).cells)) {
      if (Found found = escape_by_naked_set(position, bare, unit, size, {})) return found;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Unit> shared_units(CellSet cells) {
  std::vector<Unit> units;
  for (const Unit unit : kSeats[cells.first()].units) {
    if ((cells - kUnitSets[unit]).empty()) units.push_back(unit);
  }
  return units;
}

Deduction escape_by_one_cell(const CandidateGrid& position, Deduction deduction) {
  deadly_of(deduction).escape = Escape::one_cell;
  keep_only_extras_and({}, position, deduction);
  return deduction;
}

Found escape_by_one_digit(const CandidateGrid& position, Deduction deduction) {
  const CandidateSet& extras = deadly_of(deduction).extras;
  deadly_of(deduction).escape = Escape::one_digit;
  deduction.removals = {position, common_peers(extras.cells()), extras.digits()};
  if (deduction.removals.empty()) return std::nullopt;
  return deduction;
}

Found escape_by_naked_set(const CandidateGrid& position, Deduction deduction, Unit unit, int size,
                          DigitSet given) {
  DeadlyPattern& pattern = deadly_of(deduction);
  const Slots extra_digits = pattern.extras.digits().bits();
  const Slots extra_cells = slots_in(unit, pattern.extras.cells());
  const SlotTable table = position.candidates_in(unit);
  const auto others = [&](LockedSet set) { return kAllSlots & ~set.entries & ~extra_cells; };
  const auto found =
      find_set(table, {size - 1, size, given.bits(), extra_cells}, [&](LockedSet set) {
        return (extra_digits & ~set.covered) == 0 &&
               (covered_by(table, others(set)) & set.covered) != 0;
      });
  if (!found) return std::nullopt;
  pattern.escape = Escape::naked_set;
  pattern.helper = {unit, cells_at(unit, found->entries), DigitSet::from_bits(found->covered)};
  deduction.removals = {position, cells_at(unit, others(*found)), pattern.helper->digits};
  deduction.tenths += size - 1;
  return deduction;
}

Deduction escape_by_locked_digit(const CandidateGrid& position, Deduction deduction, Unit unit,
                                 Digit locked) {
  DeadlyPattern& pattern = deadly_of(deduction);
  pattern.escape = Escape::locked_digit;
  pattern.helper = {unit, pattern.extras.cells(), DigitSet::of(locked)};
  keep_only_extras_and(pattern.helper->digits, position, deduction);
  return deduction;
}

Found find_unique_loop(const Search& search) { return LoopFinder(search).find(); }

Found find_bug(const Search& search) {
  const CandidateGrid& position = search.position;
  const CellSet crowded = position.blanks() - position.cells_with(2);
  if (crowded.empty() || common_peers(crowded).empty()) return std::nullopt;
  Deduction bare{
      .technique = Technique::bug,
      .reason = DeadlyPattern{.cells = crowded, .extras = guess_extras(position, crowded)}};
  if (!is_grave_without(position, deadly_of(bare).extras)) return std::nullopt;
  if (!has_several(crowded)) return escape_by_one_cell(position, bare);

  ++bare.tenths;
  const bool is_one_digit = deadly_of(bare).extras.digits().size() == 1;
  Found found = is_one_digit ? escape_by_one_digit(position, bare) : std::nullopt;
  if (!found) found = by_locked_digit(position, bare);
  if (!found && !is_one_digit) found = by_naked_set(position, bare);
  return found;
}

}  // namespace sudoku::internal
