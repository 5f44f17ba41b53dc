#pragma once

#include <optional>

#include "board/position.hpp"
#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

struct MarksRead {
  PencilMarks marks{};
  CellSet doubtful;
};

/// Reads the pencil marks of the cells that are blank in `digits`, each by its shape and, where the
/// grid keeps a place for each digit, by its place. The solution helps with marks that are unclear.
MarksRead read_marks(const Pyramid& pyramid, const Network& network, const Survey& survey,
                     const Grid& digits, const std::optional<Grid>& solution);

}  // namespace sudoku::internal::picture
