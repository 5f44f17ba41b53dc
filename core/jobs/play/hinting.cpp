#include "jobs/play/hinting.hpp"

#include <utility>

namespace sudoku::internal {
namespace {

/// The board, and whether it leaves out the game's marks.
std::pair<CandidateGrid, bool> board_of(Game game) {
  const Position& puzzle = game.puzzle;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle.givens[cell] != kBlank) game.entries[cell] = puzzle.givens[cell];
  }
  const bool is_sparse = are_sparse(game.entries, game.marks, game.notes);
  if (is_sparse) game.marks = {};
  for (Cell cell = 0; puzzle.marks_are_puzzle && cell < kCells; ++cell) {
    // A cell whose marks are all outside the puzzle's keeps them, so that they show as a mistake.
    DigitSet& marks = game.marks[cell];
    const DigitSet both = marks & puzzle.marks[cell];
    if (marks.empty()) marks = puzzle.marks[cell];
    if (!both.empty()) marks = both;
  }
  return {{game.entries, game.marks}, is_sparse};
}

/// Asks `find(board, background)` for steps, unless something else must be said first.
template <typename Find>
Hint advise(const Game& game, InstructionSet set, const Find& find) {
  const auto [outcomes, solutions] = find_outcomes(batch_of(game.puzzle), set);
  const auto [board, is_sparse] = board_of(game);
  Hint hint{HintKind::improper, outcomes[0], board, {}, {}, is_sparse};
  if (hint.outcome != Outcome::one) return hint;

  const Mistakes mistakes = find_mistakes(hint.board, solutions[0]);
  if (!mistakes.empty()) {
    hint.kind = mistakes.wrong_digits.empty() ? HintKind::wrong_marks : HintKind::wrong_entries;
    hint.cells = mistakes.wrong_digits | mistakes.wrong_marks;
  } else if (hint.board.is_full()) {
    hint.kind = HintKind::solved;
  } else {
    const CandidateGrid start = puzzle_candidates(game.puzzle);
    hint.steps = find(hint.board, Background{solutions.data(), &start});
    hint.kind = hint.steps.empty() ? HintKind::no_step : HintKind::step;
  }
  return hint;
}

}  // namespace

Game game_of(const Position& position, Notes notes) {
  Game game{position, position.entries, position.marks, notes};
  if (!position.marks_are_puzzle) return game;
  if (!only_solution(position) && only_solution({position.givens})) {
    game.puzzle.marks_are_puzzle = false;
  } else {
    game.marks = {};
  }
  return game;
}

Hint hint_for(const Game& game, const HintQuery& query, InstructionSet set) {
  return advise(game, set, [&query](const CandidateGrid& board, Background background) {
    return find_hints(board, background, query);
  });
}

Hint walk_for(const Game& game, LadderKind ladder) {
  return advise(game, best_instruction_set(),
                [ladder](const CandidateGrid& board, Background background) {
                  if (ladder == LadderKind::player) return walk_as_player(board, background);
                  return explain(board, *background.solution).steps;
                });
}

Explained explain_for_player(const Position& puzzle, Effort effort, InstructionSet set) {
  const auto [outcomes, solutions] = find_outcomes(batch_of(puzzle), set);
  if (outcomes[0] != Outcome::one) return {outcomes[0]};
  const CandidateGrid start = puzzle_candidates(puzzle);
  return {Outcome::one,
          solutions[0],
          {rate(start, solutions[0], effort),
           walk_as_player(start, {solutions.data(), &start}, effort)}};
}

}  // namespace sudoku::internal
