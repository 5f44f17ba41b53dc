// Reading a puzzle from pixels.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/pictures.hpp"

namespace sudoku::internal {
namespace {

std::vector<std::uint8_t> bytes_from(const val& array) {
  std::vector<std::uint8_t> bytes(array["length"].as<unsigned>());
  copy_from(array, bytes.data(), bytes.size());
  return bytes;
}

val picture_header_js(const val& start) {
  const std::vector<std::uint8_t> bytes = bytes_from(start);
  const PictureHeader header =
      header_of({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  return object_of({{"kind", val(std::string(name_of(header.kind)))},
                    {"isPastLimits", val(past_limits(header, 0).has_value())}});
}

val grid_reading_to_js(const GridReading& grid) {
  val position = progress_to_js(grid.position);
  position.set("grid", to_js(grid.position.givens));
  const auto corner_to_js = [](picture::Point corner) {
    return object_of({{"x", val(corner.x)}, {"y", val(corner.y)}});
  };
  const val straightened(
      emscripten::typed_memory_view(grid.straightened.size(), grid.straightened.data()));
  const val straightened_copy = straightened.call<val>("slice");
  return object_of({{"position", position},
                    {"doubtful", to_js(numbers_in(grid.doubtful))},
                    {"hidden", to_js(numbers_in(grid.hidden))},
                    {"confidence", numbers_to_js(grid.confidence)},
                    {"corners", array_of(grid.corners.corners, corner_to_js)},
                    {"straightened", straightened_copy}});
}

val read_picture_js(const val& data, int width, int height, const val& corners, bool straighten,
                    const std::string& lang) {
  const std::vector<std::uint8_t> bytes = bytes_from(data);
  const std::optional<Pixels> pixels = checked_pixels(bytes, width, height);
  if (!pixels) return val::null();
  PictureOptions options{{}, straighten};
  if (!corners.isNull()) {
    options.corners.emplace();
    for (int k = 0; k < 4; ++k) {
      options.corners->corners[k] = {corners[k]["x"].as<float>(), corners[k]["y"].as<float>()};
    }
  }
  const PictureReading reading = read_picture(*pixels, options);

  DiagnosticList diagnostics(reading.grids.size() + 1, language_from(lang));
  diagnostics.add(diagnostics_of(reading));
  return object_of({{"grids", array_of(reading.grids, grid_reading_to_js)},
                    {"largest", val(reading.largest)},
                    {"killers", val(reading.killers)},
                    {"unclear", val(reading.unclear)},
                    {"side", val(reading.other_side)},
                    {"diagnostics", diagnostics.array()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(picture) {
  emscripten::function("pictureHeader", &picture_header_js);
  emscripten::function("readPicture", &read_picture_js);
}

}  // namespace sudoku::internal
