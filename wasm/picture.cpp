// Reading a puzzle from pixels.
#include <emscripten/bind.h>

#include "diagnostics.hpp"
#include "jobs/pictures.hpp"

namespace sudoku::internal {
namespace {

std::vector<std::uint8_t> bytes_from(const val& array) {
  std::vector<std::uint8_t> bytes(array["length"].as<unsigned>());
  copy_from(array, bytes.data(), bytes.size());
  return bytes;
}

double count_pixels_js(const val& start) {
  const std::vector<std::uint8_t> bytes = bytes_from(start);
  const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return static_cast<double>(header_of(file).pixels);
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

  DiagnosticList diagnostics(1, language_from(lang));
  diagnostics.add(diagnostics_of(reading));
  val position = val::null();
  if (reading.found == PictureReading::Found::puzzle) {
    position = progress_to_js(reading.position);
    position.set("grid", to_js(reading.position.givens));
  }
  const auto corner_to_js = [](picture::Point corner) {
    return object_of({{"x", val(corner.x)}, {"y", val(corner.y)}});
  };
  const val straightened(
      emscripten::typed_memory_view(reading.straightened.size(), reading.straightened.data()));
  const val straightened_copy = straightened.call<val>("slice");
  return object_of({{"position", position},
                    {"side", val(reading.side)},
                    {"doubtful", to_js(reading.doubtful)},
                    {"confidence", numbers_to_js(reading.confidence)},
                    {"corners", array_of(reading.corners.corners, corner_to_js)},
                    {"straightened", straightened_copy},
                    {"diagnostics", diagnostics.array()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(picture) {
  emscripten::function("countPixels", &count_pixels_js);
  emscripten::function("readPicture", &read_picture_js);
}

}  // namespace sudoku::internal
