#pragma once

#include <cstdint>
#include <span>

namespace sudoku::internal {

/// A decoded picture: rows from the top, with no padding.
struct Pixels {
  std::span<const std::uint8_t> bytes;
  int width = 0;
  int height = 0;
  /// Bytes a pixel. 1: grey; 2: grey and alpha; 3: red, green and blue; 4: those and alpha.
  int channels = 4;
};

/// Above the 200 million of the largest phone cameras.
inline constexpr std::uint64_t kMaxPicturePixels = 250'000'000;
/// As much as a JPEG can have. Decoders spend time and memory on each row.
inline constexpr std::uint64_t kMaxPictureSide = 65'535;
/// Several times what a camera writes at kMaxPicturePixels.
inline constexpr std::uint64_t kMaxPictureMebibytes = 256;

}  // namespace sudoku::internal
