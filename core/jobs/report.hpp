#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "jobs/play/slips.hpp"
#include "jobs/solving.hpp"
#include "text/language.hpp"

// The verdict on a single puzzle, and what would mend it. Any position may be given.
namespace sudoku::internal {

struct Report {
  Verdict verdict;
  /// Every cell that takes part in a clash.
  CellSet clashing;
  /// Empty for a proper puzzle. With several solutions there are only corrections.
  Diagnosis diagnosis;
  Blame blame = Blame::givens;
};

/// `limit` is at least 2.
Report report_on(const Position& puzzle, std::uint64_t limit = kDefaultCountLimit);

// Whole sentences.
std::string describe(const Verdict& verdict, Language language);
/// What the verdict's sentence leaves out: the conflict or the undecided cells, and the
/// corrections. None for a proper puzzle.
std::vector<std::string> describe_details(const Position& puzzle, const Report& report,
                                          Language language);

}  // namespace sudoku::internal
