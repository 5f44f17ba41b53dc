#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "board/grid.hpp"

namespace sudoku::internal::reading {

/// Turns 16 bytes of text at a time into digits, and remembers whether every cell so far was a
/// digit or a dot. The compilers' vector extensions serve SSE2, NEON and wasm alike.
class CellVector {
 public:
  static constexpr std::size_t kBytes = 16;

#if !defined(_MSC_VER) && (defined(__clang__) || __GNUC__ >= 12)
  void read_16(const char* text, Digit* digits) {
    const Bytes bytes = load(text);
    const Bytes cells = (bytes ^ '0') & ~reinterpret_cast<Bytes>(bytes == '.');
    keep_highest(cells);
    std::memcpy(digits, &cells, kBytes);
  }

  /// Eight cells, each followed by a space. Not to be mixed with read_16.
  void read_8_spaced(const char* text, Digit* digits) {
    const Bytes bytes = load(text);
    const Bytes cells = (bytes ^ load("0 0 0 0 0 0 0 0 ")) &
                        ~reinterpret_cast<Bytes>(bytes == load(". . . . . . . . "));
    keep_highest(cells);
    limits_ = Bytes{9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0};
    const Bytes packed = __builtin_shufflevector(cells, cells, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
                                                 20, 22, 24, 26, 28, 30);
    std::memcpy(digits, &packed, kBytes / 2);
  }

  bool all_valid() const {
    const auto faults = highest_ > limits_;
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), &faults, kBytes);
    return (halves[0] | halves[1]) == 0;
  }

 private:
  using Bytes = Digit __attribute__((vector_size(kBytes)));

  static Bytes load(const char* text) {
    Bytes bytes;
    std::memcpy(&bytes, text, kBytes);
    return bytes;
  }

  void keep_highest(Bytes cells) { highest_ = cells > highest_ ? cells : highest_; }

  Bytes highest_{};
  Bytes limits_ = Bytes{} + 9;
#else
  void read_16(const char* text, Digit* digits) {
    for (std::size_t at = 0; at < kBytes; ++at) digits[at] = digit_of(text[at]);
  }

  void read_8_spaced(const char* text, Digit* digits) {
    for (std::size_t at = 0; at < kBytes; at += 2) {
      digits[at / 2] = digit_of(text[at]);
      valid_ &= text[at + 1] == ' ';
    }
  }

  bool all_valid() const { return valid_; }

 private:
  Digit digit_of(char byte) {
    const auto digit = static_cast<Digit>(byte == '.' ? 0 : byte ^ '0');
    valid_ &= digit <= 9;
    return digit;
  }

  bool valid_ = true;
#endif
};

/// Whether the 81 bytes are digits and dots; the grid is written in any case.
inline bool read_plain_cells(const char* text, Grid& grid) {
  CellVector cells;
  for (const int at : {0, 16, 32, 48, 64, kCells - 16}) cells.read_16(text + at, &grid[at]);
  return cells.all_valid();
}

/// Moves `at` over digits and dots, in whole vectors: data sets hold little else.
inline std::size_t skip_plain_cells(std::string_view text, std::size_t at) {
  for (; text.size() - at >= CellVector::kBytes; at += CellVector::kBytes) {
    CellVector cells;
    std::array<Digit, CellVector::kBytes> unused{};
    cells.read_16(&text[at], unused.data());
    if (!cells.all_valid()) break;
  }
  return at;
}

}  // namespace sudoku::internal::reading
