#include "jobs/report.hpp"

#include "solve/puzzle_span.hpp"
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

std::string describe_conflict(const Position& puzzle, CellSet cells, Language language) {
  if (puzzle.marks_are_puzzle) return say(kMarksConflict, language, {list_cells(cells, language)});
  return say(kConflict, language, {list_givens(puzzle.givens, cells, language)});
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

Report report_on(const Position& puzzle, std::uint64_t limit) {
  const auto report = [&](const auto& clues) {
    Report found{judge(clues, limit), clashing_cells(puzzle.givens), {}};
    if (has_no_solution(found.verdict)) found.diagnosis = diagnose(clues);
    return found;
  };
  return puzzle.marks_are_puzzle ? report(puzzle_marks_of(puzzle)) : report(puzzle.givens);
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

std::vector<std::string> describe_details(const Position& puzzle, const Report& report,
                                          Language language) {
  std::vector<std::string> sentences;
  if (report.verdict.outcome == Outcome::several) {
    sentences.push_back(describe_undecided(report.verdict.undecided, language));
  }
  if (report.verdict.outcome == Outcome::none) {
    sentences.push_back(describe_conflict(puzzle, report.diagnosis.conflict, language));
  }
  if (has_no_solution(report.verdict)) {
    sentences.push_back(describe_corrections(report.diagnosis.corrections, language));
  }
  return sentences;
}

}  // namespace sudoku::internal
