#include <algorithm>
#include <stdexcept>

#include "jobs/report.hpp"
#include "read/reader.hpp"
#include "solve/solver.hpp"
#include "sudoku/sudoku.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku {
namespace {

// The core relies on this, and never checks it again.
void check_cells(std::span<const Grid> grids) {
  std::uint8_t largest = 0;
  for (const Grid& grid : grids) {
    for (const std::uint8_t cell : grid) largest = std::max(largest, cell);
  }
  if (largest > internal::kSide) {
    throw std::invalid_argument("a cell holds " + std::to_string(largest) + ", not 0 to 9");
  }
}

internal::Language to_internal(Language language) {
  return language == Language::chinese ? internal::Language::chinese : internal::Language::english;
}

Rating to_public(const internal::Rating& rating, Language language) {
  return {rating.tenths / 10.0, rating.is_lower_bound, static_cast<Level>(level_of(rating)),
          std::string(id_of(rating.hardest)),
          std::string(technique_name(rating.hardest, to_internal(language)))};
}

std::vector<Candidate> to_public(const std::vector<internal::Candidate>& candidates) {
  std::vector<Candidate> converted;
  converted.reserve(candidates.size());
  for (const auto& [cell, digit] : candidates) converted.push_back({cell, digit});
  return converted;
}

Step to_public(const internal::Step& step, Language language) {
  return {std::string(id_of(step.technique)),
          std::string(technique_name(step.technique, to_internal(language))),
          step.tenths / 10.0,
          to_public(step.placements),
          to_public(step.removals),
          step_sentence(step, to_internal(language)),
          step_details(step, to_internal(language))};
}

}  // namespace

Parsed parse(std::string_view text, Language language) {
  internal::Batch batch = internal::read_all(text);
  Parsed parsed{std::move(batch.grids), {}};
  for (const internal::Diagnostic& each : batch.diagnostics) {
    parsed.diagnostics.push_back({each.severity == internal::Severity::error,
                                  std::string(name_of(each.code)), each.line, each.column,
                                  describe(each, to_internal(language))});
  }
  return parsed;
}

std::string to_line(const Grid& grid) {
  check_cells({&grid, 1});
  return internal::to_line(grid);
}

std::optional<Grid> solve(const Grid& puzzle) { return solve(std::span(&puzzle, 1)).front(); }

std::vector<std::optional<Grid>> solve(std::span<const Grid> puzzles) {
  check_cells(puzzles);
  std::vector<Grid> answers(puzzles.size());
  std::vector<std::uint8_t> found(puzzles.size());
  internal::solve_batch(puzzles, answers, found);
  std::vector<std::optional<Grid>> solutions(puzzles.size());
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (found[k] != 0) solutions[k] = answers[k];
  }
  return solutions;
}

std::uint64_t count(const Grid& puzzle, std::uint64_t limit) {
  return count(std::span(&puzzle, 1), limit).front();
}

std::vector<std::uint64_t> count(std::span<const Grid> puzzles, std::uint64_t limit) {
  check_cells(puzzles);
  if (limit == 0) throw std::invalid_argument("limit: expected at least 1");
  std::vector<std::uint64_t> counts(puzzles.size());
  internal::count_batch(puzzles, limit, counts);
  return counts;
}

std::optional<Rating> rate(const Grid& puzzle, Language language) {
  check_cells({&puzzle, 1});
  const std::optional<internal::Rating> rating = internal::rating_of(puzzle);
  return rating ? std::optional(to_public(*rating, language)) : std::nullopt;
}

std::optional<Explanation> explain(const Grid& puzzle, Language language) {
  check_cells({&puzzle, 1});
  const std::optional<internal::Explanation> found = internal::explanation_of(puzzle);
  if (!found) return std::nullopt;
  Explanation explanation{to_public(found->rating, language), {}};
  for (const internal::Step& step : found->steps) {
    explanation.steps.push_back(to_public(step, language));
  }
  return explanation;
}

}  // namespace sudoku
