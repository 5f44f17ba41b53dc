#include "check/marker_block.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "board/grid.hpp"

namespace sudoku::internal {
namespace {

using Cells = std::vector<std::string_view>;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kRows = kSide;

/// The bytes of the separator that starts the text, in UTF-8; 0 if none does.
std::size_t separator_size(std::string_view text) {
  const auto byte = [text](std::size_t at) -> char32_t {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  if (byte(0) == ' ') return 1;
  if (byte(0) == 0xC2) return byte(1) == 0xA0 ? 2 : 0;
  if (byte(0) < 0xE1 || byte(0) > 0xE3 || byte(1) >> 6U != 2 || byte(2) >> 6U != 2) return 0;
  return parts_cells((byte(0) & 15U) << 12U | (byte(1) & 63U) << 6U | (byte(2) & 63U)) ? 3 : 0;
}

/// The marker ignores what follows the first `most`.
Cells cells_in(std::string_view row, std::size_t most) {
  Cells cells;
  cells.reserve(kRows);
  for (std::size_t at = 0; at < row.size() && cells.size() < most;) {
    const std::size_t start = at;
    while (at < row.size() && separator_size(row.substr(at)) == 0) ++at;
    if (at > start) cells.push_back(row.substr(start, at - start));
    at += separator_size(row.substr(at));
  }
  return cells;
}

/// The cell as .NET reads a whole number, if that is from 1 to `most`.
std::optional<std::size_t> number_in(std::string_view cell, std::size_t most) {
  constexpr std::string_view kWhite = "\t\n\v\f\r";
  while (cell.ends_with('\0')) cell.remove_suffix(1);
  cell = cell.substr(0, cell.find_last_not_of(kWhite) + 1);
  cell.remove_prefix(std::min(cell.find_first_not_of(kWhite), cell.size()));
  if (cell.starts_with('+')) cell.remove_prefix(1);
  std::size_t number = 0;
  for (const char digit : cell) {
    if (digit < '0' || digit > '9' || number > most) return std::nullopt;
    number = 10 * number + static_cast<std::size_t>(digit - '0');
  }
  return number >= 1 && number <= most ? std::optional(number) : std::nullopt;
}

/// Nearly every row of a good file is nine digits with single spaces, and goes this way.
bool read_plain_row(std::string_view row, Digit* digits) {
  constexpr std::size_t kPlainSize = 2 * kRows - 1;
  if (row.size() < kPlainSize || (row.size() > kPlainSize && row[kPlainSize] != ' ')) return false;
  bool is_plain = true;
  for (std::size_t column = 0; column < kRows; ++column) {
    digits[column] = static_cast<Digit>(row[2 * column] - '0');
    is_plain &= digits[column] <= kSide && (column == 0 || row[2 * column - 1] == ' ');
  }
  return is_plain;
}

/// The first CR or LF that is no part of a CRLF.
std::size_t find_lone_ending(std::string_view text) {
  std::size_t at = text.find_first_of("\r\n");
  while (at != kNowhere && text.substr(at, 2) == "\r\n") at = text.find_first_of("\r\n", at + 2);
  return at;
}

std::string quote_of_cell(std::string_view cell) {
  constexpr std::size_t kLongestQuote = 12;
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string quote;
  for (const char character : cell.substr(0, kLongestQuote)) {
    const auto byte = static_cast<unsigned char>(character);
    quote += byte >= ' ' && byte <= '~' ? std::string{character}
                                        : std::string{'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
  }
  return quote;
}

}  // namespace

bool parts_cells(char32_t character) {
  constexpr std::u32string_view kOthers = U" \u00A0\u1680\u2028\u2029\u202F\u205F\u3000";
  return (character >= 0x2000 && character <= 0x200A) || kOthers.find(character) != kNowhere;
}

PlacedRecord unread_block(Diagnostic why) {
  const GridPlace place{why.puzzle, why.line};
  return {{}, place, std::make_unique<Diagnostic>(std::move(why))};
}

MarkerBlock::MarkerBlock(std::string_view text, GridPlace start,
                         std::vector<std::string_view>& rows)
    : text_(text), start_(start), rows_(rows) {
  rows.clear();
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find("\r\n", at), text.size());
    if (end > at) rows.push_back(text.substr(at, end - at));
    at = end + 2;
  }
}

PlacedRecord MarkerBlock::read() const {
  if (rows_.size() != kRows) {
    const auto is_blank = [](std::string_view row) { return cells_in(row, 1).empty(); };
    const auto blank = std::find_if(rows_.begin(), rows_.end(), is_blank);
    if (blank != rows_.end()) return fault({DiagnosticCode::marker_row_length}, *blank, {});
    return fault({.code = DiagnosticCode::marker_row_count, .values = {rows_.size()}},
                 rows_.empty() ? text_ : rows_[0], text_);
  }
  PlacedRecord record{{}, {start_.number, first_line()}};
  for (std::size_t row = 0; row < kRows; ++row) {
    if (read_plain_row(rows_[row], &record.grid[row * kRows])) continue;
    const Cells cells = cells_in(rows_[row], kRows);
    if (cells.size() < kRows) {
      return fault({.code = DiagnosticCode::marker_row_length, .values = {cells.size()}},
                   rows_[row], rows_[row]);
    }
    for (std::size_t column = 0; column < kRows; ++column) {
      const std::size_t cell = row * kRows + column;
      const std::string_view text = cells[column];
      const std::size_t digit = number_in(text, kRows).value_or(kBlank);
      // The top-left digit is compared as a character, so nothing may stand before it.
      if (text != "0" &&
          (digit == kBlank || (cell == 0 && text[0] - '0' != static_cast<int>(digit)))) {
        return fault(
            {.code = DiagnosticCode::marker_cell, .values = {cell}, .quote = quote_of_cell(text)},
            text, text);
      }
      record.grid[cell] = static_cast<Digit>(digit);
    }
  }
  return record;
}

// The marker takes a block of n rows for a square of side n, with boxes of three by three. It stops
// at whatever has no place in that square, unless a broken rule has failed the file before.
bool MarkerBlock::stops_marker(Digit first_digit) const {
  // No square with a longer side fits into a block.
  constexpr std::size_t kLongestSide = 1000;
  const std::size_t side = rows_.size();
  if (side > kLongestSide) return true;
  std::vector<Cells> square;
  for (const std::string_view row : rows_) {
    const std::size_t size = square.emplace_back(cells_in(row, side)).size();
    if (size > 0 && size < side) return true;
  }
  if (side == 0 || square[0].empty()) return true;
  const int corner = square[0][0][0] - '0';
  if (first_digit == kBlank ? corner < 1 || corner > kSide : corner != first_digit) return false;

  std::vector<std::vector<bool>> taken(3 * side);  // by row, column and box: the numbers in it
  for (std::size_t row = 0; row < side; ++row) {
    if (square[row].empty()) return false;
    for (std::size_t column = 0; column < side; ++column) {
      if (square[row][column] == "0") continue;
      const std::optional<std::size_t> number = number_in(square[row][column], side);
      if (!number) return true;
      for (const std::size_t unit : {row, side + column, 2 * side + row / 3 * 3 + column / 3}) {
        if (unit >= taken.size()) return true;
        taken[unit].resize(side + 1);
        if (taken[unit][*number]) return false;
        taken[unit][*number] = true;
      }
    }
  }
  return false;
}

std::uint64_t MarkerBlock::line_of(std::string_view part) const {
  return start_.line + static_cast<std::uint64_t>(std::count(text_.data(), part.data(), '\n'));
}

PlacedRecord MarkerBlock::fault(Diagnostic why, std::string_view at,
                                std::string_view suspect) const {
  if (const std::size_t lone = find_lone_ending(suspect); lone != kNowhere) {
    at = suspect.substr(lone);
    why = {.code = DiagnosticCode::marker_line_ending, .quote = at[0] == '\n' ? "LF" : "CR"};
  }
  why.line = line_of(at);
  why.column = 1;
  why.puzzle = start_.number;
  return unread_block(std::move(why));
}

}  // namespace sudoku::internal
