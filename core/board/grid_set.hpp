#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace sudoku::internal {

/// Any grid in 36 bytes: each row as a decimal number.
class PackedGrid {
 public:
  explicit PackedGrid(const Grid& grid);

  std::uint64_t hash() const;
  bool operator==(const PackedGrid&) const = default;

 private:
  std::array<std::uint32_t, kSide> rows_{};
};

/// An exact set, in about two thirds of the memory that std::unordered_set would take.
class GridSet {
 public:
  std::uint64_t size() const { return grids_.size(); }
  /// How many grids were added before this one, if it was.
  std::optional<std::uint64_t> find(const PackedGrid& grid) const;
  /// The grid must be new.
  void add(const PackedGrid& grid);

 private:
  void place(std::uint64_t index);

  std::deque<PackedGrid> grids_;  // growing copies none
  /// Open addressing: 0 when free, or the top of a grid's hash above its index + 1.
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
};

}  // namespace sudoku::internal
