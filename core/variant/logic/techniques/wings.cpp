#include <algorithm>
#include <array>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant {

CellList PivotWing::holders() const {
  CellList cells{ends[0].cell, ends[1].cell};
  if ((pivot_digits & mask_of(shared)) != 0) cells.push_back(pivot);
  std::sort(cells.begin(), cells.end());
  return cells;
}

namespace finders {
namespace {

/// kDigits is the number of the pivot's candidates.
template <int kDigits>
void try_wing(Search& search, Cell pivot, Cell one, Cell other) {
  const DigitMask digits = search.board.candidates(pivot);
  const DigitMask first = search.board.candidates(one);
  const DigitMask second = search.board.candidates(other);
  const DigitMask shared = first & second;
  if (!has_exactly<1>(shared) || !has_exactly<2>(first) || !has_exactly<2>(second)) return;
  if (digits != (kDigits == 2 ? first ^ second : first | second)) return;
  const std::array cells{one, other, pivot};
  search.remove_from_peers({cells.data(), kDigits}, lowest_digit(shared));
  search.conclude(kDigits == 2 ? Technique::xy_wing : Technique::xyz_wing, [&] {
    std::array ends{Candidate{one, lowest_digit(first ^ shared)},
                    Candidate{other, lowest_digit(second ^ shared)}};
    if (ends[0].digit > ends[1].digit) std::swap(ends[0], ends[1]);
    return PivotWing{pivot, digits, ends, lowest_digit(shared)};
  });
}

template <int kDigits>
void find_wings(Search& search) {
  const CandidateBoard& board = search.board;
  std::array<Cell, kLargestSize * kLargestSize> pairs;
  int pair_count = 0;
  for (Cell cell = 0; cell < search.units.cells(); ++cell) {
    if (has_exactly<2>(board.candidates(cell))) pairs[pair_count++] = cell;
  }
  for (Cell pivot = 0; pivot < search.units.cells(); ++pivot) {
    const DigitMask digits = board.candidates(pivot);
    if (!has_exactly<kDigits>(digits)) continue;
    std::array<Cell, kLargestSize * kLargestSize> ends;
    int end_count = 0;
    for (const Cell end : std::span(pairs).first(pair_count)) {
      if (!has_exactly<kDigits - 1>(board.candidates(end) & digits)) continue;
      if (!search.units.sees(pivot, end)) continue;
      for (int at = 0; at < end_count; ++at) try_wing<kDigits>(search, pivot, ends[at], end);
      ends[end_count++] = end;
    }
  }
}

}  // namespace

void find_xy_wings(Search& search) { find_wings<2>(search); }
void find_xyz_wings(Search& search) { find_wings<3>(search); }

}  // namespace finders
}  // namespace sudoku::internal::variant
