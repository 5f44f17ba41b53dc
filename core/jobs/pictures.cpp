#include "jobs/pictures.hpp"

namespace sudoku::internal {
namespace {

Diagnostic diagnostic_of(DiagnosticCode code, std::uint64_t value) {
  return {.code = code, .severity = severity_of(code), .values = {value}};
}

}  // namespace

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

std::vector<Diagnostic> diagnostics_of(const PictureReading& reading) {
  using Sighting = PictureReading::Found;
  if (reading.found == Sighting::no_grid) return {diagnostic_of(DiagnosticCode::no_grid, 0)};
  if (reading.found == Sighting::other_size) {
    return {diagnostic_of(DiagnosticCode::grid_size, reading.side)};
  }
  if (reading.doubtful.empty()) return {};
  Diagnostic warning = diagnostic_of(DiagnosticCode::doubtful_cells, 0);
  warning.puzzle = 1;
  for (const Cell cell : reading.doubtful)
    warning.values[cell / 64] |= std::uint64_t{1} << cell % 64;
  return {warning};
}

Batch batch_of(const PictureReading& reading) {
  Batch batch;
  batch.diagnostics = diagnostics_of(reading);
  if (reading.found != PictureReading::Found::puzzle) return batch;
  batch.grids = {reading.position.givens};
  batch.lines = {0};
  batch.numbers = {1};
  batch.full_records = {{0, reading.position, reading.doubtful}};
  return batch;
}

Batch batch_refused(DiagnosticCode code, std::uint64_t value) {
  Batch batch;
  batch.diagnostics = {diagnostic_of(code, value)};
  return batch;
}

}  // namespace sudoku::internal
