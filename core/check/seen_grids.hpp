#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/exact_set.hpp"
#include "board/grid.hpp"
#include "check/record_window.hpp"

namespace sudoku::internal {

/// The solved grids of a file, and where each first stood.
class SeenGrids {
 public:
  /// The first eight rows and columns, at four bits a cell. They fix the ninth.
  struct Key {
    std::array<std::uint64_t, 4> words{};

    std::uint64_t hash() const;
    bool operator==(const Key&) const = default;
  };

  struct Prepared {
    Key key;
    std::uint64_t hash = 0;
  };

  /// Also starts to fetch what add() will need.
  Prepared prepare(const Grid& grid) const;
  /// Where the same grid was first seen; if nowhere, it is now. The grid must be solved.
  std::optional<GridPlace> add(const Prepared& grid, GridPlace place);

 private:
  /// Grids whose numbers and lines go up evenly from the first one's.
  struct Run {
    std::uint64_t first_index = 0;
    GridPlace first;
    std::uint64_t lines_apart = 0;
  };

  void remember(std::uint64_t index, GridPlace place);
  GridPlace place_of(std::uint64_t index) const;

  ExactSet<Key> keys_;
  std::vector<Run> runs_;
};

}  // namespace sudoku::internal
