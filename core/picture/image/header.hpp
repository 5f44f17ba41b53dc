#pragma once

#include <cstdint>
#include <string_view>

namespace sudoku::internal {

/// The kinds of file in which people keep a picture of a puzzle.
enum class FileKind : std::uint8_t { other, png, jpeg, gif, bmp, webp, heic, avif, tiff, svg, pdf };

/// "PNG", "WebP"; empty for other.
std::string_view name_of(FileKind kind);

/// What the start of a file says, before anything is decoded.
struct PictureHeader {
  FileKind kind = FileKind::other;
  /// Known for a PNG or a JPEG that is not damaged, and else 0.
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  /// How the camera was held: Exif's number from 1, for as stored, to 8.
  int orientation = 1;
};

/// Whether these first bytes of a file are too few to tell its kind.
bool is_too_short_to_tell(std::string_view start);

PictureHeader header_of(std::string_view file);

}  // namespace sudoku::internal
