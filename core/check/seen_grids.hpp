#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace sudoku::internal {

struct GridPlace {
  std::uint64_t number = 0;
  std::uint64_t line = 0;

  bool operator==(const GridPlace&) const = default;
};

/// An exact set of solved grids, in about 40 bytes each.
class SeenGrids {
 public:
  /// Where the same grid was first seen; if nowhere, it is now. The grid must be solved.
  std::optional<GridPlace> add(const Grid& grid, GridPlace place);

 private:
  /// The rank of each of the first eight rows among the 9! < 2^20 orders. They fix the ninth.
  using Key = std::array<std::uint32_t, 5>;

  /// Grids whose numbers and lines go up evenly from the first one's.
  struct Run {
    std::size_t first_index = 0;
    GridPlace first;
    std::uint64_t lines_apart = 0;
  };

  static Key key_of(const Grid& grid);
  void grow();
  void remember(GridPlace place);
  GridPlace place_of(std::size_t index) const;

  std::deque<Key> keys_;
  std::vector<Run> runs_;
  /// Open addressing: a key's hash in the high half, its index + 1 in the low half; 0 when free.
  std::vector<std::uint64_t> slots_;
};

}  // namespace sudoku::internal
