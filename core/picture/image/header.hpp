#pragma once

#include <cstdint>
#include <string_view>

namespace sudoku::internal {

/// What the start of a PNG or JPEG file says, before anything is decoded.
struct PictureHeader {
  /// 0 for another kind of file, or a damaged one.
  std::uint64_t pixels = 0;
  /// How the camera was held: Exif's number from 1, for as stored, to 8.
  int orientation = 1;
};

enum class Signature : std::uint8_t { picture, other, too_short };

/// Whether a file that starts with these bytes is a PNG or a JPEG.
Signature signature_of(std::string_view start);

PictureHeader header_of(std::string_view file);

}  // namespace sudoku::internal
