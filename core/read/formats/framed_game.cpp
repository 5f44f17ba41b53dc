// What Simple Sudoku and HoDoKu copy of a game in progress: the puzzle, the board so far, and the
// candidates, each in a frame, with empty lines between them. Before the first move, Simple Sudoku
// leaves out the board.

#include "read/formats/formats.hpp"
#include "read/loose/row.hpp"
#include "read/records.hpp"

namespace sudoku::internal::reading {
namespace {

/// With the empty lines before it.
constexpr std::size_t kMostFrameLines = 20;
constexpr std::string_view kSimpleSudokuTop = "*-----------*";
constexpr std::string_view kHodokuTop = ".---------.---------.---------.";

/// The top or bottom of a frame, which may have been joined to the row above it; else empty.
std::string_view edge_in(std::string_view text) {
  text = trim(text);
  if (text.starts_with(".--") || text.starts_with("'--")) return text;
  const std::size_t corner = text.ends_with('*')    ? text.find("*--")
                             : text.ends_with('\'') ? text.find("'--")
                                                    : text.size();
  return text.substr(std::min(corner, text.size()));
}

/// Takes the next frame, and the empty lines before it, off `lines`. Without a whole one it gives
/// none, and takes all the lines if they could still become one.
Lines take_frame(Lines& lines) {
  std::size_t top = 0;
  while (top < lines.size() && trim(lines[top].text()).empty()) ++top;
  std::size_t end = top + 1;
  while (end < lines.size() && edge_in(lines[end].text()).empty() &&
         (lines[end].has(kBar | kPlus) || lines[end].text().empty())) {
    ++end;
  }
  if (end > kMostFrameLines || (top < lines.size() && edge_in(lines[top].text()).empty()))
    return {};
  if (end >= lines.size()) return lines = {};
  if (edge_in(lines[end].text()).empty()) return {};
  return std::exchange(lines, lines.subspan(end + 1)).subspan(top, end + 1 - top);
}

/// Spares a file of plain puzzles from having each read three times: where two frames are drawn
/// alike, the text shows that the second is another puzzle.
bool drops_a_given(Lines puzzle, Lines board) {
  for (std::size_t index = 0; index < puzzle.size() && puzzle.size() == board.size(); ++index) {
    const std::string_view before = puzzle[index].text();
    const std::string_view after = board[index].text();
    for (std::size_t at = 0; at < before.size() && before.size() == after.size(); ++at) {
      if (is(before[at], kGiven) && (after[at] == '.' || after[at] == '0')) return true;
    }
  }
  return false;
}

/// Nine, or none.
Rows rows_in(Lines frame) {
  Rows rows;
  for (const Line& line : frame) {
    const std::string_view text =
        line.text().substr(0, offset_in(line.text(), edge_in(line.text())));
    if (classify(line, text, rows.emplace_back()) != LineKind::row) rows.pop_back();
  }
  return rows.size() == kSide ? rows : Rows{};
}

/// The board tells a digit that is placed from the last candidate of its cell.
bool add_marks(const Rows& rows, bool may_have_blanks, Position& played) {
  for (Cell cell = 0; cell < kCells && !rows.empty(); ++cell) {
    const Row& row = rows[row_of(cell)];
    if (row.width() != kSide) return false;
    const Token& token = row.items()[column_of(cell)];
    played.marks[cell] = marks_in(token);
    if (played.marks[cell].empty() && (token.is_text() || !may_have_blanks)) return false;
  }
  return !rows.empty();
}

}  // namespace

std::optional<Find> framed_puzzle(Lines lines) {
  const Rows rows = rows_in(take_frame(lines));
  return rows.empty() ? std::nullopt : std::optional(find_of_rows(rows));
}

std::size_t read_framed_game(Lines lines, bool are_last, Finds& finds) {
  const std::string_view top = trim(lines[0].text());
  if (top != kSimpleSudokuTop && top != kHodokuTop) return 0;
  // Nothing is decided in the midst of a frame.
  const bool is_in_frame =
      trim(lines.back().text()).starts_with('|') && edge_in(lines.back().text()).empty();
  if (is_in_frame && !are_last && lines.size() < 3 * kMostFrameLines) return kNeedsMore;
  Lines rest = lines;
  std::array<Lines, 3> frames;
  std::size_t size = 0;
  while (size < frames.size() && !(frames[size] = take_frame(rest)).empty()) {
    // The bottom of one frame is no top of another.
    if (frames[size++].size() < kSide) return 0;
  }
  const std::size_t unsure = size < frames.size() && rest.empty() && !are_last ? kNeedsMore : 0;
  // Rows are read only when a frame has just ended, or nothing more will come.
  const bool has_ended = size > 0 && &frames[size - 1].back() == &lines.back();
  if (size < 2 || (unsure != 0 && !has_ended)) return unsure;

  if (drops_a_given(frames[0], frames[1])) return 0;
  std::optional<Find> puzzle = framed_puzzle(lines);
  const Rows second = rows_in(frames[1]);
  if (!puzzle || second.empty()) return 0;
  const Find board = find_of_rows(second);
  if (!fills_in(*puzzle, board)) return 0;
  if (board.caption == Caption::candidates) {
    add_progress(board, *puzzle);
    size = 2;
  } else {
    if (size == 2) return unsure;
    const bool is_wider = trim(frames[2][0].text()).size() > top.size();
    Position played{puzzle->position.givens, board.position.givens};
    if (!is_wider && top == kSimpleSudokuTop) return 0;
    if (!add_marks(rows_in(frames[2]), is_wider, played)) return 0;
    puzzle = find_of(puzzle->place, played);
  }
  finds.push_back(*puzzle);
  return static_cast<std::size_t>(&frames[size - 1].back() + 1 - lines.data());
}

}  // namespace sudoku::internal::reading
