#include "logic/reasoner.hpp"

namespace sudoku::internal {
namespace {

Step placing(Technique technique, int tenths, Cell cell, Digit digit, std::vector<Unit> units) {
  return {technique, tenths, {{cell, digit}}, {}, std::move(units), {cell}, {}, {}};
}

}  // namespace

void apply(const Step& step, Position& position) {
  for (const auto [cell, digit] : step.removals) position.remove(cell, digit);
  for (const auto [cell, digit] : step.placements) position.place(cell, digit);
}

std::optional<Step> next_step(const Position& position, const Grid& solution) {
  if (position.is_full() || !find_mistakes(position, solution).empty()) return std::nullopt;
  for (Unit unit = kUnits - 1; unit >= 0; --unit) {
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : kUnitCells[unit]) {
      twice |= once & position.candidates(cell);
      once |= position.candidates(cell);
    }
    for (const Cell cell : kUnitCells[unit]) {
      if ((position.candidates(cell) & (once - twice)).empty()) continue;
      const int tenths = kind_of(unit) == UnitKind::box ? 12 : 15;
      return placing(Technique::hidden_single, tenths, cell, solution[cell], {unit});
    }
  }
  Cell blank = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.candidates(cell).size() == 1) {
      return placing(Technique::naked_single, 23, cell, solution[cell], {});
    }
    if (position.digits()[cell] == kBlank) blank = cell;
  }
  return placing(Technique::from_solution, 25, blank, solution[blank], {});
}

Explanation explain(const Grid& puzzle, const Grid& solution) {
  Explanation explanation;
  Rating& rating = explanation.rating;
  Position position(puzzle);
  while (const auto step = next_step(position, solution)) {
    if (step->tenths > rating.tenths) {
      rating = {step->tenths, step->technique == Technique::from_solution, step->technique};
    }
    apply(*step, position);
    explanation.steps.push_back(*step);
  }
  return explanation;
}

Rating rate(const Grid& puzzle, const Grid& solution, int ceiling) {
  Rating rating = explain(puzzle, solution).rating;
  rating.is_lower_bound |= rating.tenths > ceiling;
  return rating;
}

bool rates_within(const Grid& puzzle, const Grid& solution, RatingRange range) {
  return range.holds(rate(puzzle, solution, range.high));
}

}  // namespace sudoku::internal
