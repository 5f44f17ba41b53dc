// Four cells in two rows, two columns and two boxes cannot end with only two digits if the puzzle
// would allow those to be swapped. That depends on the puzzle alone, so it holds too after a corner
// has lost one of the digits, or has been filled in by the player.
#include <utility>

#include "logic/player/listers.hpp"
#include "logic/techniques/deadly_patterns.hpp"

namespace sudoku::internal {
namespace {

/// With a larger set, the rest of the unit is the smaller thing to see.
constexpr int kLargestSet = 5;

/// Opposite corners are 0 and 3, and 1 and 2.
using Corners = std::array<Cell, 4>;

struct Rectangle {
  Corners corners;
  CellSet cells;
  std::array<Digit, 2> diagonals;  // the digits that corners 0 and 1 could end with

  DigitSet digits() const { return DigitSet::of(diagonals[0]) | DigitSet::of(diagonals[1]); }
};

/// Calls `visit` for each way in which the corners could end as the forbidden pattern.
template <typename Visit>
void fill_corners(const CandidateGrid& position, const CandidateGrid& puzzle,
                  const Corners& corners, const Visit& visit) {
  DigitSet allowed = DigitSet::all();
  for (const Cell cell : corners) allowed &= puzzle.candidates(cell);
  if (count_of(allowed.bits()) < 2) return;
  const auto options = [&](int corner) {
    const Cell cell = corners[corner];
    return allowed & (position.candidates(cell) | DigitSet::of(position.digits()[cell]));
  };
  CellSet cells;
  for (const Cell cell : corners) cells.insert(cell);
  const DigitSet falling = options(0) & options(3);
  const DigitSet rising = options(1) & options(2);
  for (const Digit one : falling) {
    for (const Digit other : rising - DigitSet::of(one)) {
      const bool was_visited = other < one && falling.contains(other) && rising.contains(one);
      if (!was_visited) visit(Rectangle{corners, cells, {one, other}});
    }
  }
}

/// Visits the rectangles whose corners are all among `cells`.
template <typename Visit>
void for_each_rectangle(const Search& search, CellSet cells, const Visit& visit) {
  const CandidateGrid* puzzle = search.background.puzzle;
  if (puzzle == nullptr) puzzle = &search.position;
  std::array<Slots, kSide> rows{};
  for (const Cell cell : cells & puzzle->blanks()) rows[row_of(cell)] |= 1U << column_of(cell);
  for (int top = 0; top < kSide; ++top) {
    for (int bottom = top + 1; bottom < kSide; ++bottom) {
      for (Slots lefts = rows[top] & rows[bottom]; lefts != 0; lefts &= lefts - 1) {
        for (Slots rights = lefts & (lefts - 1); rights != 0; rights &= rights - 1) {
          const int left = first_of(lefts);
          const int right = first_of(rights);
          if ((top / 3 == bottom / 3) == (left / 3 == right / 3)) continue;
          const Corners corners{cell_at(top, left), cell_at(top, right), cell_at(bottom, left),
                                cell_at(bottom, right)};
          fill_corners(search.position, *puzzle, corners, visit);
        }
      }
    }
  }
}

Deduction bare(Technique technique, const Rectangle& rectangle, const CandidateSet& extras) {
  return {.technique = technique,
          .reason = DeadlyPattern{rectangle.cells, rectangle.digits(), extras}};
}

void add_if_useful(Found deduction, Instances& found) {
  if (deduction && !deduction->removals.empty()) found.push_back(std::move(*deduction));
}

bool is_confined(const CandidateGrid& position, Digit digit, UnitMask units, CellSet cells) {
  return ((position.places(digit) & cells_of(units)) - cells).empty();
}

/// Types 3 and 4: the two corners with extras share a unit.
void add_side_escapes(const CandidateGrid& position, const Deduction& start, Instances& found) {
  const DeadlyPattern& pattern = deadly_of(start);
  const CellSet roof = pattern.extras.cells();
  for (const Unit unit : shared_units(roof)) {
    for (const Digit digit : pattern.digits) {
      if ((position.places(digit) & kUnitSets[unit]) != roof) continue;
      add_if_useful(escape_by_locked_digit(position, start, unit, digit), found);
    }
    for (int size = std::max(2, pattern.extras.digits().size()); size <= kLargestSet; ++size) {
      add_if_useful(escape_by_naked_set(position, start, unit, size, pattern.extras.digits()),
                    found);
    }
  }
}

/// Type 6: the two corners with extras are opposite, and one digit forms an X-wing.
void add_diagonal_escapes(const CandidateGrid& position, const Deduction& start, Instances& found) {
  const DeadlyPattern& pattern = deadly_of(start);
  const CellSet roof = pattern.extras.cells();
  UnitMask units = 0;
  for (const Cell cell : roof) units |= kSeats[cell].unit_mask;
  for (const Digit digit : pattern.digits) {
    for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
      const UnitMask lines = units & mask_of(kind, kAllSlots);
      if (!is_confined(position, digit, lines, pattern.cells)) continue;
      Deduction deduction = start;
      deadly_of(deduction).escape = Escape::crossed_digit;
      deadly_of(deduction).confined = {digit, lines, roof};
      deduction.removals = {position, roof, DigitSet::of(digit)};
      add_if_useful(std::move(deduction), found);
      break;
    }
  }
}

/// Types 1, 2 and 5.
void add_plain_escapes(const CandidateGrid& position, const Deduction& start, Instances& found) {
  const CandidateSet& extras = deadly_of(start).extras;
  const CellSet roof = extras.cells();
  if (roof.empty()) return;  // only in a puzzle with several solutions
  if (!has_several(roof)) return add_if_useful(escape_by_one_cell(position, start), found);
  if (extras.digits().size() != 1) return;
  Found deduction = escape_by_one_digit(position, start);
  if (deduction && shared_units(roof).empty()) deadly_of(*deduction).escape = Escape::spread_digit;
  add_if_useful(std::move(deduction), found);
}

}  // namespace

void list_unique_rectangles(const Search& search, Instances& found) {
  const CandidateGrid& position = search.position;
  const CellSet pairs = position.cells_with(2);
  for_each_rectangle(search, position.blanks(), [&](const Rectangle& rectangle) {
    CellSet floor = rectangle.cells & pairs;
    for (const Digit digit : rectangle.diagonals) floor &= position.places(digit);
    if (floor.empty()) return;
    const CandidateSet extras(position, rectangle.cells, DigitSet::all() - rectangle.digits());
    const Deduction start = bare(Technique::unique_rectangle, rectangle, extras);
    add_plain_escapes(position, start, found);
    if (extras.cells().size() != 2) return;
    const bool is_diagonal = shared_units(extras.cells()).empty();
    (is_diagonal ? add_diagonal_escapes : add_side_escapes)(position, start, found);
  });
}

void list_hidden_rectangles(const Search& search, Instances& found) {
  const CandidateGrid& position = search.position;
  for_each_rectangle(search, position.blanks(), [&](const Rectangle& rectangle) {
    for (int corner = 0; corner < 4; ++corner) {
      if (position.candidates(rectangle.corners[3 - corner]) != rectangle.digits()) continue;
      const Cell cell = rectangle.corners[corner];
      const UnitMask lines = kSeats[cell].unit_mask & ~mask_of(UnitKind::box, kAllSlots);
      for (const Digit digit : rectangle.diagonals) {
        if (!is_confined(position, digit, lines, rectangle.cells)) continue;
        Deduction deduction = bare(Technique::hidden_rectangle, rectangle, {});
        deadly_of(deduction).escape = Escape::hidden_corner;
        deadly_of(deduction).confined = {digit, lines, CellSet::of(cell)};
        deduction.removals = {position, CellSet::of(cell),
                              rectangle.digits() - DigitSet::of(digit)};
        add_if_useful(std::move(deduction), found);
      }
    }
  });
}

void list_avoidable_rectangles(const Search& search, Instances& found) {
  const CandidateGrid& position = search.position;
  for_each_rectangle(search, CellSet::all(), [&](const Rectangle& rectangle) {
    const CellSet filled = rectangle.cells - position.blanks();
    if (filled.empty()) return;
    const CandidateSet extras(position, rectangle.cells, DigitSet::all() - rectangle.digits());
    Deduction start = bare(Technique::avoidable_rectangle, rectangle, extras);
    deadly_of(start).filled = filled;
    add_plain_escapes(position, start, found);
  });
}

}  // namespace sudoku::internal
