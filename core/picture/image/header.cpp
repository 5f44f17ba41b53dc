#include "picture/image/header.hpp"

#include <algorithm>
#include <array>

namespace sudoku::internal {
namespace {

using namespace std::string_view_literals;

constexpr auto kPng = "\x89PNG\r\n\x1A\n"sv;

/// How files of a kind start. A ? stands for any byte.
struct Signature {
  FileKind kind;
  std::string_view start;
};

constexpr auto kSignatures = std::to_array<Signature>({
    {FileKind::png, kPng},
    {FileKind::jpeg, "\xFF\xD8\xFF"sv},
    {FileKind::gif, "GIF8?a"sv},
    {FileKind::bmp, "BM????\0\0\0\0"sv},
    {FileKind::webp, "RIFF????WEBP"sv},
    {FileKind::heic, "\0\0\0?ftyphe"sv},
    {FileKind::heic, "\0\0\0?ftypm?f1"sv},
    {FileKind::avif, "\0\0\0?ftypavi"sv},
    {FileKind::tiff, "II*\0"sv},
    {FileKind::tiff, "MM\0*"sv},
    {FileKind::svg, "<svg"sv},
    {FileKind::pdf, "%PDF-"sv},
});

/// As far as both go.
bool agrees(std::string_view bytes, const Signature& signature) {
  const std::string_view start = signature.start.substr(0, bytes.size());
  return std::equal(start.begin(), start.end(), bytes.begin(),
                    [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
}

FileKind kind_of(std::string_view file) {
  for (const Signature& signature : kSignatures) {
    if (file.size() >= signature.start.size() && agrees(file, signature)) return signature.kind;
  }
  // A declaration and a comment may come first.
  constexpr std::size_t kLongestProlog = 512;
  const bool is_svg = file.starts_with("<?xml") &&
                      file.substr(0, kLongestProlog).find("<svg") != std::string_view::npos;
  return is_svg ? FileKind::svg : FileKind::other;
}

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
  PictureHeader header{FileKind::png};
  for (; rest.size() >= 8; rest = after(rest, 12 + number_at(rest, 0, 4))) {
    const std::string_view name = rest.substr(4, 4);
    if (name == "IDAT") break;
    if (name == "eXIf") header.orientation = orientation_in(after(rest, 8));
    if (name == "IHDR" && header.width == 0) {
      header.width = number_at(rest, 8, 4);
      header.height = number_at(rest, 12, 4);
    }
  }
  return header;
}

// A segment is 0xFF, a marker, the size of what follows the marker, and the data.
PictureHeader jpeg_header(std::string_view rest) {
  PictureHeader header{FileKind::jpeg};
  while (rest.size() >= 4) {
    const std::uint64_t marker = number_at(rest, 1, 1);
    if (number_at(rest, 0, 1) != 0xFF || marker == 0xFF) {  // padding
      rest.remove_prefix(1);
      continue;
    }
    const bool is_frame = marker >= 0xC0 && marker <= 0xCF && (marker % 4 != 0 || marker == 0xC0);
    if (is_frame) {
      header.height = number_at(rest, 5, 2);
      header.width = number_at(rest, 7, 2);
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

std::string_view name_of(FileKind kind) {
  constexpr std::array kNames{"",     "PNG",  "JPEG", "GIF", "BMP", "WebP",
                              "HEIC", "AVIF", "TIFF", "SVG", "PDF"};
  return kNames[static_cast<std::size_t>(kind)];
}

bool is_too_short_to_tell(std::string_view start) {
  return std::any_of(kSignatures.begin(), kSignatures.end(), [start](const Signature& signature) {
    return start.size() < signature.start.size() && agrees(start, signature);
  });
}

PictureHeader header_of(std::string_view file) {
  const FileKind kind = kind_of(file);
  if (kind == FileKind::png) return png_header(after(file, kPng.size()));
  return kind == FileKind::jpeg ? jpeg_header(after(file, 2)) : PictureHeader{kind};
}

}  // namespace sudoku::internal
