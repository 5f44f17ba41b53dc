#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "board/grid.hpp"

namespace sudoku::internal::variant {

/// A set of the cells of a board that has at most 64 * kWords.
template <int kWords>
struct CellBits {
  std::array<std::uint64_t, kWords> words;

  static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell & 63); }
  static CellBits of(Cell cell) {
    CellBits only;
    for (int k = 0; k < kWords; ++k) only.words[k] = k == cell >> 6 ? bit_of(cell) : 0;
    return only;
  }
  bool contains(Cell cell) const { return (words[cell >> 6] & bit_of(cell)) != 0; }
  void insert(Cell cell) { words[cell >> 6] |= bit_of(cell); }
  void erase(Cell cell) { words[cell >> 6] &= ~bit_of(cell); }

  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }

  /// Visits the cells that it has at the start, in ascending order.
  template <typename Visit>
  void for_each(Visit visit) const {
    const CellBits copy = *this;
    for (int k = 0; k < kWords; ++k) {
      for (std::uint64_t left = copy.words[k]; left != 0; left &= left - 1) {
        visit(k * 64 + std::countr_zero(left));
      }
    }
  }

  CellBits& operator&=(const CellBits& other) {
    for (int k = 0; k < kWords; ++k) words[k] &= other.words[k];
    return *this;
  }
  CellBits& operator|=(const CellBits& other) {
    for (int k = 0; k < kWords; ++k) words[k] |= other.words[k];
    return *this;
  }
  CellBits& operator-=(const CellBits& other) {
    for (int k = 0; k < kWords; ++k) words[k] &= ~other.words[k];
    return *this;
  }
  friend CellBits operator&(CellBits one, const CellBits& other) { return one &= other; }
  friend CellBits operator|(CellBits one, const CellBits& other) { return one |= other; }
  friend CellBits operator-(CellBits one, const CellBits& other) { return one -= other; }
  bool operator==(const CellBits&) const = default;
};

template <int kWords, typename Cells>
CellBits<kWords> bits_of(const Cells& cells) {
  CellBits<kWords> bits{};
  for (const Cell cell : cells) bits.insert(cell);
  return bits;
}

}  // namespace sudoku::internal::variant
