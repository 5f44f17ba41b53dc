#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace sudoku::internal {

struct GridPlace {
  std::uint64_t number = 0;
  std::uint64_t line = 0;

  bool operator==(const GridPlace&) const = default;
};

/// An exact set of solved grids, in about 50 bytes each.
class SeenGrids {
 public:
  /// The first eight rows and columns, at four bits a cell. They fix the ninth.
  using Key = std::array<std::uint64_t, 4>;

  struct Prepared {
    Key key;
    std::uint64_t hash;
  };

  /// Also starts to fetch what add() will need, which in a large table is most of its time.
  Prepared prepare(const Grid& grid) const;
  /// Where the same grid was first seen; if nowhere, it is now. The grid must be solved.
  std::optional<GridPlace> add(const Prepared& grid, GridPlace place);

 private:
  /// Grids whose numbers and lines go up evenly from the first one's.
  struct Run {
    std::size_t first_index = 0;
    GridPlace first;
    std::uint64_t lines_apart = 0;
  };

  static constexpr std::size_t kKeysInABlock = 1U << 12U;
  static constexpr std::size_t kFewestSlots = 1024;

  void grow();
  void remember(const Key& key, GridPlace place);
  GridPlace place_of(std::size_t index) const;

  /// In blocks, so that growing copies none.
  std::vector<std::vector<Key>> keys_;
  std::size_t size_ = 0;
  std::vector<Run> runs_;
  /// Open addressing: a key's hash in the high half, its index + 1 in the low half; 0 when free.
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kFewestSlots);
};

}  // namespace sudoku::internal
