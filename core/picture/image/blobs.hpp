#pragma once

#include <cstdint>
#include <vector>

namespace sudoku::internal::picture {

/// The pixels of one row from `left` up to, but not including, `right`.
struct Run {
  int row = 0;
  int left = 0;
  int right = 0;
};

/// Pixels that are joined side to side. The bounds exclude `right` and `bottom`.
struct Blob {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  int area = 0;
  std::vector<Run> runs;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
};

/// The blobs of the mask's non-zero pixels that have at least `least_area`, from the top down.
std::vector<Blob> find_blobs(const std::vector<std::uint8_t>& mask, int width, int least_area);

}  // namespace sudoku::internal::picture
