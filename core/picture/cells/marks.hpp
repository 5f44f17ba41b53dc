#pragma once

#include "board/position.hpp"
#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

struct MarksRead {
  PencilMarks marks{};
  CellSet doubtful;
};

/// Reads the pencil marks of the cells that are blank in `digits`, each by its shape or, where the
/// grid keeps a place for each digit, by its place. In a photo only the latter can be trusted.
MarksRead read_marks(const Pyramid& pyramid, const Network& network, const Survey& survey,
                     const Grid& digits);

}  // namespace sudoku::internal::picture
