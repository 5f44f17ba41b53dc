#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jobs/job.hpp"
#include "variant/solve/verdict.hpp"

// Solutions and verdicts under other rules. A piece is one that Job::variant_work gets.
namespace sudoku::internal {

inline const VariantRecord& variant_in(const Piece& piece) { return piece.batch.variants.front(); }

/// A few seconds.
inline constexpr std::uint64_t kShortSearch = variant::Budget::kUsualSteps / 32;

/// For one puzzle. The piece must outlive it, and its front end may cancel it.
variant::Budget budget_for(const Piece& piece, std::uint64_t steps = variant::Budget::kUsualSteps);
/// If the budget has stopped, the piece fails.
bool has_given_up(const variant::Budget& budget, Piece& piece, Language language);

/// What a count with a limit of 2 or more says.
Outcome outcome_of(const variant::Position& puzzle, std::uint64_t count);
/// Only its outcome, count and solution. Nothing if the piece has failed.
std::optional<variant::Verdict> verdict_on(Piece& piece, Language language);

/// Without the givens that are not needed. The puzzle has one solution.
variant::Digits minimal_givens(const variant::Position& puzzle, variant::Budget& budget);

struct VariantReport {
  variant::Verdict verdict;
  /// Empty for a proper puzzle. With several solutions there are only corrections.
  variant::Diagnosis diagnosis{};
};

VariantReport report_on(const variant::Position& puzzle, variant::Budget& budget);
/// The verdict, and for an improper puzzle its details. None if a short search does not settle it.
std::vector<std::string> sentences_on(const variant::Position& puzzle, Language language,
                                      Outcome* outcome = nullptr);
std::string describe(const variant::Rules& rules, const variant::Verdict& verdict,
                     Language language);

}  // namespace sudoku::internal
