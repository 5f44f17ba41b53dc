// What Simple Sudoku copies of a game in progress: the puzzle, the board so far, and the
// candidates. Each is 13 lines in a frame with `*` at its corners, and empty lines come between
// them. Before the first move it leaves out the board, which makes it a puzzle and its pencil marks
// like any.

#include "read/formats/formats.hpp"
#include "read/loose/row.hpp"
#include "read/records.hpp"

namespace sudoku::internal::reading {
namespace {

/// An edge may have been joined to the row above it.
std::string_view before_edge(std::string_view text) { return text.substr(0, text.find("*--")); }

}  // namespace

std::size_t read_simple_sudoku(Lines lines, bool are_last, Finds& finds) {
  constexpr std::string_view kFrame = "*-----------*";
  constexpr std::size_t kMostLines = 48;
  if (trim(lines[0].text()) != kFrame) return 0;
  std::size_t size = 0;
  for (int edges = 0; edges < 6; ++size) {
    if (size == lines.size()) return are_last || size == kMostLines ? 0 : kNeedsMore;
    const std::string_view text = trim(lines[size].text());
    const std::string_view edge = text.substr(before_edge(text).size());
    if (!edge.empty() && (edge == kFrame) == (edges < 4)) {
      ++edges;
    } else if (edges % 2 == 0 && !text.empty()) {
      return 0;
    }
  }
  Rows rows;
  for (const Line& line : lines.first(size)) {
    if (classify(line, before_edge(line.text()), rows.emplace_back()) != LineKind::row)
      rows.pop_back();
  }
  if (rows.size() != std::size_t{3} * kSide) return 0;
  const Find puzzle = find_of_rows(RowSpan(rows).first(kSide));
  const Find board = find_of_rows(RowSpan(rows).subspan(kSide, kSide));
  if (!fills_in(puzzle, board)) return 0;
  // The board tells a digit that is placed from the last candidate of its cell.
  Position played{puzzle.position.givens, board.position.givens};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Row& row = rows[2 * kSide + row_of(cell)];
    if (row.width() != kSide || row.items()[column_of(cell)].is_text()) return 0;
    const Token& token = row.items()[column_of(cell)];
    played.marks[cell] = token.candidates | DigitSet::of(token.digit);
  }
  finds.push_back(find_of(puzzle.place, played));
  return size;
}

}  // namespace sudoku::internal::reading
