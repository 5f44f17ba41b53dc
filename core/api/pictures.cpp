#include "jobs/pictures.hpp"

#include <stdexcept>

#include "api/convert.hpp"

namespace sudoku {

PictureReading read_picture(std::span<const std::uint8_t> pixels, int width, int height,
                            Language language) {
  const std::optional<internal::Pixels> checked = internal::checked_pixels(pixels, width, height);
  if (!checked) {
    throw std::invalid_argument("pixels: expected 1 to 4 bytes for each of 1 to " +
                                std::to_string(internal::kMaxPicturePixels) + " pixels");
  }
  const internal::PictureReading read = internal::read_picture(*checked);
  PictureReading reading;
  reading.diagnostics = to_public(diagnostics_of(read), language);
  if (read.found == internal::PictureReading::Found::puzzle)
    reading.position = to_public(read.position);
  for (const internal::Cell cell : read.doubtful) reading.doubtful.push_back(cell);
  reading.confidence = read.confidence;
  return reading;
}

}  // namespace sudoku
