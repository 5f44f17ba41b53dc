#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jobs/play/notes.hpp"
#include "jobs/reasoning.hpp"
#include "logic/player/hints.hpp"
#include "logic/player/player_ladder.hpp"
#include "variant/logic/hints.hpp"
#include "variant/solve/verdict.hpp"

// Steps from where a player stands. Any grids may be given.
namespace sudoku::internal {

enum class LadderKind : std::uint8_t { standard, player };

enum class HintKind : std::uint8_t { improper, wrong_entries, wrong_marks, solved, step, no_step };

/// Mistakes come before steps.
template <typename Board, typename Cells, typename AnyStep>
struct HintOn {
  HintKind kind = HintKind::improper;
  /// The puzzle's verdict, which is `one` unless the kind is `improper`.
  Outcome outcome = Outcome::none;
  /// The player's board, as the hint takes it.
  Board board;
  /// For the two kinds of mistake.
  Cells cells{};
  /// For HintKind::step.
  std::vector<AnyStep> steps{};
  /// The game has marks, which were not taken as complete and so played no part.
  bool sparse_notes = false;
};

using Hint = HintOn<CandidateGrid, CellSet, Step>;
using VariantHint = HintOn<variant::CandidateBoard, variant::CellList, variant::Step>;

/// The techniques that a hint can be asked for: the player's, then those of other rules.
std::span<const Technique> hint_techniques();

/// A game on a puzzle, whose own entries and notes play no part.
struct Game {
  Position puzzle;
  /// The givens win over these.
  Grid entries{};
  /// A blank with none counts as holding all its candidates.
  PencilMarks marks{};
  Notes notes = Notes::automatic;
};

/// The game that a position holds. Candidates alone that lack a right digit are a player's marks.
Game game_of(const Position& position, Notes notes = Notes::automatic);

/// By the player's ladder. Each step holds on the board as it is.
Hint hint_for(const Game& game, const HintQuery& query = {},
              InstructionSet set = best_instruction_set());
/// The steps from the board to the solution, each after the one before.
Hint walk_for(const Game& game, LadderKind ladder);

// The same for other rules. The verdict is on the position's givens.
VariantHint hint_for(const variant::Position& position, const variant::Verdict& verdict,
                     Notes notes, const HintQuery& query = {});
VariantHint walk_for(const variant::Position& position, const variant::Verdict& verdict,
                     Notes notes);

/// As explain_puzzle, with the standard rating but the steps of the player's ladder.
Explained explain_for_player(const Position& puzzle, Effort effort = Effort::exact,
                             InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
