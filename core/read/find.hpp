#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/diagnostic.hpp"
#include "board/grid.hpp"
#include "read/line.hpp"
#include "read/roles.hpp"

namespace sudoku::internal::reading {

/// Something that looks like a grid, whole or not. Recognisers make these; Records decides which
/// of them are puzzles.
struct Find {
  TextPlace position;
  /// Has a meaning only without a fault.
  Grid grid{};
  std::optional<Diagnostic> fault{};
  /// A remark on how it was read.
  std::optional<Diagnostic> note{};
  Role role = Role::unknown;
  bool has_blanks = false;
  bool pencil_marks = false;
  /// One of a list of equals, so that a similar neighbour is a puzzle too.
  bool listed = false;
  /// Hardly like a grid, but where the puzzle should be. It counts only if nothing better does.
  bool faint = false;
};

using Finds = std::vector<Find>;

Diagnostic diagnostic_at(TextPlace position, DiagnosticCode code,
                         std::array<std::uint64_t, 3> values = {}, std::string quote = {});

/// Within about a row of 81.
constexpr bool is_near_whole(std::uint64_t cells) { return cells >= 70 && cells <= 92; }
/// The side of a Sudoku that people make, other than 9.
bool is_other_side(std::uint64_t side);
/// The fault of a list of cells that are not 81.
Diagnostic wrong_cell_count(TextPlace position, std::uint64_t cells);
/// For a field that is named as the puzzle but holds nothing like one.
Find missing_puzzle(const Line& line, std::string_view field);

}  // namespace sudoku::internal::reading
