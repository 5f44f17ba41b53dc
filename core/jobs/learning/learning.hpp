#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <variant>

#include "jobs/job.hpp"
#include "variant/notation/line.hpp"

// The jobs of machine learning. Unlike a command, each pairs its puzzles with something else, which
// it finds by their numbers: here those are indices, from 0. They give values, never text.
namespace sudoku::internal {

/// As many as the puzzle has.
using CellsOf = std::function<std::span<const Digit>(std::uint64_t index)>;
using TextOf = std::function<std::string_view(std::uint64_t index)>;

extern const Shape kScoreShape;

struct Scoring {
  /// Their cells may have any value. Of a text, the last grid counts.
  std::variant<CellsOf, TextOf> answers;
  /// Receives one for each puzzle.
  std::span<double> rewards;
  /// Also write a record of kScoreShape for each.
  bool gives_reasons = false;
  Language language = Language::english;
};
Job scoring_job(const Scoring& scoring);

/// Writes so many rearrangements of each puzzle, and as its key the same of `solutions`, if set.
Job augmenting_job(std::uint64_t seed, std::uint64_t copies, const CellsOf& solutions);

/// Of a puzzle and of its solution. Equivalent ones have the same number, and their order is a
/// shuffle by the seed.
using KindNumbers = std::array<std::uint64_t, 2>;

/// Unless `by_solution`, both numbers are the puzzle's. Without `solutions`, it solves.
Job kinds_job(std::uint64_t seed, bool by_solution, const CellsOf& solutions,
              std::span<KindNumbers> kinds, Language language);

}  // namespace sudoku::internal
