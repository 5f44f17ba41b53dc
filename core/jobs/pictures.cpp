#include "jobs/pictures.hpp"

#include "jobs/play/notes.hpp"

namespace sudoku::internal {
namespace {

Diagnostic diagnostic_of(DiagnosticCode code, std::uint64_t value = 0) {
  return {.code = code, .severity = severity_of(code), .values = {value}};
}

Diagnostic lack_of_grid(const PictureReading& reading) {
  if (reading.killers > 0) return diagnostic_of(DiagnosticCode::killer_grid);
  if (reading.other_side > 0) return diagnostic_of(DiagnosticCode::grid_size, reading.other_side);
  return diagnostic_of(DiagnosticCode::no_grid);
}

CellSet seeming_mistakes(const Position& position, const Grid& solution) {
  const bool notes_count = !has_sparse_notes(position);
  CellSet cells;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit entry = position.entries[cell];
    const DigitSet marks = position.marks[cell];
    if ((entry != kBlank && entry != solution[cell]) ||
        (notes_count && !marks.empty() && !marks.contains(solution[cell]))) {
      cells.insert(cell);
    }
  }
  return cells;
}

}  // namespace

PictureReading read_picture(const Pixels& pixels, const PictureOptions& options) {
  PictureReading reading = read_grids(pixels, options);
  for (GridReading& grid : reading.grids) {
    if (grid.solution) grid.doubtful |= seeming_mistakes(grid.position, *grid.solution);
  }
  return reading;
}

std::optional<Pixels> checked_pixels(std::span<const std::uint8_t> bytes, std::int64_t width,
                                     std::int64_t height) {
  constexpr auto kMost = static_cast<std::int64_t>(kMaxPicturePixels);
  if (width < 1 || height < 1 || width > kMost / height) return std::nullopt;
  const auto count = static_cast<std::size_t>(width * height);
  const std::size_t channels = bytes.size() / count;
  if (channels < 1 || channels > 4 || bytes.size() % count != 0) return std::nullopt;
  return Pixels{bytes, static_cast<int>(width), static_cast<int>(height),
                static_cast<int>(channels)};
}

std::optional<Diagnostic> past_limits(const PictureHeader& header, std::uint64_t bytes) {
  if (header.width * header.height > kMaxPicturePixels) {
    return diagnostic_of(DiagnosticCode::picture_too_large, kMaxPicturePixels / 1'000'000);
  }
  if (header.width > kMaxPictureSide || header.height > kMaxPictureSide) {
    return diagnostic_of(DiagnosticCode::picture_too_long, kMaxPictureSide);
  }
  if (bytes > kMaxPictureMebibytes << 20U) {
    return diagnostic_of(DiagnosticCode::picture_file_too_large, kMaxPictureMebibytes);
  }
  return std::nullopt;
}

Diagnostic undecodable(FileKind kind) {
  if (kind == FileKind::png || kind == FileKind::jpeg || kind == FileKind::other) {
    return diagnostic_of(DiagnosticCode::picture_damaged);
  }
  Diagnostic refusal = diagnostic_of(DiagnosticCode::picture_kind);
  refusal.quote = name_of(kind);
  return refusal;
}

std::vector<Diagnostic> diagnostics_of(const PictureReading& reading) {
  if (reading.grids.empty()) return {lack_of_grid(reading)};
  std::vector<Diagnostic> warnings;
  if (reading.killers > 0) {
    warnings.push_back(diagnostic_of(DiagnosticCode::killer_skipped, reading.killers));
  }
  if (reading.unclear > 0) {
    warnings.push_back(diagnostic_of(DiagnosticCode::grid_skipped, reading.unclear));
  }
  for (std::size_t k = 0; k < reading.grids.size(); ++k) {
    const auto name_cells = [&](DiagnosticCode code, CellSet cells) {
      if (cells.empty()) return;
      Diagnostic& warning = warnings.emplace_back(diagnostic_of(code));
      warning.puzzle = k + 1;
      for (const Cell cell : cells) warning.values[cell / 64] |= std::uint64_t{1} << cell % 64;
      warning.values[2] = reading.grids.size();
    };
    const GridReading& grid = reading.grids[k];
    name_cells(DiagnosticCode::grid_cut_off, grid.hidden);
    name_cells(DiagnosticCode::doubtful_cells, grid.doubtful - grid.hidden);
  }
  return warnings;
}

Batch batch_of(const PictureReading& reading) {
  Batch batch;
  batch.diagnostics = diagnostics_of(reading);
  for (const GridReading& grid : reading.grids) {
    batch.full_records.push_back({batch.grids.size(), grid.position, grid.doubtful});
    batch.grids.push_back(grid.position.givens);
    batch.lines.push_back(0);
    batch.numbers.push_back(batch.grids.size());
  }
  return batch;
}

Batch batch_refused(const Diagnostic& refusal) {
  Batch batch;
  batch.diagnostics = {refusal};
  return batch;
}

}  // namespace sudoku::internal
