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
  for (const internal::GridReading& found : read.grids) {
    PictureGrid grid{to_public(found.position), {}, found.confidence};
    for (const internal::Cell cell : found.doubtful) grid.doubtful.push_back(cell);
    reading.grids.push_back(grid);
  }
  if (reading.grids.empty()) return reading;
  const PictureGrid& largest = reading.grids[read.largest];
  reading.position = largest.position;
  reading.doubtful = largest.doubtful;
  reading.confidence = largest.confidence;
  return reading;
}

}  // namespace sudoku
