#pragma once

#include <cstdint>
#include <optional>

#include "board/cell_set.hpp"
#include "logic/candidate_grid.hpp"
#include "logic/step.hpp"

// What a board that someone plays on asks of the core. Any grids may be given.
namespace sudoku::internal {

struct Overview {
  /// With every candidate that no peer rules out.
  CandidateGrid board;
  CellSet clashing;
  bool solved = false;
};

Overview overview_of(const Grid& entries);

enum class HintKind : std::uint8_t { improper, wrong_entries, wrong_marks, solved, step };

struct Hint {
  HintKind kind = HintKind::improper;
  /// The player's board, as the hint takes it.
  CandidateGrid board;
  /// For the two kinds of mistake.
  CellSet cells{};
  /// For HintKind::step.
  std::optional<Step> step{};
};

/// Mistakes come before steps. The givens win over `entries`, and a blank with no marks counts as
/// holding all its candidates. The entries and notes of `puzzle` itself play no part.
Hint hint_for(const Position& puzzle, const Grid& entries, const PencilMarks& marks);

}  // namespace sudoku::internal
