#include "logic/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "logic/bulk_singles.hpp"
#include "logic/standard_ladder.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

/// After a digit is taken from the solution, later steps say nothing about the puzzle.
void raise_rating(Rating& rating, const Deduction& deduction) {
  if (rating.is_lower_bound) return;
  if (deduction.technique == Technique::from_solution) {
    rating = {std::max(rating.tenths, deduction.tenths), true, deduction.technique};
  } else if (deduction.tenths > rating.tenths) {
    rating = {deduction.tenths, false, deduction.technique};
  }
}

/// The rating, if hidden singles are enough to settle it.
std::optional<Rating> rate_by_hidden_singles(BulkSingles& singles, int ceiling) {
  struct Stage {
    Singles kinds;
    Technique technique;
    int tenths = base_tenths(technique);
  };
  constexpr std::array<Stage, 3> kStages{
      {{Singles::last_values, Technique::last_value},
       {Singles::hidden_in_boxes, Technique::hidden_single},
       {Singles::hidden, Technique::hidden_single, kHiddenSingleInLineTenths}}};
  if (singles.is_full()) return Rating{};
  for (const Stage& stage : kStages) {
    if (stage.tenths > ceiling) return Rating{stage.tenths, true, stage.technique};
    singles.fill(stage.kinds);
    if (singles.is_full()) return Rating{stage.tenths, false, stage.technique};
  }
  return std::nullopt;
}

/// Carries out the deduction, then the singles that cannot raise the rating. Returns whether that
/// solves the puzzle.
bool finish_by_singles(const Deduction& deduction, const Rating& rating, CandidateGrid& position,
                       BulkSingles& singles, const Grid& solution) {
  deduction.removals.remove_from(position);
  singles.load(position);
  if (deduction.placement) singles.fill(deduction.placement->cell);
  const bool naked_are_free = rating.tenths >= base_tenths(Technique::naked_single);
  singles.fill(naked_are_free ? Singles::naked : Singles::hidden);
  if (singles.is_full()) return true;
  for (const Cell cell : position.blanks() - singles.blanks()) position.place(cell, solution[cell]);
  return false;
}

/// Goes on from a position in which hidden singles are used up.
Rating rate_by_ladder(const CandidateGrid& start, BulkSingles& singles, const Grid& solution,
                      int ceiling) {
  Ladder ladder(standard_rungs(), start, {&solution}, Purpose::rating);
  Rating rating;
  while (true) {
    const Deduction deduction = ladder.climb(ceiling);
    raise_rating(rating, deduction);
    if (rating.tenths > ceiling) rating.is_lower_bound = true;
    if (rating.is_lower_bound) return rating;
    if (finish_by_singles(deduction, rating, ladder.position(), singles, solution)) return rating;
  }
}

}  // namespace

Rating rate(const Grid& puzzle, const Grid& solution, int ceiling) {
  BulkSingles singles(puzzle, solution);
  if (const auto rating = rate_by_hidden_singles(singles, ceiling)) return *rating;
  Grid digits = solution;
  for (const Cell cell : singles.blanks()) digits[cell] = kBlank;
  return rate_by_ladder(CandidateGrid(digits), singles, solution, ceiling);
}

Rating rate(const CandidateGrid& start, const Grid& solution, int ceiling) {
  BulkSingles singles(start.digits(), solution);
  singles.load(start);
  if (const auto rating = rate_by_hidden_singles(singles, ceiling)) return *rating;
  CandidateGrid rest = start;
  for (const Cell cell : start.blanks() - singles.blanks()) rest.place(cell, solution[cell]);
  return rate_by_ladder(rest, singles, solution, ceiling);
}

bool rates_within(const Grid& puzzle, const Grid& solution, RatingRange range) {
  const int ceiling = range.high >= kNoCeiling ? range.low - 1 : range.high;
  return range.holds(rate(puzzle, solution, ceiling));
}

std::optional<Step> next_step(const CandidateGrid& position, const Grid& solution) {
  if (position.is_full() || !find_mistakes(position, solution).empty()) return std::nullopt;
  Ladder ladder(standard_rungs(), position, {&solution}, Purpose::explaining);
  return make_step(ladder.climb(), position);
}

Explanation explain(const Grid& puzzle, const Grid& solution) {
  return explain(CandidateGrid(puzzle), solution);
}

Explanation explain(const CandidateGrid& start, const Grid& solution) {
  Explanation explanation;
  Ladder ladder(standard_rungs(), start, {&solution}, Purpose::explaining);
  while (!ladder.position().is_full()) {
    Deduction deduction = ladder.climb();
    raise_rating(explanation.rating, deduction);
    explanation.steps.push_back(make_step(std::move(deduction), ladder.position()));
    apply(explanation.steps.back(), ladder.position());
  }
  return explanation;
}

}  // namespace sudoku::internal
