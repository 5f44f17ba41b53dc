#include <algorithm>
#include <array>

#include "variant/logic/techniques/finders.hpp"
#include "variant/logic/techniques/sum.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// A player weighs no more combinations than these against the cells around them.
constexpr std::size_t kMostToWeigh = 8;

CageSum cage_sum(const CandidateBoard& board, Unit cage) {
  return {cage, Sum(board, cage).describe(board.missing(cage))};
}

void keep_candidates_of(Search& search, const Sum& sum) {
  for (int at = 0; at < sum.count; ++at) search.remove(sum.cells[at], ~sum.candidates[at]);
}

void find_combinations(Search& search, bool are_small) {
  for (Unit cage = search.units.houses(); cage < search.units.count(); ++cage) {
    const SlotMask blanks = search.board.blanks(cage);
    if (!search.is_fresh(cage) || has_at_most<1>(blanks)) continue;
    if (has_at_most<kSmallSum>(blanks) != are_small) continue;
    Sum sum(search.board, cage);
    sum.narrow();
    keep_candidates_of(search, sum);
    search.conclude(Technique::cage_combination, [&] { return cage_sum(search.board, cage); });
  }
}

/// Finds what stands against the combinations of one cage.
class Surroundings {
 public:
  Surroundings(const CandidateBoard& board, Unit cage)
      : board_(board), units_(board.units()), cage_(cage), sum_(board, cage) {}

  std::optional<Conflict> conflict_with(DigitMask combination) const {
    for (const Cell cell : std::span(sum_.cells).first(sum_.count)) {
      for (const Seat seat : units_.house_seats(cell)) {
        if (auto conflict = in_house(seat.unit, combination)) return conflict;
      }
    }
    return std::nullopt;
  }

 private:
  /// The digits of the combination that the cell cannot have if the cage has them.
  DigitMask taken_from(Cell cell, DigitMask combination) const {
    for (int at = 0; at < sum_.count; ++at) {
      if (!units_.sees(cell, sum_.cells[at])) combination &= ~sum_.candidates[at];
    }
    return combination;
  }

  std::optional<Conflict> with_cage(Unit other, DigitMask combination) const {
    const Sum rival(board_, other);
    DigitMask taken = combination;
    for (int at = 0; at < rival.count; ++at) taken &= taken_from(rival.cells[at], combination);
    if (taken == 0 || rival.count > kSmallSum) return std::nullopt;
    Sum left = rival;
    for (int at = 0; at < left.count; ++at) left.candidates[at] &= ~taken;
    left.narrow();
    if (left.candidates[0] != 0) return std::nullopt;
    return Conflict{
        .combination = combination, .unit = other, .rival = rival.describe(board_.missing(other))};
  }

  std::optional<Conflict> in_house(Unit house, DigitMask combination) const {
    DigitMask elsewhere = 0;
    for (const int slot : each_slot(board_.blanks(house))) {
      const Cell cell = units_[house].cells[slot];
      if (units_.holds(cage_, cell)) continue;
      const DigitMask digits = board_.candidates(cell);
      elsewhere |= digits;
      if ((digits & combination) == 0) continue;
      if ((digits & ~taken_from(cell, combination)) == 0) return Conflict{combination, cell};
      if (const std::optional<Unit> other = units_.cage_of(cell)) {
        if (auto conflict = with_cage(*other, combination)) return conflict;
      }
    }
    const DigitMask lacking = board_.missing(house) & ~elsewhere & ~combination;
    if (lacking == 0) return std::nullopt;
    return Conflict{.combination = combination, .unit = house, .digit = lowest_digit(lacking)};
  }

  const CandidateBoard& board_;
  const UnitTable& units_;
  Unit cage_;
  Sum sum_;
};

}  // namespace

void find_small_combinations(Search& search) { find_combinations(search, true); }
void find_large_combinations(Search& search) { find_combinations(search, false); }

void find_cage_digits(Search& search) {
  const CandidateBoard& board = search.board;
  for (Unit cage = search.units.houses(); cage < search.units.count(); ++cage) {
    if (!search.is_fresh(cage) || has_at_most<1>(board.blanks(cage))) continue;
    for (const Digit digit : each_digit(Sum(board, cage).narrow(board.missing(cage)))) {
      const SlotMask slots = board.places(cage, digit);
      std::array<Cell, kLargestSize> places;
      std::size_t count = 0;
      for (const int slot : each_slot(slots)) places[count++] = search.units[cage].cells[slot];
      if (count == 1) search.place(places[0], digit);
      if (count > 1) search.remove_from_peers({places.data(), count}, digit, cage);
      search.conclude(Technique::cage_digit, [&] {
        CageSum reason = cage_sum(board, cage);
        reason.needed = {cage, digit, search.units.cells_at(cage, slots)};
        return reason;
      });
    }
  }
}

void find_cage_conflicts(Search& search) {
  for (Unit cage = search.units.houses(); cage < search.units.count(); ++cage) {
    if (has_at_most<1>(search.board.blanks(cage))) continue;
    Sum sum(search.board, cage);
    const std::vector<DigitMask> all = sum.list_combinations();
    if (all.size() < 2 || all.size() > kMostToWeigh) continue;
    const Surroundings around(search.board, cage);
    std::vector<Conflict> conflicts;
    std::vector<DigitMask> left;
    for (const DigitMask combination : all) {
      std::optional<Conflict> conflict = around.conflict_with(combination);
      conflict ? conflicts.push_back(std::move(*conflict)) : left.push_back(combination);
    }
    if (conflicts.empty()) continue;
    sum.narrow_to(left);
    keep_candidates_of(search, sum);
    search.conclude(Technique::cage_conflict, [&] {
      CageSum reason = cage_sum(search.board, cage);
      reason.conflicts = conflicts;
      return reason;
    });
  }
}

}  // namespace sudoku::internal::variant::finders
