// Nishio: a dynamic chain within one digit, from an assumption to a contradiction.
#include <tuple>

#include "logic/chains/memory.hpp"
#include "logic/nested/prove.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace chains {
namespace {

/// Seeks ways to give a digit a place in every row, column and box. An assumption that fits one
/// cannot be refuted within the digit, and they are far quicker to find than chains.
class Layouts {
 public:
  Layouts(const CandidateGrid& position, Digit digit)
      : places_(position.places_along(UnitKind::row, digit)) {
    for (int row = 0; row < kSide; ++row) open_rows_ |= (places_[row] != 0 ? 1U : 0U) << row;
    for (Slots rows = open_rows_; rows != 0; rows &= rows - 1) {
      const int row = first_of(rows);
      for (Slots left = places_[row] & ~used_[row]; left != 0; left &= left - 1) {
        extend(open_rows_, row, left & ~(left - 1), 0, 0);
      }
    }
  }

  /// The columns of a row in which some layout has the digit.
  Slots used(int row) const { return used_[row]; }

 private:
  /// `boxes` has nine bits for each band: the columns of the boxes that are taken.
  bool extend(Slots rows, int row, Slots column, Slots columns, unsigned boxes) {
    rows &= ~(1U << row);
    columns |= column;
    boxes |= 7U << (row / 3 * kSide + first_of(column) / 3 * 3);
    if (rows != 0) {
      const int next = first_of(rows);
      Slots left = places_[next] & ~columns & ~(boxes >> (next / 3 * kSide));
      while (left != 0 && !extend(rows, next, left & ~(left - 1), columns, boxes)) left &= left - 1;
      if (left == 0) return false;
    }
    used_[row] |= column;
    return true;
  }

  SlotTable places_;
  Slots open_rows_ = 0;
  std::array<Slots, kSide> used_{};
};

GroupGrid only_digit(const CandidateGrid& position, Digit digit) {
  GroupGrid grid;
  for (const Cell cell : position.places(digit)) grid.insert(node_of({cell, digit}));
  return grid;
}

/// Only what is wrong can be refuted.
Claim wrong_claim(const Search& search, Node node) {
  return {node, !search.is_known_true(candidate_of(node))};
}

NishioEntry lightest_in(const Search& search, Digit digit) {
  NishioEntry best{search.position.places(digit)};
  const Layouts layouts(search.position, digit);
  CellSet suspects;
  for (Unit row = 0; row < kSide; ++row) {
    const Slots places = search.position.places_in(row, digit);
    const Slots used = layouts.used(row);
    suspects |= cells_at(row, count_of(used) == 1 ? places : places & ~used);
  }
  if (suspects.empty()) return best;
  const GroupGrid grid = only_digit(search.position, digit);
  Branch branch;
  for (const Cell cell : suspects) {
    const Node node = node_of({cell, digit});
    branch.start(grid, kCells, wrong_claim(search, node));
    if (!branch.is_contradictory() || branch.contradiction_weight() >= best.claims) continue;
    best.claims = branch.contradiction_weight();
    best.node = node;
  }
  return best;
}

}  // namespace
}  // namespace chains

Found find_nishio(const Search& search) {
  chains::NishioEntry best;
  for (const Digit digit : DigitSet::all()) {
    chains::NishioEntry& entry = search.workspace.memory().nishios[digit - 1];
    if (entry.places != search.position.places(digit)) entry = chains::lightest_in(search, digit);
    if (std::tie(entry.claims, entry.node) < std::tie(best.claims, best.node)) best = entry;
  }
  if (best.claims == chains::NishioEntry::kNone) return std::nullopt;
  const Candidate candidate = chains::candidate_of(best.node);
  Deduction deduction =
      settle(Technique::nishio, best.claims, candidate, search.is_known_true(candidate));
  if (search.workspace.wants_proofs) {
    const chains::GroupGrid grid = chains::only_digit(search.position, candidate.digit);
    chains::Branch branch;
    branch.start(grid, kCells, chains::wrong_claim(search, best.node));
    deduction.reason = Forcing{.chains = {chains::prove_contradiction(branch)}};
  }
  return deduction;
}

}  // namespace sudoku::internal
