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

std::string list_corrections(const Grid& givens, const std::vector<Correction>& corrections,
                             Language language) {
  std::string list;
  for (const auto& [cell, digit, from] : corrections) {
    append_to_list(list,
                   from ? move_clause(digit, *from, cell, language)
                        : correction_clause(givens, cell, digit, language),
                   language);
  }
  return list;
}

}  // namespace

Report report_on(const Position& puzzle, std::uint64_t limit) {
  const PencilMarks clues = puzzle_marks_of(puzzle);
  Report report{judge(clues, limit), clashing_cells(puzzle.givens), {}};
  if (has_no_solution(report.verdict)) report.diagnosis = diagnose(clues);
  if (report.verdict.outcome == Outcome::several) {
    report.diagnosis.corrections = find_corrections(clues, CellSet::all());
  }
  return report;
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
  const std::string corrections =
      list_corrections(puzzle.givens, report.diagnosis.corrections, language);
  std::vector<std::string> sentences;
  if (report.verdict.outcome == Outcome::several) {
    sentences.push_back(describe_undecided(report.verdict.undecided, language));
    if (!corrections.empty())
      sentences.push_back(say(kCorrectionsOfSeveral, language, {corrections}));
  }
  if (report.verdict.outcome == Outcome::none) {
    sentences.push_back(describe_conflict(puzzle, report.diagnosis.conflict, language));
  }
  if (has_no_solution(report.verdict)) {
    sentences.push_back(
        say(corrections.empty() ? kNoCorrection : kCorrections, language, {corrections}));
  }
  return sentences;
}

}  // namespace sudoku::internal
