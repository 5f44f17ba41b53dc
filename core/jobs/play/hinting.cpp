#include "jobs/play/hinting.hpp"

#include <algorithm>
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

template <typename Find>
VariantHint advise(const variant::Position& position, const variant::Verdict& verdict, Notes notes,
                   const Find& find) {
  const bool is_sparse = are_sparse(position, notes);
  VariantHint hint{
      HintKind::improper, verdict.outcome, variant::CandidateBoard(position, !is_sparse), {}, {},
      is_sparse};
  if (hint.outcome != Outcome::one) return hint;

  variant::CellList wrong_marks;
  for (Cell cell = 0; cell < position.rules.cells(); ++cell) {
    const Digit digit = hint.board.digits()[cell];
    const Digit right = verdict.solution[cell];
    if (digit == right || (hint.board.candidates(cell) & variant::mask_of(right)) != 0) continue;
    (digit != kBlank ? hint.cells : wrong_marks).push_back(cell);
  }
  if (!hint.cells.empty()) {
    hint.kind = HintKind::wrong_entries;
  } else if (!wrong_marks.empty()) {
    hint.kind = HintKind::wrong_marks;
    hint.cells = std::move(wrong_marks);
  } else if (hint.board.is_full()) {
    hint.kind = HintKind::solved;
  } else {
    hint.steps = find(hint.board);
    hint.kind = hint.steps.empty() ? HintKind::no_step : HintKind::step;
  }
  return hint;
}

}  // namespace

std::span<const Technique> hint_techniques() {
  static const std::vector<Technique> all = [] {
    std::vector<Technique> list(player_techniques().begin(), player_techniques().end());
    for (const Technique technique : variant::techniques()) {
      if (std::count(list.begin(), list.end(), technique) == 0) list.push_back(technique);
    }
    return list;
  }();
  return all;
}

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

VariantHint hint_for(const variant::Position& position, const variant::Verdict& verdict,
                     Notes notes, const HintQuery& query) {
  return advise(position, verdict, notes, [&](const variant::CandidateBoard& board) {
    return find_hints(board, verdict.solution, query);
  });
}

VariantHint walk_for(const variant::Position& position, const variant::Verdict& verdict,
                     Notes notes) {
  return advise(position, verdict, notes, [&](const variant::CandidateBoard& board) {
    return walk(board, verdict.solution);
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
