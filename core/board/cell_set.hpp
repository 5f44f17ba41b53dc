#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "board/grid.hpp"

namespace sudoku::internal {

/// A set of cells. Iterates in reading order.
class CellSet {
 public:
  constexpr CellSet() = default;

  static constexpr CellSet all() { return {~std::uint64_t{0}, (std::uint64_t{1} << 17U) - 1}; }
  static constexpr CellSet of(Cell cell) {
    assert(cell >= 0 && cell < kCells);
    const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
    return {cell < 64 ? bit : 0, cell < 64 ? 0 : bit};
  }

  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr bool contains(Cell cell) const { return !(*this & of(cell)).empty(); }
  constexpr Cell first() const {
    assert(!empty());
    return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_);
  }

  constexpr void insert(Cell cell) { *this |= of(cell); }
  constexpr void erase(Cell cell) { *this -= of(cell); }

  constexpr CellSet operator|(CellSet other) const {
    return {low_ | other.low_, high_ | other.high_};
  }
  constexpr CellSet operator&(CellSet other) const {
    return {low_ & other.low_, high_ & other.high_};
  }
  constexpr CellSet operator-(CellSet other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  constexpr bool operator==(const CellSet&) const = default;

  // A set is its own iterator: the members not yet visited.
  constexpr CellSet begin() const { return *this; }
  static constexpr CellSet end() { return {}; }
  constexpr Cell operator*() const { return first(); }
  constexpr CellSet& operator++() {
    high_ &= high_ - (low_ == 0 ? 1 : 0);
    low_ &= low_ - 1;
    return *this;
  }

 private:
  constexpr CellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;   // cells 0 to 63
  std::uint64_t high_ = 0;  // cells 64 to 80
};

}  // namespace sudoku::internal
