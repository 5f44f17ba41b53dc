// Candidates alone, as Sukaku Explainer and tdoku write them: nine characters a cell, in which the
// digit d is in place d or else a dot or 0 is. The 729 are in one line, or in nine, with or without
// spaces between the cells. Or they are 81 ascending lists, with one comma or space between them.

#include <algorithm>

#include "read/formats/formats.hpp"
#include "read/loose/row.hpp"

namespace sudoku::internal::reading {
namespace {

/// Takes cells of nine characters off the text, with any spaces or bars between them.
void take_cells(std::string_view& text, std::vector<DigitSet>& cells) {
  while (text.size() >= kSide) {
    DigitSet digits;
    for (Digit digit = 1; digit <= kSide; ++digit) {
      const char symbol = text[digit - 1U];
      if (symbol == '0' + digit) digits.insert(digit);
      if (symbol != '0' + digit && symbol != '.' && symbol != '0') return;
    }
    if (digits.empty()) return;
    cells.push_back(digits);
    text.remove_prefix(skip(text, kSide, kSpace | kBar));
  }
}

/// Takes ascending lists off the text, while the same delimiter comes between them.
void take_lists(std::string_view& text, std::vector<DigitSet>& cells) {
  const std::string_view delimiter = text.substr(skip(text, 0, kGiven), 1);
  for (bool goes_on = has(delimiter, kSpace | kComma); goes_on;) {
    const std::string_view list = text.substr(0, seek(text, 0, kSeparator));
    if (list.empty() || list.size() > kSide || !only(list, kGiven)) return;
    if (!std::is_sorted(list.begin(), list.end())) return;
    DigitSet& digits = cells.emplace_back();
    for (const char symbol : list) digits.insert(static_cast<Digit>(symbol - '0'));
    goes_on = text.substr(list.size()).starts_with(delimiter);
    text.remove_prefix(goes_on ? skip(text, list.size() + 1, kSpace) : list.size());
  }
}

bool has_open_cell(const std::vector<DigitSet>& cells) {
  return std::any_of(cells.begin(), cells.end(), [](DigitSet digits) { return digits.size() > 1; });
}

Find find_of_cells(TextPlace place, const std::vector<DigitSet>& cells) {
  if (cells.size() != kCells) return bad_format(place, "Sukaku");
  PencilMarks candidates;
  std::copy(cells.begin(), cells.end(), candidates.begin());
  return find_of_candidates(place, candidates);
}

}  // namespace

std::size_t read_candidates(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  // With a space after each delimiter, 81 cells of nine and one more are shorter than this.
  constexpr std::size_t kLongest = std::size_t{12} * kCells;
  if (text.size() < std::size_t{2} * kCells) return 0;
  // In the midst of a list, its start has been tried already.
  const std::string_view end = tail(before, kSide + 3);
  const std::string_view delimiter = text.substr(seek(text, 0, kSeparator), 1);
  if (before.size() > kWidestRow && only(end, kCellSymbol | kSpace | kComma) &&
      !delimiter.empty() && tail(end, 2).find(delimiter) < 2 &&
      has(end.substr(0, kSide + 1), kSeparator)) {
    return 0;
  }
  text = text.substr(0, kLongest);
  std::string_view rest = text;
  std::vector<DigitSet> cells;
  take_cells(rest, cells);
  if (cells.size() <= kWidestRow) {
    cells.clear();
    take_lists(rest = text, cells);
  }
  const auto is_open = [](DigitSet digits) { return digits.size() > 1; };
  if (cells.size() <= kWidestRow || std::count_if(cells.begin(), cells.end(), is_open) < 4)
    return 0;
  finds.push_back(find_of_cells(line.place(text), cells));
  return text.size() - rest.size();
}

bool is_candidate_row(std::string_view text) {
  std::vector<DigitSet> cells;
  take_cells(text, cells);
  return cells.size() == kSide && text.empty();
}

std::size_t read_candidate_rows(Lines lines, bool are_last, Finds& finds) {
  std::vector<DigitSet> cells;
  std::size_t rows = 0;
  std::size_t size = 0;
  for (; size < lines.size() && rows < kSide; ++size) {
    std::string_view text = trim(lines[size].text(), kSpace | kBar);
    // An empty line or a border may come between bands.
    if (rows % 3 == 0 && rows > 0 && size < rows + 3 && !has(text, kNumeral)) continue;
    if (text.size() <= kCells - kSide) break;
    const std::size_t before = cells.size();
    take_cells(text, cells);
    if (cells.size() != before + kSide || !text.empty()) cells.resize(before);
    // One such line could be a puzzle; after one with an open cell, a damaged one is theirs too.
    if (cells.size() != ++rows * kSide && (rows <= 2 || !has_open_cell(cells))) return 0;
  }
  if (size == lines.size() && rows < kSide && !are_last) return kNeedsMore;
  if (rows < 2 || (!has_open_cell(cells) && (rows < kSide || cells[0] == cells[kSide]))) return 0;
  finds.push_back(find_of_cells(lines[0].place(trim(lines[0].text())), cells));
  return size;
}

// SudoCue's .sdx, from its page on file formats: nine rows of nine words. One digit is a given,
// `u` and a digit is the player's, and several digits are marks. With no `u` in it, it is a grid of
// candidates like any other.
void read_sudocue(const GridTokens& rows, Find& find) {
  Position position;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Token& token = rows[row_of(cell)][column_of(cell)];
    const std::string& text = token.quote;
    const bool is_entry = text.size() == 2 && text[0] == 'u' && is(text[1], kGiven);
    if (is_entry) position.entries[cell] = static_cast<Digit>(text[1] - '0');
    if (!is_entry && token.digit == kBlank && (token.candidates.empty() || !only(text, kGiven)))
      return;
    position.givens[cell] = token.digit;
    position.marks[cell] = token.candidates;
  }
  if (position.entries != Grid{}) find = find_of(find.place, position);
}

}  // namespace sudoku::internal::reading
