// Two or three cells where a box meets a line have at least two digits too many. Other cells of the
// line take up some of those, and other cells of the box the rest.
#include "logic/player/listers.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

/// Cells of a unit that must take some of the crossing's digits.
struct Taker {
  Slots cells;
  Slots digits;
  int taken;  // at least
};

class SueDeCoqLister {
 public:
  SueDeCoqLister(const CandidateGrid& position, Instances& found)
      : position_(position), found_(found) {}

  void try_crossing(Unit line, Unit box, CellSet cells) {
    DigitSet digits;
    for (const Cell cell : cells) digits |= position_.candidates(cell);
    const int spare = digits.size() - cells.size();
    if (spare < 2) return;
    list_takers(line, cells, digits.bits(), in_line_);
    if (in_line_.empty()) return;
    list_takers(box, cells, digits.bits(), in_box_);
    for (const Taker& one : in_line_) {
      for (const Taker& other : in_box_) {
        if (one.taken + other.taken != spare) continue;
        if ((one.digits & other.digits & digits.bits()) != 0) continue;
        add({cells, digits, subset_of(line, one), subset_of(box, other)});
      }
    }
  }

 private:
  static Subset subset_of(Unit unit, const Taker& taker) {
    return {unit, cells_at(unit, taker.cells), DigitSet::from_bits(taker.digits)};
  }

  void list_takers(Unit unit, CellSet crossing, Slots digits, std::vector<Taker>& takers) const {
    takers.clear();
    const SlotTable candidates = position_.candidates_in(unit);
    const Slots open = slots_in(unit, position_.blanks() - crossing);
    for (Slots cells = open & -open; cells != 0; cells = (cells - open) & open) {
      const Slots held = covered_by(candidates, cells);
      const int taken = count_of(cells) - count_of(held & ~digits);
      // The other unit's cells need two of the digits too.
      if (taken > 0 && count_of(digits & ~held) >= 2 && count_of(held) > count_of(cells)) {
        takers.push_back({cells, held, taken});
      }
    }
  }

  void add(const SueDeCoq& pattern) {
    if (!(pattern.line.cells & pattern.box.cells).empty()) return;
    const auto rest_of = [&](const Subset& own, const Subset& other) {
      return CandidateSet(position_, kUnitSets[own.unit] - pattern.crossing - own.cells,
                          own.digits | (pattern.crossing_digits - other.digits));
    };
    CandidateSet removals = rest_of(pattern.line, pattern.box);
    removals |= rest_of(pattern.box, pattern.line);
    if (removals.empty()) return;
    found_.push_back({.technique = Technique::sue_de_coq, .removals = removals, .reason = pattern});
  }

  const CandidateGrid& position_;
  Instances& found_;
  std::vector<Taker> in_line_;
  std::vector<Taker> in_box_;
};

}  // namespace

void list_sue_de_coqs(const Search& search, Instances& found) {
  SueDeCoqLister lister(search.position, found);
  for (Unit box = unit_of(UnitKind::box, 0); box < kUnits; ++box) {
    for (Unit line = 0; line < unit_of(UnitKind::box, 0); ++line) {
      const CellSet cells = search.position.blanks() & kUnitSets[box] & kUnitSets[line];
      if (!has_several(cells) || (search.changes.units & (mask_of(box) | mask_of(line))) == 0) {
        continue;
      }
      lister.try_crossing(line, box, cells);
      for (const Cell left_out : cells.size() == 3 ? cells : CellSet()) {
        lister.try_crossing(line, box, cells - CellSet::of(left_out));
      }
    }
  }
}

}  // namespace sudoku::internal
