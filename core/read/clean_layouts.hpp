#pragma once

#include "read/loose/row.hpp"
#include "read/records.hpp"

// The fast paths. They take whole records off the start of `bytes` for as long as these are written
// exactly alike, move `line` on, and give what the recognisers would give for them.
namespace sudoku::internal::reading {

/// Lines of 81 digits and dots. Returns whether it took any.
bool take_clean_lines(std::string_view& bytes, std::uint64_t& line, Records& records);

/// Nine rows of digits and dots, with single spaces or none, as the first grid has them.
struct CleanRows {
  /// Up to eight bytes of spaces and line ends, to be compared in one go.
  struct Filler {
    std::size_t size = 0;
    std::uint64_t lines = 0;
    std::uint64_t mask = 0;
    std::uint64_t bytes = 0;
  };

  RowStyle style = RowStyle::spaced;
  Filler after_row;
  /// Empty if no empty line follows a grid.
  Filler after_grid;
  std::size_t row_bytes = 0;
  std::size_t grid_bytes = 0;

  static std::optional<CleanRows> of(std::string_view bytes);
  /// Returns whether it took any.
  bool take(std::string_view& bytes, std::uint64_t& line, Records& records) const;
  /// With nothing between grids, a missing row would put them out of step. So this takes none
  /// unless they reach to an empty line or to the end of `bytes`.
  bool take_all(std::string_view& bytes, std::uint64_t& line, Records& records) const;
};

}  // namespace sudoku::internal::reading
