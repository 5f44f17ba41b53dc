#include "text/read/clean_layouts.hpp"

#include <array>
#include <cstring>

#include "text/read/cell_vector.hpp"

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
constexpr std::string_view kNewline = kCrlf ? "\r\n" : "\n";

template <bool kCrlf>
bool is_newline(const char* bytes) {
  return std::memcmp(bytes, kNewline<kCrlf>.data(), kNewline<kCrlf>.size()) == 0;
}

template <bool kCrlf>
struct CleanLine {
  static constexpr std::size_t kBytes = kCells + kNewline<kCrlf>.size();
  static constexpr int kLines = 1;

  static bool ends_right(const char* bytes) { return is_newline<kCrlf>(bytes + kCells); }

  static bool read(const char* bytes, Grid& grid) {
    CellVector cells;
    for (const int at : {0, 16, 32, 48, 64, kCells - 16}) cells.read_16(bytes + at, &grid[at]);
    return cells.all_valid();
  }
};

/// Many programs write a space after every cell, the last too.
template <bool kCrlf, bool kTrailingSpace>
struct CourseGrid {
  static constexpr std::size_t kText = kRowBytes + (kTrailingSpace ? 1 : 0);
  static constexpr std::size_t kStride = kText + kNewline<kCrlf>.size();
  static constexpr std::size_t kBytes = kSide * kStride + kNewline<kCrlf>.size();
  static constexpr int kLines = kSide + 1;

  static bool ends_right(const char* bytes) {
    return is_newline<kCrlf>(bytes + kText) && is_newline<kCrlf>(bytes + kSide * kStride);
  }

  static bool read(const char* bytes, Grid& grid) {
    // It could be column labels, which the recognisers must judge.
    if (std::memcmp(bytes + 2, "2 3 4 5 ", 8) == 0 || std::memcmp(bytes + 2, "1 2 3 4 ", 8) == 0) {
      if (bytes[kRowBytes - 1] == bytes[2] + 7) return false;
    }
    CellVector cells;
    unsigned last_cells = 0;
    bool ends_match = true;
    for (std::size_t row = 0; row < kSide; ++row) {
      const char* const text = bytes + row * kStride;
      cells.read_8_spaced(text, &grid[row * kSide]);
      const Digit last = kDigitOfByte[static_cast<unsigned char>(text[kRowBytes - 1])];
      grid[row * kSide + kSide - 1] = last;
      last_cells |= last;
      ends_match &= is_newline<kCrlf>(text + kText) & (!kTrailingSpace || text[kRowBytes] == ' ');
    }
    return cells.all_valid() && last_cells <= 15 && ends_match;
  }
};

template <typename Layout>
bool take(std::string_view& bytes, Progress& progress, Batch& batch) {
  const std::size_t before = batch.grids.size();
  std::string_view rest = bytes;
  while (rest.size() >= Layout::kBytes && Layout::ends_right(rest.data())) {
    if (!Layout::read(rest.data(), batch.grids.emplace_back())) {
      batch.grids.pop_back();
      break;
    }
    rest.remove_prefix(Layout::kBytes);
  }
  const std::size_t taken = batch.grids.size() - before;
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
  bytes = rest;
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
