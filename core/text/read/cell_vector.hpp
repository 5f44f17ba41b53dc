#pragma once

#include <cstring>

#include "board/grid.hpp"

namespace sudoku::internal::reading {

/// Turns 16 bytes of text at a time into digits, and remembers whether every cell so far was a
/// digit or a dot.
class CellVector {
 public:
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)
  void read_16(const char* text, Digit* digits) {
    const Bytes cells = digits_of(text);
    faults_ |= static_cast<Bytes>(cells > 9);
    std::memcpy(digits, &cells, sizeof cells);
  }

  /// Eight cells, each followed by a space.
  void read_8_spaced(const char* text, Digit* digits) {
    constexpr Digit kS = ' ' ^ '0';
    constexpr Bytes kSpaces{0, kS, 0, kS, 0, kS, 0, kS, 0, kS, 0, kS, 0, kS, 0, kS};
    constexpr Bytes kHighest{9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0};
    const Bytes cells = digits_of(text) ^ kSpaces;
    faults_ |= static_cast<Bytes>(cells > kHighest);
    const Bytes packed = __builtin_shufflevector(cells, cells, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
                                                 20, 22, 24, 26, 28, 30);
    std::memcpy(digits, &packed, 8);
  }

  bool all_valid() const {
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), &faults_, sizeof faults_);
    return (halves[0] | halves[1]) == 0;
  }

 private:
  using Bytes = Digit __attribute__((vector_size(16)));

  static Bytes digits_of(const char* text) {
    Bytes bytes;
    std::memcpy(&bytes, text, sizeof bytes);
    return (bytes ^ '0') & ~static_cast<Bytes>(bytes == '.');
  }

  Bytes faults_{};
#else
  void read_16(const char* text, Digit* digits) {
    for (int at = 0; at < 16; ++at) digits[at] = digit_of(text[at]);
  }

  void read_8_spaced(const char* text, Digit* digits) {
    for (int at = 0; at < 16; at += 2) {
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

}  // namespace sudoku::internal::reading
