// Simple colouring. Where a unit has two places for a digit, one is true and the other false, so
// the places that such units join fall into two colours.
#include <utility>

#include "logic/player/listers.hpp"

namespace sudoku::internal {
namespace {

/// Two cells would only be locked candidates.
constexpr std::size_t kFewestCells = 3;

Colouring colour_from(const CandidateGrid& position, Candidate root) {
  const Digit digit = root.digit;
  Colouring colouring{digit, {CellSet::of(root.cell)}, {{root, true, std::nullopt, {}}}};
  std::array<CellSet, 2>& colours = colouring.colours;
  Chain& spread = colouring.spread;
  for (int at = 0; at < static_cast<int>(spread.size()); ++at) {
    const bool is_true = !spread[at].is_true;
    for (const Unit unit : kSeats[spread[at].candidate.cell].units) {
      if (count_of(position.places_in(unit, digit)) != 2) continue;
      for (const Cell cell : (position.places(digit) & kUnitSets[unit]) - colours[0] - colours[1]) {
        colours[is_true ? 0 : 1].insert(cell);
        spread.push_back({{cell, digit}, is_true, unit, {at}});
      }
    }
  }
  return colouring;
}

void add(const CandidateGrid& position, Colouring colouring, CellSet victims, Instances& found) {
  const DigitSet digit = DigitSet::of(colouring.digit);
  found.push_back({.technique = Technique::simple_colouring,
                   .removals = {position, victims, digit},
                   .reason = std::move(colouring)});
}

/// A colour that has two cells in one unit is the false one.
void add_clash(const CandidateGrid& position, Digit digit, CellSet colour, Instances& found) {
  const CellSet clashing = colour & any_peers(colour);
  if (clashing.empty()) return;
  const Cell cell = clashing.first();
  Colouring colouring = colour_from(position, {cell, digit});
  colouring.clash = {cell, (colour & kPeers[cell]).first()};
  add(position, std::move(colouring), colour, found);
}

}  // namespace

void list_colourings(const Search& search, Instances& found) {
  const CandidateGrid& position = search.position;
  for (const Digit digit : search.changes.digits) {
    CellSet open;
    for (Unit unit = 0; unit < kUnits; ++unit) {
      if (count_of(position.places_in(unit, digit)) == 2) open |= kUnitSets[unit];
    }
    for (open &= position.places(digit); !open.empty();) {
      Colouring colouring = colour_from(position, {open.first(), digit});
      const auto [one, other] = colouring.colours;
      open -= one | other;
      if (colouring.spread.size() < kFewestCells) continue;
      for (const CellSet colour : {one, other}) add_clash(position, digit, colour, found);
      const CellSet trapped =
          (position.places(digit) & any_peers(one) & any_peers(other)) - one - other;
      if (!trapped.empty()) add(position, std::move(colouring), trapped, found);
    }
  }
}

}  // namespace sudoku::internal
