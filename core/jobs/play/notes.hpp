#pragma once

#include <cstdint>

#include "board/position.hpp"
#include "variant/board/rules.hpp"

// Whether a player's pencil marks list all that their cells can be, or only some places of a digit.
namespace sudoku::internal {

/// `automatic` leaves it to are_sparse.
enum class Notes : std::uint8_t { automatic, complete, partial };

/// Whether there are marks, and they must not narrow the candidates of their cells.
bool are_sparse(const Grid& digits, const PencilMarks& marks, Notes notes = Notes::automatic);
bool are_sparse(const variant::Position& position, Notes notes = Notes::automatic);

inline bool has_sparse_notes(const Position& position) {
  return !position.marks_are_puzzle && are_sparse(position.digits(), position.marks);
}

}  // namespace sudoku::internal
