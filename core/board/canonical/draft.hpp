#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/grid.hpp"

namespace sudoku::internal {

/// Lines 0 to 8 are a grid's rows, and 9 to 17 its columns, which are the rows of its transpose.
inline constexpr int kLines = 18;
/// A line's digits, padded so that it is compared and copied in whole words.
using LineDigits = std::array<Digit, 16>;
using Lines = std::array<LineDigits, kLines>;

/// Nine small numbers as hexadecimal digits, so that rows compare as they read.
using PackedRow = std::uint64_t;

constexpr unsigned unpack(PackedRow row, int place) { return (row >> (32 - 4 * place)) & 0xFU; }

/// The first rows of an arrangement.
///
/// Columns that have been blank so far are still tied: their order is left open. Blanks are lowest,
/// so they are the first of their stack, and wholly blank stacks are the first stacks.
///
///     . . . | . . . | . . 1       One stack is tied,
///     . . . | . . 2 | . 3 .       and 3, 2 and 1 columns.
struct Draft {
  static constexpr std::uint64_t kUnnamed = 0xF;

  /// Four bits for each digit: its new name, or kUnnamed. A blank is named 0.
  std::uint64_t names = 0xFF'FFFF'FFF0;
  /// For each place in a row of the form, the place in a line that it shows.
  PackedRow columns = 0x012'345'678;
  /// A bit for each line that a later row can show.
  std::uint32_t unused_lines = 0;
  int last_line = 0;

  /// Names the new digits of the last row, counting on from `named`, and returns the row.
  PackedRow name_digits(const Lines& lines, std::uint64_t named) {
    PackedRow row = 0;
    for (int place = 0; place < kSide; ++place) {
      const unsigned shift = 4U * lines[last_line][unpack(columns, place)];
      const std::uint64_t known = (names >> shift) & 0xFU;
      const std::uint64_t is_new = (known + 1) >> 4U;  // 1 for kUnnamed, without a branch
      named += is_new;
      const std::uint64_t change = (kUnnamed ^ named) & (0 - is_new);
      names ^= change << shift;
      row = row << 4U | (known ^ change);
    }
    return row;
  }

  /// The same with kUnnamed for each new digit. That is quicker, and unless a row repeats a digit,
  /// rows compare as they will when named.
  PackedRow peek(const LineDigits& digits) const {
    PackedRow row = 0;
    for (int place = 0; place < kSide; ++place) {
      row = row << 4U | ((names >> (4U * digits[unpack(columns, place)])) & 0xFU);
    }
    return row;
  }
};

/// A solved grid's first row reads 1 to 9 in all 23,328 ways to choose it, so its search starts
/// from the second. This sets `drafts` to those first rows that the smallest second row can follow.
void find_solved_openings(const Lines& lines, std::vector<Draft>& drafts);

}  // namespace sudoku::internal
