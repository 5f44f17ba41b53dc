#pragma once

#include <cstddef>
#include <cstdint>

// Shared with a source that is built for AVX2, so this uses plain pointers and no other inline
// code.
namespace sudoku::internal {

/// A base grid and a symmetry to apply to it. Each pointer is to 16 bytes, and `base` to nine times
/// that. Cell (r, c) gets digits[head[tail[base[rows[r]][columns[c]]]]].
struct Disguise {
  const std::uint8_t* base;
  const std::uint8_t* head;
  const std::uint8_t* tail;
  const std::uint8_t* rows;
  const std::uint8_t* columns;
};

/// `Bytes` wraps a vector of 16 bytes. Each row takes two byte shuffles.
template <typename Bytes>
void apply_disguises_with(const Disguise* disguises, std::size_t count, const std::uint8_t* digits,
                          std::uint8_t* cells) {
  const auto plain_digits = Bytes::load(digits);
  for (std::size_t k = 0; k < count; ++k, cells += 81) {
    const Disguise disguise = disguises[k];
    const auto columns = Bytes::load(disguise.columns);
    const auto digit_of_label = Bytes::pick(Bytes::pick(plain_digits, Bytes::load(disguise.head)),
                                            Bytes::load(disguise.tail));
    const auto row_at = [&](std::size_t row) {
      const auto labels = Bytes::load(disguise.base + std::size_t{16} * disguise.rows[row]);
      return Bytes::pick(digit_of_label, Bytes::pick(labels, columns));
    };
    // A row's seven spare bytes are overwritten by the next.
    for (std::size_t row = 0; row < 8; ++row) Bytes::store(row_at(row), cells + 9 * row);
    Bytes::store_nine(row_at(8), cells + 72);
  }
}

void apply_disguises_avx2(const Disguise* disguises, std::size_t count, const std::uint8_t* digits,
                          std::uint8_t* cells);

}  // namespace sudoku::internal
