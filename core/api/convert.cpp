#include "api/convert.hpp"

#include <algorithm>
#include <stdexcept>

#include "jobs/names.hpp"
#include "jobs/step_words.hpp"

namespace sudoku {
namespace {

std::vector<Candidate> to_public(const std::vector<internal::Candidate>& candidates) {
  std::vector<Candidate> converted;
  converted.reserve(candidates.size());
  for (const auto& [cell, digit] : candidates) converted.push_back({cell, digit});
  return converted;
}

}  // namespace

void check_cells(std::span<const Grid> grids) {
  std::uint8_t largest = 0;
  for (const Grid& grid : grids) {
    for (const std::uint8_t cell : grid) largest = std::max(largest, cell);
  }
  if (largest > internal::kSide) {
    throw std::invalid_argument("a cell holds " + std::to_string(largest) + ", not 0 to 9");
  }
}

std::string message_of(const internal::Problem& problem) {
  return std::string(name_of(problem.field)) + ": " +
         describe(problem, internal::Language::english);
}

void refuse(const std::optional<internal::Problem>& problem) {
  if (problem) throw std::invalid_argument(message_of(*problem));
}

internal::Language to_internal(Language language) {
  return language == Language::chinese ? internal::Language::chinese : internal::Language::english;
}

internal::Position to_internal(const Position& position) {
  check_cells({&position.givens, 1});
  check_cells({&position.entries, 1});
  internal::Position converted{position.givens, position.entries, {}, position.marks_are_puzzle};
  for (internal::Cell cell = 0; cell < internal::kCells; ++cell) {
    const unsigned marks = position.marks[cell];
    if (marks > internal::DigitSet::all().bits()) {
      throw std::invalid_argument("a cell's marks are " + std::to_string(marks) + ", not 0 to 511");
    }
    converted.marks[cell] = internal::DigitSet::from_bits(marks);
  }
  return tidied(converted);
}

Position to_public(const internal::Position& position) {
  Position converted{position.givens, position.entries, {}, position.marks_are_puzzle};
  std::transform(position.marks.begin(), position.marks.end(), converted.marks.begin(),
                 [](internal::DigitSet marks) { return static_cast<std::uint16_t>(marks.bits()); });
  return converted;
}

std::vector<Diagnostic> to_public(const std::vector<internal::Diagnostic>& found,
                                  Language language) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(found.size());
  for (const internal::Diagnostic& each : found) {
    diagnostics.push_back({each.severity == internal::Severity::error,
                           std::string(name_of(each.code)), each.line, each.column,
                           describe(each, to_internal(language))});
  }
  return diagnostics;
}

Rating to_public(const internal::Rating& rating, Language language) {
  const auto part = [](int tenths) {
    return tenths == internal::kNotReached ? std::nullopt : std::optional(tenths / 10.0);
  };
  return {rating.tenths / 10.0,
          rating.is_lower_bound,
          static_cast<Level>(level_of(rating)),
          std::string(id_of(rating.hardest)),
          std::string(technique_name(rating.hardest, to_internal(language))),
          part(rating.to_first_placement),
          part(rating.first_step)};
}

Step to_public(const internal::Step& step, Language language) {
  return {std::string(id_of(step.technique)),
          std::string(technique_name(step.technique, to_internal(language))),
          step.tenths / 10.0,
          to_public(step.placements),
          to_public(step.removals),
          step_sentence(step, to_internal(language)),
          step_outline(step, to_internal(language))};
}

}  // namespace sudoku
