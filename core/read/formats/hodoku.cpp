// HoDoKu's library line, from the head of its reglib-1.3.txt:
//   :TECHNIQUE:DIGITS:BOARD:DELETED:ELIMINATIONS:PLACEMENTS:EXTRA
// In BOARD, `+5` is the player's 5. DELETED lists candidates as digit, row and column: `512 713`.
// People also post it from BOARD on.

#include "board/units.hpp"
#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {
namespace {

/// Takes `TECHNIQUE:DIGITS:` off the text, if it begins so after a colon.
bool take_technique(std::string_view before, std::string_view& text) {
  if (!before.ends_with(':') || text.size() < 5 || !only(text.substr(0, 4), kNumeral)) return false;
  if (before.size() > 1 && !is(before[before.size() - 2], kSeparator)) return false;
  // The code of a Siamese fish has a fifth digit.
  const char after_code = text[text.size() > 5 && is(text[4], kNumeral) ? 5 : 4];
  if (after_code != ':' && after_code != '-') return false;
  return take_field(text, ':').size() <= kSide && take_field(text, ':').size() <= kSide;
}

/// The size of the BOARD that begins the text, if its entries show it to be one; else 0.
std::size_t size_of_played_board(std::string_view text) {
  const std::string_view board = text.substr(0, skip(text, 0, kCellSymbol | kPlus));
  if (board.size() <= kCells || count(board, kCellSymbol) != kCells) return 0;
  for (std::size_t at = 0; at < board.size(); ++at) {
    if (board[at] == '+' && !has(board.substr(at + 1, 1), kGiven)) return 0;
  }
  return board.size();
}

}  // namespace

std::size_t read_hodoku(const Line& line, std::string_view before, std::string_view text,
                        Finds& finds) {
  // With all 729 candidates deleted.
  constexpr std::size_t kLongest = 3200;
  std::string_view rest = text.substr(0, kLongest);
  if (const std::size_t size = line.has(kPlus) ? size_of_played_board(rest) : 0) {
    if (!rest.substr(size).starts_with(':')) rest = rest.substr(0, size);
  } else if (!take_technique(before, rest)) {
    return 0;
  }
  rest = rest.substr(0, rest.find_first_of("\"\t,#"));
  const std::string_view board = trim(take_field(rest, ':'));
  Tokens cells;
  Position position;
  for (std::size_t at = 0; at < board.size(); ++at) {
    const bool is_entry = board[at] == '+' && has(board.substr(at + 1, 1), kGiven);
    if (is_entry && cells.width() < kCells) {
      position.entries[cells.width()] = static_cast<Digit>(board[at + 1] - '0');
    }
    cells.add(line, board.substr(is_entry ? ++at : at, 1));
  }
  Find find = board.empty() ? missing_puzzle(line, board) : find_of_list(cells, cells.width());
  const Grid digits = find.position.givens;
  const std::string_view deleted = trim(take_field(rest, ':'));
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.entries[cell] == kBlank) position.givens[cell] = digits[cell];
    if (deleted.empty()) continue;
    position.marks[cell] = DigitSet::all();
    for (const Cell peer : kPeers[cell]) position.marks[cell].erase(digits[peer]);
  }
  for (std::size_t at = 0; at < deleted.size() && !find.remark;) {
    const std::string_view gone = next_word(deleted, at, kSpace);
    if (gone.size() == 3 && only(gone, kGiven)) {
      position.marks[cell_at(gone[1] - '1', gone[2] - '1')].erase(
          static_cast<Digit>(gone[0] - '0'));
    } else {
      find = bad_format(line.place(gone), "HoDoKu");
    }
  }
  finds.push_back(find.remark ? find : find_of_game(find.place, position));
  return offset_in(text, rest);
}

}  // namespace sudoku::internal::reading
