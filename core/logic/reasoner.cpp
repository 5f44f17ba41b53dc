#include "logic/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "logic/bulk_singles.hpp"
#include "logic/ladder.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

/// How many searches for dynamic chains a quick rating may take.
constexpr int kQuickBudget = 250;

constexpr Rating kUnrated{.to_first_placement = kNotReached, .first_step = kNotReached};

Ladder standard_ladder(const CandidateGrid& start, const Grid& solution, Purpose purpose,
                       Effort effort) {
  return {standard_rungs(effort),
          start,
          {&solution},
          purpose,
          effort == Effort::quick ? kQuickBudget : kNoBudget};
}

/// After a digit is taken from the solution, later steps say nothing about the puzzle.
void raise_rating(Rating& rating, const Deduction& deduction, int ceiling = kNoCeiling) {
  if (rating.is_lower_bound) return;
  const bool is_given = deduction.technique == Technique::from_solution;
  if (is_given || deduction.tenths > rating.tenths) rating.hardest = deduction.technique;
  rating.tenths = std::max(rating.tenths, deduction.tenths);
  rating.is_lower_bound = is_given || rating.tenths > ceiling;
  if (!rating.is_lower_bound && rating.first_step == kNotReached) rating.first_step = rating.tenths;
}

void note_placement(Rating& rating) {
  if (rating.is_lower_bound || rating.to_first_placement != kNotReached) return;
  rating.to_first_placement = rating.tenths;
}

/// Returns whether hidden singles are enough to settle the rating.
bool rate_by_hidden_singles(BulkSingles& singles, int ceiling, Rating& rating) {
  struct Stage {
    Singles kinds;
    Technique technique;
    int tenths = base_tenths(technique);
  };
  constexpr std::array<Stage, 3> kStages{
      {{Singles::last_values, Technique::last_value},
       {Singles::hidden_in_boxes, Technique::hidden_single},
       {Singles::hidden, Technique::hidden_single, kHiddenSingleInLineTenths}}};
  if (singles.is_full()) {
    rating = {};
    return true;
  }
  const BulkSingles::Bands before = singles.progress();
  for (const Stage& stage : kStages) {
    rating.tenths = stage.tenths;
    rating.hardest = stage.technique;
    rating.is_lower_bound = stage.tenths > ceiling;
    if (rating.is_lower_bound) return true;
    singles.fill(stage.kinds);
    if (rating.first_step == kNotReached && singles.progress() != before) {
      rating.first_step = rating.to_first_placement = stage.tenths;
    }
    if (singles.is_full()) return true;
  }
  return false;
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
  singles.store(position, solution);
  return false;
}

/// Goes on from a position in which hidden singles are used up.
Rating rate_by_ladder(Ladder&& ladder, BulkSingles& singles, const Grid& solution, int ceiling,
                      Rating rating) {
  const BulkSingles::Bands before = singles.progress();
  while (true) {
    const Deduction deduction = ladder.climb(ceiling);
    raise_rating(rating, deduction, ceiling);
    if (rating.is_lower_bound) return rating;
    const bool is_solved =
        finish_by_singles(deduction, rating, ladder.position(), singles, solution);
    if (singles.progress() != before) note_placement(rating);
    if (is_solved) return rating;
  }
}

}  // namespace

Rating rate(const Grid& puzzle, const Grid& solution, Effort effort, int ceiling) {
  BulkSingles singles(puzzle, solution);
  Rating rating = kUnrated;
  if (rate_by_hidden_singles(singles, ceiling, rating)) return rating;
  Grid digits = solution;
  for (const Cell cell : singles.blanks()) digits[cell] = kBlank;
  return rate_by_ladder(standard_ladder(CandidateGrid(digits), solution, Purpose::rating, effort),
                        singles, solution, ceiling, rating);
}

Rating rate(const CandidateGrid& start, const Grid& solution, Effort effort, int ceiling) {
  BulkSingles singles(start.digits(), solution);
  singles.load(start);
  Rating rating = kUnrated;
  if (rate_by_hidden_singles(singles, ceiling, rating)) return rating;
  CandidateGrid rest = start;
  singles.store(rest, solution);
  return rate_by_ladder(standard_ladder(rest, solution, Purpose::rating, effort), singles, solution,
                        ceiling, rating);
}

bool rates_within(const Grid& puzzle, const Grid& solution, RatingRange range) {
  const int ceiling = range.high >= kNoCeiling ? range.low - 1 : range.high;
  return range.holds(rate(puzzle, solution, Effort::quick, ceiling));
}

Explanation explain(const Grid& puzzle, const Grid& solution, Effort effort) {
  return explain(CandidateGrid(puzzle), solution, effort);
}

Explanation explain(const CandidateGrid& start, const Grid& solution, Effort effort) {
  Explanation explanation{start.is_full() ? Rating{} : kUnrated, {}};
  Ladder ladder = standard_ladder(start, solution, Purpose::explaining, effort);
  while (!ladder.position().is_full()) {
    Deduction deduction = ladder.climb();
    raise_rating(explanation.rating, deduction);
    if (deduction.placement) note_placement(explanation.rating);
    explanation.steps.push_back(make_step(std::move(deduction), ladder.position()));
    apply(explanation.steps.back(), ladder.position());
  }
  return explanation;
}

}  // namespace sudoku::internal
