#include "picture/image/header.hpp"

#include <doctest/doctest.h>

#include <string>

namespace sudoku::internal {
namespace {

using namespace std::string_literals;

TEST_CASE("a header gives the size and the orientation, and nothing when it is cut short") {
  const std::string exif = "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"s;
  const std::string jpeg =
      "\xFF\xD8\xFF\xE1\0\x1E"s + "Exif\0\0"s + exif + "\xFF\xC2\0\x11\x08\x0B\xB8\x0F\xA0"s;
  const std::string png = "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\xFF\xFF\xFF\xFF\0\0\0\x02"s;
  CHECK(header_of(jpeg).width == 4000);
  CHECK(header_of(jpeg).height == 3000);
  CHECK(header_of(jpeg).orientation == 6);
  CHECK(header_of(png).width == 0xFFFFFFFF);
  CHECK(header_of(png).height == 2);
  for (const std::string& file : {jpeg, png}) {
    for (std::size_t size = 0; size < file.size(); ++size) {
      const PictureHeader header = header_of(file.substr(0, size));
      CHECK(header.width * header.height == 0);
      CHECK(is_too_short_to_tell(file.substr(0, size)) == (header.kind == FileKind::other));
    }
  }
}

TEST_CASE("text that starts like a picture is not taken for one, nor kept waiting") {
  for (const std::string& text : {"\xFF\xFE"s, "BM, puzzles of May\n"s, "GIF 1\n"s, "5\n"s,
                                  "<?xml version=\"1.0\"?><opensudoku>"s, "% comment\n"s}) {
    CHECK(header_of(text).kind == FileKind::other);
    CHECK_FALSE(is_too_short_to_tell(text));
  }
  CHECK(header_of("<?xml version=\"1.0\"?>\n<svg>").kind == FileKind::svg);
}

}  // namespace
}  // namespace sudoku::internal
