#include <doctest/doctest.h>

#include "examples.hpp"
#include "text/write/boards.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// With a pause after every line, and the input left open.
Batch read_slowly(std::string_view text, Keep keep) {
  Reader reader(Take::puzzle, keep);
  Batch batch;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = text.find('\n') + 1;
    reader.feed(text.substr(0, size), batch);
    reader.flush(batch);
  }
  return batch;
}

std::string forum(const Position& position) {
  return board_text(position, BoardFormat::forum, "\n") + "\n";
}

}  // namespace

TEST_CASE("a pause does not cut a game in frames") {
  const std::string game = forum({grid_of(kPuzzle), Grid{5}});
  const std::string text = game + forum({grid_of(kOther)}) + game;
  const Batch whole = read_all(text);
  REQUIRE(whole.full_records.size() == 2);
  CHECK(read_slowly(text, Keep::positions) == whole);
  const Batch early = read_slowly(text, Keep::givens);
  CHECK(early.grids == whole.grids);
  CHECK(early.diagnostics.empty());
}

TEST_CASE("a pause does not cut nine rows of candidates") {
  std::string row;
  for (int cell = 0; cell < kSide; ++cell) row += "123456789";
  const std::string band = row + "\n" + row + "\n" + row + "\n\n";
  CHECK(read_slowly(band + band + band, Keep::givens) == read_all(band + band + band));
}

TEST_CASE("a plain puzzle is handed on at a pause") {
  std::string diagonal(kCells, '.');
  for (std::size_t digit = 0; digit < 9; ++digit)
    diagonal[10 * digit] = static_cast<char>('1' + digit);
  for (const std::string& puzzle : {kPuzzle, kSolution, diagonal}) {
    const std::vector<Grid> twice(2, grid_of(puzzle));
    for (const char* layout : {"course", "compact", "line", "ASCII borders", "JSON"}) {
      INFO(as(layout, puzzle));
      CHECK(read_slowly(as(layout, puzzle) + as(layout, puzzle), Keep::positions).grids == twice);
      CHECK(read_all(as(layout, puzzle) + as(layout, puzzle)).grids == twice);
    }
  }
  CHECK(read_slowly(forum({grid_of(kPuzzle)}) + forum({grid_of(kOther)}), Keep::givens)
            .grids.size() == 2);
}
