#include "read/formats/libresudoku.hpp"

#include <algorithm>
#include <utility>

#include "read/limits.hpp"
#include "read/variants/finds.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr const char* kLibreSudoku = "LibreSudoku";

Find find_of_board(const Line& line, std::string_view cells) {
  const int size = variant::size_with(cells.size());
  if (size == 0 || size == kSide) return find_of_word(line, cells);
  return find_of(line.place(cells), variant::read_cells({size}, cells));
}

Find find_of_listed_notes(TextPlace place, std::string_view notes, int size) {
  constexpr int kBase = 13;
  std::vector<variant::DigitMask> marks(static_cast<std::size_t>(size) * size);
  while (!notes.empty()) {
    const int row = number_in(take_field(notes, ','), kBase);
    const int column = number_in(take_field(notes, ','), kBase);
    const int digit = number_in(take_field(notes, ';'), kBase);
    if (std::min({row, column, digit - 1}) < 0 || std::max({row, column, digit - 1}) >= size) {
      return bad_format(place, kLibreSudoku);
    }
    marks[row * size + column] |= 1U << (digit - 1);
  }
  return find_of_notes(place, size, std::move(marks));
}

/// The cages are JSON in a string: a list of `sum` and `cells`, each with `row` and `col`.
Find with_listed_cages(Find puzzle, std::string_view json) {
  variant::Rules rules{puzzle.size()};
  int row = -1;
  for (std::size_t at = 0; at < json.size();) {
    const std::string_view key = next_word(json, at, kSeparator);
    if (key != "sum" && key != "row" && key != "col") continue;
    const int number = number_in(next_word(json, at, kSeparator));
    if (key == "sum") {
      rules.cages.push_back({number, {}});
    } else if (rules.cages.empty() || number < 0 || number >= rules.size ||
               (key == "col" && row < 0)) {
      puzzle.remark = bad_format(puzzle.place, kLibreSudoku).remark;
      return puzzle;
    } else if (key == "row") {
      row = number;
    } else {
      rules.cages.back().cells.push_back(std::exchange(row, -1) * rules.size + number);
    }
  }
  if (!rules.cages.empty() && puzzle.says(DiagnosticCode::rule_missing)) puzzle.remark.reset();
  return with_rules(std::move(puzzle), rules);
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
  const bool has_cages = section == "boards" && key == "killerCages" && value.starts_with('[');
  if (!is_puzzle && !is_killer && !has_cages && !is_game && key != "solvedBoard")
    return key == "killerCages";
  const auto board = std::find_if(boards_.rbegin(), boards_.rend(),
                                  [this](const auto& each) { return each.first == uid_; });
  if (board == boards_.rend()) {
    records.add(passed_over(line.place(value)));
  } else if (has_cages) {
    board->second.front() = with_listed_cages(board->second.front(), value);
  } else if (is_killer) {
    Find& puzzle = board->second.front();
    if (puzzle.is_faulty() || (puzzle.other && !puzzle.other->rules.cages.empty())) return true;
    puzzle.remark = diagnostic_at(puzzle.place, DiagnosticCode::rule_missing, {}, "killer");
  } else if (is_puzzle || (!value.empty() && board->second.size() < 4)) {
    Find& find = board->second.emplace_back(
        value.empty()    ? missing_puzzle(line, value)
        : key == "notes" ? find_of_listed_notes(line.place(value), value, board->second[0].size())
                         : find_of_board(line, value));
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
