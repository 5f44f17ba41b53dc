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

/// Why a file with this header and of this many bytes must not be decoded, if it is past a limit.
std::optional<Diagnostic> past_limits(const PictureHeader& header, std::uint64_t bytes);
/// For a file that could not be decoded: a damaged PNG or JPEG, or one of another kind.
Diagnostic undecodable(FileKind kind);

/// As read_grids. The cells in which a hint would find a mistake are doubtful too, since the
/// mistake may be the reader's.
PictureReading read_picture(const Pixels& pixels, const PictureOptions& options = {});

/// Why no puzzle was read; or which grids were left out, and which cells are hidden or doubtful.
std::vector<Diagnostic> diagnostics_of(const PictureReading& reading);

/// The picture as a file of its puzzles.
Batch batch_of(const PictureReading& reading);
Batch batch_refused(const Diagnostic& refusal);

}  // namespace sudoku::internal
