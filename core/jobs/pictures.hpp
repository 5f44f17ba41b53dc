#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "picture/image/header.hpp"
#include "picture/picture.hpp"
#include "read/batch.hpp"

namespace sudoku::internal {

/// Nothing unless there are 1 to 4 bytes for each pixel, and 1 to kMaxPicturePixels of those.
std::optional<Pixels> checked_pixels(std::span<const std::uint8_t> bytes, std::int64_t width,
                                     std::int64_t height);

/// Why no puzzle was read, or which cells are doubtful.
std::vector<Diagnostic> diagnostics_of(const PictureReading& reading);

/// The picture as a file of one puzzle, or of none.
Batch batch_of(const PictureReading& reading);
/// For a picture that could not be decoded.
Batch batch_refused(DiagnosticCode code, std::uint64_t value = 0);

}  // namespace sudoku::internal
