#pragma once

#include <array>
#include <cstdint>

#include "board/exact_set.hpp"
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

using GridSet = ExactSet<PackedGrid>;

}  // namespace sudoku::internal
