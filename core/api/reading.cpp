#include "jobs/reading.hpp"

#include "api/convert.hpp"
#include "jobs/words.hpp"

namespace sudoku {
namespace {

std::vector<Diagnostic> diagnostics_of(const internal::Batch& batch, Language language) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(batch.diagnostics.size());
  for (const internal::Diagnostic& each : batch.diagnostics) {
    diagnostics.push_back({each.severity == internal::Severity::error,
                           std::string(name_of(each.code)), each.line, each.column,
                           describe(each, to_internal(language))});
  }
  return diagnostics;
}

}  // namespace

Parsed parse(std::string_view text, Language language) {
  internal::Batch batch = internal::read_text(text);
  std::vector<Diagnostic> diagnostics = diagnostics_of(batch, language);
  return {std::move(batch.grids), std::move(diagnostics)};
}

ParsedPositions parse_positions(std::string_view text, Language language) {
  const internal::Batch batch = internal::read_text(text);
  const internal::Puzzles puzzles(batch);
  ParsedPositions parsed{{}, diagnostics_of(batch, language)};
  parsed.positions.reserve(puzzles.size());
  for (std::size_t k = 0; k < puzzles.size(); ++k)
    parsed.positions.push_back(to_public(puzzles[k]));
  return parsed;
}

std::string to_line(const Grid& grid) {
  check_cells({&grid, 1});
  return internal::to_line(grid);
}

}  // namespace sudoku
