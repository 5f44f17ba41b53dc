#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/cell_set.hpp"
#include "logic/candidate_grid.hpp"
#include "logic/step.hpp"

// What a board that someone plays on asks of the core. Any grids may be given.
namespace sudoku::internal {

struct Survey {
  /// With every candidate that no peer rules out.
  CandidateGrid position;
  CellSet clashing;
  bool solved = false;
};

Survey survey(const Grid& entries);

enum class HintKind : std::uint8_t { improper, wrong_entries, wrong_marks, solved, step };

/// "wrong-entries".
std::string_view name_of(HintKind kind);

struct Hint {
  HintKind kind = HintKind::improper;
  /// The player's position, as the hint takes it.
  CandidateGrid position;
  /// For the two kinds of mistake.
  CellSet cells{};
  /// For HintKind::step.
  std::optional<Step> step{};
};

/// Mistakes come before steps. The givens win over `entries`, and a blank with no marks counts as
/// holding all its candidates.
Hint hint_for(const Grid& puzzle, const Grid& entries, const PencilMarks& marks);

/// The position that each step starts from.
std::vector<CandidateGrid> positions_before(const Grid& puzzle, const std::vector<Step>& steps);

}  // namespace sudoku::internal
