#include "read/clean_layouts.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "read/cell_vector.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kRowBytes = 2 * kSide - 1;

/// 0 to 9 for a digit or a dot; above 15 for any other byte.
constexpr auto kDigitOfByte = [] {
  std::array<Digit, 256> digits{};
  digits.fill(0xFF);
  for (Digit digit = 0; digit <= kSide; ++digit) digits['0' + digit] = digit;
  digits['.'] = kBlank;
  return digits;
}();

template <bool kCrlf>
constexpr std::size_t kNewlineBytes = kCrlf ? 2 : 1;

/// 0 at a newline.
template <bool kCrlf>
unsigned differs_from_newline(const char* bytes) {
  const unsigned first = static_cast<unsigned char>(bytes[0]);
  if (!kCrlf) return first ^ '\n';
  return (first | static_cast<unsigned char>(bytes[1]) << 8U) ^ ('\r' | '\n' << 8U);
}

template <bool kCrlf>
bool is_newline(const char* bytes) {
  return differs_from_newline<kCrlf>(bytes) == 0;
}

template <bool kCrlf>
struct CleanLine {
  static constexpr std::size_t kBytes = kCells + kNewlineBytes<kCrlf>;
  static constexpr int kLines = 1;

  static bool ends_right(const char* bytes) { return is_newline<kCrlf>(bytes + kCells); }

  static bool read(const char* bytes, Grid& grid) { return read_plain_cells(bytes, grid); }
};

/// Many programs write a space after every cell, the last too.
template <bool kCrlf, bool kTrailingSpace>
struct CourseGrid {
  static constexpr std::size_t kText = kRowBytes + (kTrailingSpace ? 1 : 0);
  static constexpr std::size_t kStride = kText + kNewlineBytes<kCrlf>;
  static constexpr std::size_t kBytes = kSide * kStride + kNewlineBytes<kCrlf>;
  static constexpr int kLines = kSide + 1;

  static bool ends_right(const char* bytes) {
    return is_newline<kCrlf>(bytes + kText) && is_newline<kCrlf>(bytes + kSide * kStride);
  }

  static bool read(const char* bytes, Grid& grid) {
    // These could be column labels, which the recognisers must judge.
    if (std::memcmp(bytes, "1 2 3 4 5 6 7 8 ", 16) == 0 ||
        std::memcmp(bytes, "0 1 2 3 4 5 6 7 ", 16) == 0) {
      return false;
    }
    CellVector cells;
    unsigned faults = 0;
    for (std::size_t row = 0; row < kSide; ++row) {
      const char* const text = bytes + row * kStride;
      cells.read_8_spaced(text, &grid[row * kSide]);
      const Digit last = kDigitOfByte[static_cast<unsigned char>(text[kRowBytes - 1])];
      grid[row * kSide + kSide - 1] = last;
      faults |= (last & 0xF0U) | differs_from_newline<kCrlf>(text + kText);
      if (kTrailingSpace) faults |= static_cast<unsigned char>(text[kRowBytes] ^ ' ');
    }
    return faults == 0 && cells.all_valid();
  }
};

/// Appends a few grids at a time, which spares the vector from clearing each one first.
template <typename Layout>
std::size_t append_grids(std::string_view bytes, std::vector<Grid>& grids) {
  std::array<Grid, 32> block;
  const std::size_t whole = bytes.size() / Layout::kBytes;
  for (std::size_t taken = 0;; taken += block.size()) {
    const char* text = bytes.data() + taken * Layout::kBytes;
    const std::size_t most = std::min(block.size(), whole - taken);
    std::size_t filled = 0;
    for (; filled < most && Layout::ends_right(text) && Layout::read(text, block[filled]);
         ++filled) {
      text += Layout::kBytes;
    }
    grids.insert(grids.end(), block.data(), block.data() + filled);
    if (filled < block.size()) return taken + filled;
  }
}

template <typename Layout>
bool take(std::string_view& bytes, Progress& progress, Batch& batch) {
  if (bytes.size() < Layout::kBytes || !Layout::ends_right(bytes.data())) return false;
  const std::size_t taken = append_grids<Layout>(bytes, batch.grids);
  if (taken == 0) return false;
  batch.lines.resize(batch.lines.size() + taken);
  batch.numbers.resize(batch.numbers.size() + taken);
  const Progress first = progress;
  std::uint64_t* const lines = &batch.lines[batch.lines.size() - taken];
  std::uint64_t* const numbers = &batch.numbers[batch.numbers.size() - taken];
  for (std::size_t index = 0; index < taken; ++index) {
    lines[index] = first.line + std::uint64_t{index} * Layout::kLines;
    numbers[index] = first.number + index;
  }
  progress = {first.line + std::uint64_t{taken} * Layout::kLines, first.number + taken};
  bytes.remove_prefix(taken * Layout::kBytes);
  return true;
}

}  // namespace

bool take_clean_lines(std::string_view& bytes, Progress& progress, Batch& batch) {
  return take<CleanLine<false>>(bytes, progress, batch) ||
         take<CleanLine<true>>(bytes, progress, batch);
}

bool take_course_grids(std::string_view& bytes, Progress& progress, Batch& batch) {
  return take<CourseGrid<false, false>>(bytes, progress, batch) ||
         take<CourseGrid<true, false>>(bytes, progress, batch) ||
         take<CourseGrid<false, true>>(bytes, progress, batch) ||
         take<CourseGrid<true, true>>(bytes, progress, batch);
}

}  // namespace sudoku::internal::reading
