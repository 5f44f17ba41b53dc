#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jobs/batch_job.hpp"
#include "logic/reasoner.hpp"
#include "solve/verdict.hpp"
#include "text/language.hpp"

// Everything about a single puzzle. Any grid may be given.
namespace sudoku::internal {

struct Report {
  Verdict verdict;
  /// Every cell that takes part in a clash.
  CellSet clashing;
  /// Empty unless the puzzle has no solution.
  Diagnosis diagnosis;
};

/// `limit` is at least 2.
Report report_on(const Grid& puzzle, std::uint64_t limit = kDefaultCountLimit);

/// These three are empty unless the puzzle has exactly one solution.
std::optional<Grid> only_solution(const Grid& puzzle);
std::optional<Rating> rating_of(const Grid& puzzle);
std::optional<Explanation> explanation_of(const Grid& puzzle);

/// "clash", "none", "one" or "several".
std::string_view name_of(Outcome outcome);

// Whole sentences.
std::string describe(const Verdict& verdict, Language language);
/// What the verdict's sentence leaves out: the conflict and the corrections, or the undecided
/// cells. None for a proper puzzle.
std::vector<std::string> describe_details(const Grid& puzzle, const Report& report,
                                          Language language);

}  // namespace sudoku::internal
