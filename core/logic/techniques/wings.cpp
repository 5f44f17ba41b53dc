// XY-wing and XYZ-wing.
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

Found conclude(const CandidateGrid& position, Technique technique, Cell pivot, Cell first,
               Cell second) {
  const DigitSet digits = position.candidates(first) | position.candidates(second);
  const DigitSet shared = position.candidates(first) & position.candidates(second);
  if (count_of(shared.bits()) != 1) return std::nullopt;
  const bool pivot_has_shared = technique == Technique::xyz_wing;
  if (position.candidates(pivot) != (pivot_has_shared ? digits : digits - shared)) {
    return std::nullopt;
  }
  const CellSet ends = CellSet::of(first) | CellSet::of(second);
  const CellSet holders = pivot_has_shared ? ends | CellSet::of(pivot) : ends;
  const CellSet victims = common_peers(holders) & position.places(shared.first());
  if (victims.empty()) return std::nullopt;
  const auto end = [&](Cell cell) {
    return Candidate{cell, (position.candidates(cell) - shared).first()};
  };
  return Deduction{
      .technique = technique,
      .removals = {position, victims, shared},
      .reason = Wing{pivot, position.candidates(pivot), {end(first), end(second)}, shared.first()}};
}

/// The cells of two candidates that could be an end of this pivot: they have a mate, which has
/// other digits of the pivot and the digit that they share.
CellSet possible_ends(const CandidateGrid& position, Cell pivot, CellSet pairs) {
  const CellSet near = kPeers[pivot] & pairs;
  DigitSet digits = position.candidates(pivot);
  const CellSet first = near & position.places(digits.first());
  const CellSet second = near & position.places((++digits).first());
  if (!(++digits).empty()) {
    const CellSet third = near & position.places(digits.first());
    const std::array kinds{first & second, first & third, second & third};
    const int count =
        (kinds[0].empty() ? 0 : 1) + (kinds[1].empty() ? 0 : 1) + (kinds[2].empty() ? 0 : 1);
    return count < 2 ? CellSet() : kinds[0] | kinds[1] | kinds[2];
  }
  CellSet ends;
  for (const Cell end : first - second) {
    const Digit shared = (position.candidates(end) - position.candidates(pivot)).first();
    const CellSet mates = second & position.places(shared);
    ends |= mates.empty() ? CellSet() : mates | CellSet::of(end);
  }
  return ends;
}

Found find_wing(const Search& search, Technique technique) {
  const CandidateGrid& position = search.position;
  const CellSet pairs = position.cells_with(2);
  const CellSet pivots = technique == Technique::xyz_wing ? position.cells_with(3) : pairs;
  // A new wing has a cell that has changed.
  const CellSet changed = search.changes.cells;
  for (const Cell pivot : pivots&(changed | any_peers(changed & pairs))) {
    for (CellSet ends = possible_ends(position, pivot, pairs); !ends.empty();) {
      const Cell first = ends.first();
      for (const Cell second : ++ends) {
        if (Found found = search.take(conclude(position, technique, pivot, first, second))) {
          return found;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Found find_xy_wing(const Search& search) { return find_wing(search, Technique::xy_wing); }
Found find_xyz_wing(const Search& search) { return find_wing(search, Technique::xyz_wing); }

}  // namespace sudoku::internal
