#include <algorithm>
#include <array>
#include <numeric>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// The lines, against as many regions that have most cells in them. Nothing if too many stick out
/// to be of use.
std::optional<Overhang> overhang_of(const UnitTable& units, Unit first, int lines) {
  const int size = units.size();
  const auto region_of = [&](Cell cell) { return units.seats(cell)[2].unit - units.first_block(); };
  std::array<int, kLargestSize> shared{};
  for (Unit line = first; line < first + lines; ++line) {
    for (const Cell cell : units[line].cells) ++shared[region_of(cell)];
  }
  SlotMask regions = 0;
  int left_over = lines * size;
  for (int taken = 0; taken < lines; ++taken) {
    const auto most = std::max_element(shared.begin(), shared.begin() + size);
    regions |= slot_bit(static_cast<int>(most - shared.begin()));
    left_over -= std::exchange(*most, -1);
  }
  if (left_over == 0 || left_over > size / 2 + 1) return std::nullopt;

  Overhang overhang{std::vector<Unit>(lines), {}, {}, {}};
  std::iota(overhang.houses.begin(), overhang.houses.end(), first);
  for (const int region : each_slot(regions))
    overhang.others.push_back(units.first_block() + region);
  for (Cell cell = 0; cell < units.cells(); ++cell) {
    const Unit line = units.seats(cell)[first / size].unit;
    const bool is_inside = line >= first && line < first + lines;
    if (is_inside == ((regions & slot_bit(region_of(cell))) != 0)) continue;
    (is_inside ? overhang.inside : overhang.outside).push_back(cell);
  }
  return overhang;
}

/// One line says no more than an intersection, and most of the board no more than its rest.
std::vector<Overhang> list_overhangs(const UnitTable& units) {
  std::vector<Overhang> all;
  const int size = units.size();
  for (int lines = 2; lines <= size / 2; ++lines) {
    for (Unit first = 0; first < 2 * size; ++first) {
      if (first % size + lines > size) continue;
      if (auto overhang = overhang_of(units, first, lines)) all.push_back(std::move(*overhang));
    }
  }
  return all;
}

void carry_over(Search& search, const Overhang& overhang, bool is_from_inside) {
  const CandidateBoard& board = search.board;
  const CellList& from = is_from_inside ? overhang.inside : overhang.outside;
  const CellList& to = is_from_inside ? overhang.outside : overhang.inside;
  DigitMask possible = 0;
  for (const Cell cell : from) possible |= board.candidates(cell) | mask_of(board.digits()[cell]);
  DigitMask open = 0;
  DigitMask placed = 0;
  for (const Cell cell : to) {
    open |= board.candidates(cell);
    placed |= mask_of(board.digits()[cell]);
    search.remove(cell, ~possible);
  }
  search.conclude(Technique::leftovers, [&] {
    return Leftovers{overhang, is_from_inside, open & ~possible};
  });

  for (const Cell cell : from) {
    const Digit digit = board.digits()[cell];
    if ((mask_of(digit) & ~placed) == 0) continue;
    placed |= mask_of(digit);
    std::array<Cell, kLargestSize> places;
    const auto end = std::copy_if(to.begin(), to.end(), places.begin(), [&](Cell other) {
      return (board.candidates(other) & mask_of(digit)) != 0;
    });
    const auto count = static_cast<std::size_t>(end - places.begin());
    if (count == 1) search.place(places[0], digit);
    if (count > 1) search.remove_from_peers({places.data(), count}, digit);
    search.conclude(Technique::leftovers, [&] {
      return Leftovers{overhang, is_from_inside, 0, Candidate{cell, digit},
                       CellList(places.begin(), end)};
    });
  }
}

}  // namespace

void find_leftovers(Search& search) {
  if (!search.units.has_regions()) return;
  if (!search.memory.leftovers) search.memory.leftovers = list_overhangs(search.units);
  for (const Overhang& overhang : *search.memory.leftovers) {
    carry_over(search, overhang, true);
    carry_over(search, overhang, false);
  }
}

}  // namespace sudoku::internal::variant::finders
