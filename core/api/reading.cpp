#include "jobs/reading.hpp"

#include "api/convert.hpp"

namespace sudoku {

Parsed parse(std::string_view text, Language language) {
  internal::Batch batch = internal::read_text(text);
  std::vector<Diagnostic> diagnostics = to_public(batch.diagnostics, language);
  return {std::move(batch.grids), std::move(diagnostics)};
}

ParsedPositions parse_positions(std::string_view text, Language language) {
  const internal::Batch batch = internal::read_text(text);
  const internal::Puzzles puzzles(batch);
  ParsedPositions parsed{{}, to_public(batch.diagnostics, language)};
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
