#include "jobs/reasoning.hpp"

namespace sudoku::internal {

std::vector<Rated> rate_puzzles(Puzzles puzzles, Effort effort, InstructionSet set,
                                std::span<const std::optional<Rated>> recalled,
                                const std::function<bool()>& goes_on) {
  constexpr int kSlowTenths = 65;
  const auto [outcomes, solutions] = find_outcomes(puzzles, set);
  std::vector<Rated> rated(puzzles.size());
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (const auto earlier = k < recalled.size() ? recalled[k] : std::nullopt) {
      rated[k] = *earlier;
      continue;
    }
    rated[k].outcome = outcomes[k];
    if (outcomes[k] != Outcome::one) continue;
    const Position puzzle = puzzles[k];
    rated[k].rating = puzzle.marks_are_puzzle
                          ? rate(puzzle_candidates(puzzle), solutions[k], effort)
                          : rate(puzzle.givens, solutions[k], effort);
    if (goes_on && rated[k].rating.tenths >= kSlowTenths && !goes_on()) {
      rated.resize(k + 1);
      break;
    }
  }
  return rated;
}

std::optional<Rating> rating_of(const Position& puzzle, Effort effort) {
  const Rated rated = rate_puzzles(batch_of(puzzle), effort).front();
  return rated.outcome == Outcome::one ? std::optional(rated.rating) : std::nullopt;
}

Explained explain_puzzle(const Position& puzzle, Effort effort, InstructionSet set) {
  const auto [outcomes, solutions] = find_outcomes(batch_of(puzzle), set);
  if (outcomes[0] != Outcome::one) return {outcomes[0]};
  return {Outcome::one, solutions[0], explain(puzzle_candidates(puzzle), solutions[0], effort)};
}

std::vector<CandidateGrid> boards_before(const Position& puzzle, const std::vector<Step>& steps) {
  std::vector<CandidateGrid> boards;
  boards.reserve(steps.size());
  CandidateGrid board = puzzle_candidates(puzzle);
  for (const Step& step : steps) {
    boards.push_back(board);
    apply(step, board);
  }
  return boards;
}

}  // namespace sudoku::internal
