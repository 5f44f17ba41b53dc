#include "read/formats/libresudoku.hpp"

#include <algorithm>

#include "read/limits.hpp"
#include "read/loose/tokens.hpp"

namespace sudoku::internal::reading {
namespace {

Find find_of_notes(TextPlace place, std::string_view notes) {
  Find find{place};
  while (!notes.empty()) {
    const int row = number_in(take_field(notes, ','));
    const int column = number_in(take_field(notes, ','));
    const int digit = number_in(take_field(notes, ';'));
    if (std::min({row, column, digit - 1}) < 0 || std::max({row, column, digit - 1}) >= kSide) {
      return bad_format(place, "LibreSudoku");
    }
    find.position.marks[cell_at(row, column)].insert(static_cast<Digit>(digit));
  }
  return find;
}

}  // namespace

bool LibreSudoku::read(const Line& line, std::string_view section, std::string_view key,
                       std::string_view value, Records& records) {
  is_backup_ |= key == "appVersionName";
  if (!is_backup_) return false;
  if (key == "uid") uid_ = number_in(value);
  const bool is_puzzle = key == "initialBoard";
  if (is_puzzle && boards_.size() == kMaxHeldFinds) finish(records);
  is_backup_ = true;
  if (is_puzzle) boards_.emplace_back(uid_, Finds{});
  const bool is_killer = section == "boards" && key == "type" && value.starts_with("Killer");
  const bool is_game = key == "currentBoard" || key == "notes";
  if (!is_puzzle && !is_killer && !is_game && key != "solvedBoard") return key == "killerCages";
  const auto board = std::find_if(boards_.rbegin(), boards_.rend(),
                                  [this](const auto& each) { return each.first == uid_; });
  if (board == boards_.rend()) {
    records.add(passed_over(line.place(value)));
  } else if (is_killer) {
    Find& puzzle = board->second.front();
    puzzle.remark = diagnostic_at(puzzle.place, DiagnosticCode::other_rules);
  } else if (is_puzzle || (!value.empty() && board->second.size() < 4)) {
    Find& find =
        board->second.emplace_back(value.empty()    ? missing_puzzle(line, value)
                                   : key == "notes" ? find_of_notes(line.place(value), value)
                                                    : find_of_word(line, value));
    find.caption = is_puzzle ? Caption::puzzle : is_game ? Caption::progress : Caption::solution;
  }
  return true;
}

void LibreSudoku::finish(Records& records) {
  for (auto& board : boards_) {
    records.release();
    records.expect(Caption::none);
    records.hold();
    records.add(board.second);
  }
  boards_.clear();
  is_backup_ = false;
}

}  // namespace sudoku::internal::reading
