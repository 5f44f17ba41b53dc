#include "read/clean_layouts.hpp"

#include <algorithm>
#include <cstring>

#include "read/cell_vector.hpp"
#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {
namespace {

using Filler = CleanRows::Filler;

constexpr std::size_t kWord = sizeof(std::uint64_t);
constexpr std::size_t kSpacedRow = 2 * kSide - 1;

std::uint64_t word_before(const char* end) {
  std::uint64_t word = 0;
  std::memcpy(&word, end - kWord, kWord);
  return word;
}

/// 0 if the filler lies just before `end`.
std::uint64_t differs(const Filler& filler, const char* end) {
  return (word_before(end) & filler.mask) ^ filler.bytes;
}

/// The spaces and line ends from `start`, which comes after a row.
Filler filler_at(std::string_view bytes, std::size_t start, std::uint64_t most_lines) {
  Filler filler;
  const std::string_view text = bytes.substr(start, kWord);
  for (std::size_t at = 0; filler.lines < most_lines; filler.size = ++at, ++filler.lines) {
    at = text.find_first_not_of(' ', at);
    if (at < text.size() && text[at] == '\r') ++at;
    if (at >= text.size() || text[at] != '\n') break;
  }
  filler.mask =
      word_before(&"\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"[kWord + filler.size]);
  filler.bytes = word_before(bytes.data() + start + filler.size) & filler.mask;
  return filler;
}

bool read_spaced(const char* text, std::size_t row_bytes, Grid& grid) {
  CellVector cells;
  bool are_cells = true;
  for (std::size_t row = 0; row < kSide; ++row, text += row_bytes) {
    cells.read_8_spaced(text, &grid[row * kSide]);
    const char last = text[kSpacedRow - 1];
    const auto digit = static_cast<Digit>((last ^ '0') * (last != '.' ? 1 : 0));
    grid[row * kSide + kSide - 1] = digit;
    are_cells &= digit <= kSide;
  }
  return are_cells && cells.all_valid();
}

bool read_compact(const char* text, std::size_t row_bytes, Grid& grid) {
  std::array<char, kCells> cells;
  for (std::size_t row = 0; row < kSide; ++row) {
    std::memcpy(&cells[row * kSide], text + row * row_bytes, kSide);
  }
  // With both signs for a blank, a row could be a date or an id.
  const std::string_view all(cells.data(), kCells);
  return read_plain_cells(cells.data(), grid) &&
         (all.find('.') == std::string_view::npos || all.find('0') == std::string_view::npos);
}

bool read_rows(const CleanRows& rows, const char* text, Grid& grid) {
  std::uint64_t faults = differs(rows.after_grid, text + rows.grid_bytes);
  for (std::size_t row = 1; row <= kSide; ++row) {
    faults |= differs(rows.after_row, text + row * rows.row_bytes);
  }
  const bool is_spaced = rows.style == RowStyle::spaced;
  if (faults != 0 || !(is_spaced ? read_spaced(text, rows.row_bytes, grid)
                                 : read_compact(text, rows.row_bytes, grid))) {
    return false;
  }
  // Over a puzzle these could be column labels, which the recognisers must judge.
  return (std::memcmp(grid.data(), "\1\2\3\4\5\6\7\10", kWord) != 0 &&
          std::memcmp(grid.data(), "\0\1\2\3\4\5\6\7", kWord) != 0) ||
         count_givens(grid) == kCells;
}

/// Nine cells' candidates are 81 digits and dots too, with each digit d in a place d. Eight of the
/// places nearly always rule that out, and 24 all but always.
bool could_be_candidates(const char* text, const Grid& grid) {
  const auto fits = [&grid](std::size_t start) {
    const std::uint64_t digits = word_before(reinterpret_cast<const char*>(&grid[start]) + kWord);
    return (digits & ~word_before(&"\1\2\3\4\5\6\7\10"[kWord])) == 0;
  };
  return fits(kCells - kSide) && fits(kCells / 3) && fits(0) && is_candidate_row({text, kCells});
}

/// Hands on a block of grids at a time, which spares a vector from clearing each one first.
template <typename Read>
bool take_records(std::string_view& bytes, std::size_t size, std::uint64_t& line,
                  std::uint64_t lines_each, Records& records, Read read) {
  std::array<Grid, 128> block;
  const std::uint64_t first_line = line;
  for (std::size_t filled = block.size(); filled == block.size(); line += filled * lines_each) {
    const std::size_t most = std::min(block.size(), bytes.size() / size);
    filled = 0;
    while (filled < most && read(bytes.data() + filled * size, block[filled])) ++filled;
    records.add_clean({block.data(), filled}, line, lines_each);
    bytes.remove_prefix(filled * size);
  }
  return line != first_line;
}

}  // namespace

bool take_clean_lines(std::string_view& bytes, std::uint64_t& line, Records& records) {
  if (bytes.size() <= kCells || bytes[kCells] > ' ') return false;
  const Filler ending = filler_at(bytes, kCells, 1);
  const std::size_t size = kCells + ending.size;
  return ending.size > 0 &&
         take_records(bytes, size, line, 1, records, [=](const char* text, Grid& grid) {
           return differs(ending, text + size) == 0 && read_plain_cells(text, grid) &&
                  !could_be_candidates(text, grid);
         });
}

std::optional<CleanRows> CleanRows::of(std::string_view bytes) {
  if (bytes.size() < kCells || !is(bytes[0], kCellSymbol)) return std::nullopt;
  CleanRows rows;
  rows.style = bytes[1] == ' ' ? RowStyle::spaced : RowStyle::compact;
  const std::size_t cell_bytes = bytes[1] == ' ' ? kSpacedRow : kSide;
  rows.after_row = filler_at(bytes, cell_bytes, 1);
  rows.row_bytes = cell_bytes + rows.after_row.size;
  if (rows.after_row.size == 0 || bytes.size() < kSide * rows.row_bytes) return std::nullopt;
  rows.after_grid = filler_at(bytes, kSide * rows.row_bytes, kWord);
  rows.grid_bytes = kSide * rows.row_bytes + rows.after_grid.size;
  // Without an empty line, it takes a second grid to show that no title comes between them.
  const std::size_t second = rows.after_grid.size == 0 ? rows.grid_bytes : 0;
  Grid grid;
  const bool fits =
      bytes.size() >= second + rows.grid_bytes && read_rows(rows, bytes.data() + second, grid);
  return fits ? std::optional(rows) : std::nullopt;
}

bool CleanRows::take(std::string_view& bytes, std::uint64_t& line, Records& records) const {
  return take_records(
      bytes, grid_bytes, line, kSide + after_grid.lines, records,
      [rows = *this](const char* text, Grid& grid) { return read_rows(rows, text, grid); });
}

bool CleanRows::take_all(std::string_view& bytes, std::uint64_t& line, Records& records) const {
  std::vector<Grid> grids(bytes.size() / grid_bytes);
  std::size_t taken = 0;
  while (taken < grids.size() && read_rows(*this, &bytes[taken * grid_bytes], grids[taken])) {
    ++taken;
  }
  const std::string_view rest = bytes.substr(taken * grid_bytes);
  if (taken == 0 || !(rest.empty() || rest[0] == '\n' || rest[0] == '\r')) return false;
  records.add_clean({grids.data(), taken}, line, kSide);
  line += taken * kSide;
  bytes = rest;
  return true;
}

}  // namespace sudoku::internal::reading
