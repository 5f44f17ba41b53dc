#include "jobs/report.hpp"

#include <array>

#include "solve/solver.hpp"
#include "text/wording/requests.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

bool has_no_solution(const Verdict& verdict) {
  return verdict.outcome == Outcome::clash || verdict.outcome == Outcome::none;
}

std::string describe_undecided(CellSet cells, Language language) {
  constexpr int kMostListed = 24;
  if (cells.size() <= kMostListed) return say(kUndecided, language, {list_cells(cells, language)});
  return say(kManyUndecided, language, {std::to_string(cells.size())});
}

std::string describe_corrections(const std::vector<Correction>& corrections, Language language) {
  if (corrections.empty()) return say(kNoCorrection, language);
  std::string list;
  for (const auto& [cell, digit] : corrections) {
    append_to_list(list, correction_clause(cell, digit, language), language);
  }
  return say(kCorrections, language, {list});
}

}  // namespace

Report report_on(const Grid& puzzle, std::uint64_t limit) {
  Report report{judge(puzzle, limit), clashing_cells(puzzle), {}};
  if (has_no_solution(report.verdict)) report.diagnosis = diagnose(puzzle);
  return report;
}

std::optional<Grid> only_solution(const Grid& puzzle) {
  std::uint64_t count = 0;
  count_batch({&puzzle, 1}, 2, {&count, 1});
  if (count != 1) return std::nullopt;
  Grid solution{};
  std::uint8_t found = 0;
  solve_batch({&puzzle, 1}, {&solution, 1}, {&found, 1});
  return solution;
}

std::optional<Rating> rating_of(const Grid& puzzle) {
  const std::optional<Grid> solution = only_solution(puzzle);
  return solution ? std::optional(rate(puzzle, *solution)) : std::nullopt;
}

std::optional<Explanation> explanation_of(const Grid& puzzle) {
  const std::optional<Grid> solution = only_solution(puzzle);
  return solution ? std::optional(explain(puzzle, *solution)) : std::nullopt;
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 4> kNames{"clash", "none", "one", "several"};
  return kNames[static_cast<int>(outcome)];
}

std::string describe(const Verdict& verdict, Language language) {
  if (verdict.outcome == Outcome::clash) {
    return say(kVerdictClash, language, {clash_clause(verdict.clash, language)});
  }
  if (verdict.outcome == Outcome::none) return say(kVerdictNone, language);
  if (verdict.outcome == Outcome::one) return say(kVerdictOne, language);
  return say(verdict.stopped_at_limit ? kVerdictAtLeast : kVerdictSeveral, language,
             {with_separators(verdict.count)});
}

std::vector<std::string> describe_details(const Grid& puzzle, const Report& report,
                                          Language language) {
  std::vector<std::string> sentences;
  if (report.verdict.outcome == Outcome::several) {
    sentences.push_back(describe_undecided(report.verdict.undecided, language));
  }
  if (report.verdict.outcome == Outcome::none) {
    const std::string givens = list_givens(puzzle, report.diagnosis.conflict, language);
    sentences.push_back(say(kConflict, language, {givens}));
  }
  if (has_no_solution(report.verdict)) {
    sentences.push_back(describe_corrections(report.diagnosis.corrections, language));
  }
  return sentences;
}

}  // namespace sudoku::internal
