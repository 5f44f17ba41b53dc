#include "logic/player/ranking.hpp"

namespace sudoku::internal {
namespace {

/// How much there is to take in, beyond what the technique always has.
struct Size {
  /// One for each link, and one for each further cell of a group or a set.
  int operator()(const Alternating& chain) const {
    int size = 0;
    for (const StrongLink& link : chain.links) {
      const bool is_in_unit = link.kind == LinkKind::unit;
      size += is_in_unit ? (link.from.cells | link.to.cells).size() - 1 : link.set.cells.size();
    }
    return size;
  }

  int operator()(const DeadlyPattern& deadly) const {
    const int others = deadly.helper ? (deadly.helper->cells - deadly.cells).size() : 0;
    return deadly.cells.size() + others + (deadly.escape == Escape::one_cell ? 0 : 1);
  }

  int operator()(const Forcing& forcing) const {
    std::size_t facts = 0;
    for (const Chain& chain : forcing.chains) facts += chain.size();
    return static_cast<int>(facts);
  }

  int operator()(const Colouring& colouring) const {
    return static_cast<int>(colouring.spread.size());
  }
  int operator()(const SueDeCoq& sets) const {
    return (sets.crossing | sets.line.cells | sets.box.cells).size();
  }
  int operator()(const auto&) const { return 0; }
};

/// The cells that the removals leave as naked or hidden singles.
CellSet singles_opened(const CandidateSet& removals, const CandidateGrid& position) {
  CellSet singles;
  for (const Cell cell : removals.cells()) {
    const DigitSet removed = removals.digits_in(cell);
    if (count_of((position.candidates(cell) - removed).bits()) == 1) singles.insert(cell);
    for (const Digit digit : removed) {
      for (const Unit unit : kSeats[cell].units) {
        const CellSet left = (position.places(digit) - removals.places(digit)) & kUnitSets[unit];
        if (!has_several(left)) singles |= left;
      }
    }
  }
  return singles;
}

}  // namespace

Preference preference_of(const Deduction& deduction, const CandidateGrid& position) {
  Preference preference{std::visit(Size{}, deduction.reason)};
  preference.singles -=
      deduction.placement ? 1 : singles_opened(deduction.removals, position).size();
  for (const Digit digit : DigitSet::all()) {
    preference.removals -= deduction.removals.places(digit).size();
  }
  return preference;
}

}  // namespace sudoku::internal
