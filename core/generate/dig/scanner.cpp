#include "generate/dig/scanner.hpp"

#include <cstddef>

namespace sudoku::internal {
namespace {

using Bands = Scanner::Bands;

// In octal, a digit is the three cells that a row shares with a box.
constexpr std::uint32_t kFirstRow = 0777;
constexpr std::uint32_t kFirstColumn = 0001001001;
constexpr std::uint32_t kFirstBox = 7 * kFirstColumn;
constexpr int kBandCells = 27;

constexpr std::uint32_t bit_of(Cell cell) { return 1U << (cell % kBandCells); }

constexpr std::uint32_t in_every_row(std::uint32_t columns) {
  return columns | (columns << 9U) | (columns << 18U);
}

// The next three take cells of a band to the columns, whole rows or whole boxes that hold them.
constexpr std::uint32_t columns_of(std::uint32_t cells) {
  return (cells | (cells >> 9U) | (cells >> 18U)) & kFirstRow;
}

constexpr std::uint32_t rows_of(std::uint32_t cells) {
  constexpr std::uint32_t kAllButLast = 0377 * kFirstColumn;
  const std::uint32_t lasts =
      (((cells & kAllButLast) + kAllButLast) | cells) & (kFirstColumn << 8U);
  return 2 * lasts - (lasts >> 8U);
}

constexpr std::uint32_t boxes_of(std::uint32_t cells) {
  const std::uint32_t columns = columns_of(cells);
  const std::uint32_t firsts = (columns | (columns >> 1U) | (columns >> 2U)) & 0111U;
  return in_every_row(7 * firsts);
}

// A mask without the digit's cells in those boxes where its known cells rule out all other blanks.
constexpr std::uint32_t scan_band(std::uint32_t blanks, std::uint32_t homes,
                                  std::uint32_t columns) {
  const std::uint32_t rivals = blanks & ~(homes | columns | rows_of(homes & ~blanks));
  return ~homes | boxes_of(rivals);
}

Bands scan_boxes(const Scanner::Homes& homes, const Bands blanks) {
  auto [top, middle, bottom] = blanks;
  for (std::size_t digit = 0; digit < homes[0].size(); ++digit) {
    const std::uint32_t known = (homes[0][digit] & ~blanks[0]) | (homes[1][digit] & ~blanks[1]) |
                                (homes[2][digit] & ~blanks[2]);
    const std::uint32_t columns = in_every_row(columns_of(known));
    top &= scan_band(blanks[0], homes[0][digit], columns);
    middle &= scan_band(blanks[1], homes[1][digit], columns);
    bottom &= scan_band(blanks[2], homes[2][digit], columns);
  }
  return {top, middle, bottom};
}

void fill_last_cells(Bands& blanks) {
  std::uint32_t some = 0;  // columns with a blank
  std::uint32_t several = 0;
  for (std::uint32_t& band : blanks) {
    for (unsigned k = 0; k < 3; ++k) {
      for (const std::uint32_t unit : {kFirstRow << (9 * k), kFirstBox << (3 * k)}) {
        const std::uint32_t open = band & unit;
        band ^= (open & (open - 1)) == 0 ? open : 0;
      }
      const std::uint32_t row = (band >> (9 * k)) & kFirstRow;
      several |= some & row;
      some |= row;
    }
  }
  for (std::uint32_t& band : blanks) band &= in_every_row(several);
}

// Cheaper than comparing the arrays, and enough, as blanks only ever go.
std::uint32_t sum_of(const Bands& blanks) { return blanks[0] + blanks[1] + blanks[2]; }

}  // namespace

Scanner::Scanner(const Grid& solution, bool scans_boxes) : scans_boxes_(scans_boxes) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    homes_[cell / kBandCells][solution[cell] - 1] |= bit_of(cell);
  }
}

void Scanner::toggle(Cell cell) { blanks_[cell / kBandCells] ^= bit_of(cell); }

bool Scanner::reaches(Cell cell) const {
  for (Bands blanks = blanks_; (blanks[cell / kBandCells] & bit_of(cell)) != 0;) {
    const std::uint32_t before = sum_of(blanks);
    if (scans_boxes_) blanks = scan_boxes(homes_, blanks);
    if (sum_of(blanks) == before) fill_last_cells(blanks);
    if (sum_of(blanks) == before) return false;
  }
  return true;
}

}  // namespace sudoku::internal
