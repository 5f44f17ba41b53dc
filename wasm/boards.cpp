// A position as text for other programs.
#include "jobs/boards.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"

namespace sudoku::internal {
namespace {

val board_texts_js(const val& puzzle) {
  const Position position = position_from(puzzle);
  return object_of({{"hodoku", to_js(board_text(position, BoardFormat::hodoku, "\n"))},
                    {"forum", to_js(board_text(position, BoardFormat::forum, "\n"))}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(boards) { emscripten::function("boardTexts", &board_texts_js); }

}  // namespace sudoku::internal
