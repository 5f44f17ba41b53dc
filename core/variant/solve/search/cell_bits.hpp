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
  bool contains(Cell cell) const { return (words[cell >> 6] & bit_of(cell)) != 0; }
  void insert(Cell cell) { words[cell >> 6] |= bit_of(cell); }
  void erase(Cell cell) { words[cell >> 6] &= ~bit_of(cell); }

  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }

  /// Of fewer than 256 cells. std::popcount is a call on processors that may lack the instruction.
  int count() const {
    std::uint64_t in_bytes = 0;
    for (std::uint64_t word : words) {
      word -= word >> 1U & 0x5555555555555555U;
      word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
      in_bytes += (word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
    }
    return static_cast<int>(in_bytes * 0x0101010101010101U >> 56U);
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
