#include "picture/image/header.hpp"

#include <algorithm>

namespace sudoku::internal {
namespace {

using namespace std::string_view_literals;

constexpr auto kPng = "\x89PNG\r\n\x1A\n"sv;
constexpr auto kJpeg = "\xFF\xD8\xFF"sv;

/// What lies past the end is empty.
std::string_view after(std::string_view bytes, std::uint64_t count) {
  return bytes.substr(static_cast<std::size_t>(std::min<std::uint64_t>(count, bytes.size())));
}

/// 0 if it lies past the end.
std::uint64_t number_at(std::string_view bytes, std::uint64_t at, int size, bool big_end = true) {
  if (at + size > bytes.size()) return 0;
  std::uint64_t number = 0;
  for (int k = 0; k < size; ++k) {
    number = number << 8U | static_cast<std::uint8_t>(after(bytes, at)[big_end ? k : size - 1 - k]);
  }
  return number;
}

int orientation_in(std::string_view exif) {
  constexpr std::uint64_t kOrientationTag = 0x112;
  constexpr std::uint64_t kEntrySize = 12;
  const bool big_end = exif.starts_with("MM");
  const std::string_view directory = after(exif, number_at(exif, 4, 4, big_end));
  for (std::uint64_t k = 0; k < number_at(directory, 0, 2, big_end); ++k) {
    const std::string_view entry = after(directory, 2 + k * kEntrySize);
    if (number_at(entry, 0, 2, big_end) != kOrientationTag) continue;
    const auto orientation = static_cast<int>(number_at(entry, 8, 2, big_end));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}

// A chunk is its data's size, its name, the data and a checksum.
PictureHeader png_header(std::string_view rest) {
  PictureHeader header;
  for (; rest.size() >= 8; rest = after(rest, 12 + number_at(rest, 0, 4))) {
    const std::string_view name = rest.substr(4, 4);
    if (name == "IDAT") break;
    if (name == "eXIf") header.orientation = orientation_in(after(rest, 8));
    if (name == "IHDR" && header.pixels == 0) {
      header.pixels = number_at(rest, 8, 4) * number_at(rest, 12, 4);
    }
  }
  return header;
}

// A segment is 0xFF, a marker, the size of what follows the marker, and the data.
PictureHeader jpeg_header(std::string_view rest) {
  PictureHeader header;
  while (rest.size() >= 4) {
    const std::uint64_t marker = number_at(rest, 1, 1);
    if (number_at(rest, 0, 1) != 0xFF || marker == 0xFF) {  // padding
      rest.remove_prefix(1);
      continue;
    }
    const bool is_frame = marker >= 0xC0 && marker <= 0xCF && (marker % 4 != 0 || marker == 0xC0);
    if (is_frame) {
      header.pixels = number_at(rest, 5, 2) * number_at(rest, 7, 2);
      break;
    }
    if (marker == 0xE1 && after(rest, 4).starts_with("Exif\0\0"sv)) {
      header.orientation = orientation_in(after(rest, 10));
    }
    rest = after(rest, 2 + number_at(rest, 2, 2));
  }
  return header;
}

}  // namespace

Signature signature_of(std::string_view start) {
  if (start.starts_with(kPng) || start.starts_with(kJpeg)) return Signature::picture;
  return kPng.starts_with(start) || kJpeg.starts_with(start) ? Signature::too_short
                                                             : Signature::other;
}

PictureHeader header_of(std::string_view file) {
  if (file.starts_with(kPng)) return png_header(after(file, kPng.size()));
  return file.starts_with(kJpeg) ? jpeg_header(after(file, 2)) : PictureHeader();
}

}  // namespace sudoku::internal
