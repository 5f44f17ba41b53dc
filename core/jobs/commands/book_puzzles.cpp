#include "jobs/commands/book_puzzles.hpp"

#include <algorithm>
#include <utility>

#include "jobs/variants/verdicts.hpp"
#include "text/write/boards.hpp"
#include "variant/logic/grader.hpp"

namespace sudoku::internal::book {
namespace {

variant::Level level_in_book(const variant::Digits& givens, const Rating& rating) {
  const auto count = kCells - std::count(givens.begin(), givens.end(), kBlank);
  if (level_of(rating) == Level::easy && count >= variant::fewest_beginner_givens(kSide) &&
      variant::Grader(variant::Rules{}).grade(givens).level == variant::Level::beginner) {
    return variant::Level::beginner;
  }
  return static_cast<variant::Level>(static_cast<int>(level_of(rating)) + 1);
}

Examined examine_classic(const Position& position, Outcome outcome, const Grid& solution) {
  Puzzle puzzle{0, with_rules(position)};
  if (outcome == Outcome::one) {
    puzzle.solution.assign(solution.begin(), solution.end());
    puzzle.rating = position.marks_are_puzzle
                        ? rate(puzzle_candidates(position), solution, Effort::quick)
                        : rate(position.givens, solution, Effort::quick);
    puzzle.level = level_in_book(puzzle.position.givens, *puzzle.rating);
  }
  return {std::move(puzzle), outcome};
}

/// A puzzle that the budget does not settle counts as having several solutions.
Examined examine_variant(const variant::Position& position, variant::Budget& budget) {
  auto [count, first] =
      variant::Solver(position.rules).count(variant::marks_of(position.givens), 2, budget);
  Examined examined{{0, position}, outcome_of(position, budget.has_stopped() ? 2 : count)};
  if (examined.outcome == Outcome::one) {
    examined.puzzle.solution = std::move(first);
    examined.puzzle.level = variant::Grader(position.rules).grade(position.givens).level;
  }
  return examined;
}

/// Returns whether it had any.
bool drop_progress(variant::Position& position) {
  const auto has_any = [](const auto& values) {
    return std::any_of(values.begin(), values.end(), [](auto value) { return value != 0; });
  };
  const bool had_any = has_any(position.entries) || has_any(position.marks);
  position = {std::move(position.rules), std::move(position.givens)};
  return had_any;
}

}  // namespace

std::vector<Examined> examine(Piece& piece, const Design& design) {
  const Batch& batch = piece.batch;
  const Outcomes found = batch.variants.empty() ? find_outcomes(batch, piece.set) : Outcomes{};
  std::vector<Examined> all;
  for (std::size_t k = 0; k < batch.grids.size(); ++k) {
    bool keeps_marks = design.shows_games;
    if (const VariantRecord* const other = variant_at(batch, k)) {
      // A game's sheet needs no solution, so nobody should wait long for one.
      variant::Budget budget =
          design.shows_games ? budget_for(piece, kShortSearch) : budget_for(piece);
      all.push_back(examine_variant(other->position, budget));
      if (!design.shows_games && has_given_up(budget, piece, design.language)) return {};
    } else {
      const Position position = Puzzles(batch)[k];
      all.push_back(examine_classic(position, found.outcomes[k], found.solutions[k]));
      keeps_marks = keeps_marks || position.marks_are_puzzle;
    }
    all.back().puzzle.number = batch.numbers[k];
    if (!keeps_marks && drop_progress(all.back().puzzle.position)) ++piece.tally.stripped;
  }
  return all;
}

}  // namespace sudoku::internal::book
