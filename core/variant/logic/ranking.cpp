#include "variant/logic/ranking.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sudoku::internal::variant {
namespace {

/// How much there is to take in, beyond what the technique always has.
struct Length {
  std::size_t operator()(const Single& single) const {
    return single.unit ? std::popcount(board.blanks(*single.unit)) : 0;
  }
  std::size_t operator()(const Confined& confined) const { return confined.places.size(); }
  std::size_t operator()(const Inferences& chain) const { return chain.facts.size(); }
  std::size_t operator()(const Addends& blanks) const {
    // Digits that may repeat have no combinations to go by.
    const std::size_t cells = blanks.cells.size();
    return cells + (blanks.combinations.empty() ? 2 * cells : 2 * blanks.combinations.size());
  }
  std::size_t operator()(const CageSum& sum) const {
    return (*this)(sum.blanks) + 4 * sum.conflicts.size();
  }
  std::size_t operator()(const Overhang& overhang) const {
    return 2 * overhang.houses.size() + overhang.others.size() + overhang.inside.size() +
           overhang.outside.size();
  }
  std::size_t operator()(const Balance& sum) const {
    return (*this)(sum.overhang) + (*this)(sum.blanks);
  }
  std::size_t operator()(const Leftovers& leftovers) const { return (*this)(leftovers.overhang); }
  std::size_t operator()(const auto&) const { return 0; }

  const CandidateBoard& board;
};

/// How many cells the removals leave as naked or hidden singles.
int singles_opened(const std::vector<Candidate>& removals, CandidateBoard board) {
  const UnitTable& units = board.units();
  for (const auto [cell, digit] : removals) board.remove(cell, mask_of(digit));
  CellList singles;
  for (const auto [cell, digit] : removals) {
    if (has_exactly<1>(board.candidates(cell))) singles.push_back(cell);
    for (const Seat seat : units.house_seats(cell)) {
      const SlotMask places = board.places(seat.unit, digit);
      if (has_exactly<1>(places))
        singles.push_back(units[seat.unit].cells[std::countr_zero(places)]);
    }
  }
  std::sort(singles.begin(), singles.end());
  return static_cast<int>(std::unique(singles.begin(), singles.end()) - singles.begin());
}

}  // namespace

void sort_best_first(std::vector<Deduction>& found, const CandidateBoard& board) {
  std::vector<std::array<int, 6>> keys;
  for (const Deduction& each : found) {
    // Outies are no harder than innies. The other techniques of one rung are in order.
    const Technique technique =
        each.technique == Technique::outies ? Technique::innies : each.technique;
    const int rank =
        technique == Technique::turbot_fish ? kTechniques : static_cast<int>(technique);
    const bool removes = !each.removals.empty();
    keys.push_back({rank, removes ? 1 : 0, static_cast<int>(std::visit(Length{board}, each.reason)),
                    removes ? -singles_opened(each.removals, board) : 0,
                    -static_cast<int>(each.removals.size()), static_cast<int>(keys.size())});
  }
  std::sort(keys.begin(), keys.end());
  std::vector<Deduction> sorted;
  sorted.reserve(found.size());
  for (const auto& key : keys) sorted.push_back(std::move(found[key.back()]));
  found = std::move(sorted);
}

}  // namespace sudoku::internal::variant
