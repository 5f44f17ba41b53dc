#include "jobs/report.hpp"

#include "solve/puzzle_span.hpp"
#include "text/value.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/requests.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

bool has_no_solution(const Verdict& verdict) {
  return verdict.outcome == Outcome::clash || verdict.outcome == Outcome::none;
}

std::string describe_conflict(const Grid& givens, const Report& report, Language language) {
  const Numbers cells = numbers_in(report.diagnosis.conflict);
  switch (report.blame) {
    case Blame::candidates: return say(kMarksConflict, language, {list_cells(cells, language)});
    case Blame::notes: return say(kWrongMarks, language, {list_cells(cells, language)});
    case Blame::digits: return say(kLikelyWrong, language, {list_givens(givens, cells, language)});
    case Blame::givens: break;
  }
  return say(kConflict, language, {list_givens(givens, cells, language)});
}

std::string list_corrections(const Grid& givens, const std::vector<Correction>& corrections,
                             Language language) {
  std::string list;
  for (const auto& [cell, digit, from, erased] : corrections) {
    std::string clause = from ? move_clause(digit, *from, cell, language)
                              : correction_clause(givens, cell, digit, language);
    if (!erased.empty()) clause = say(kAndErase, language, {clause, list_cells(erased, language)});
    append_to_list(list, clause, language);
  }
  return list;
}

}  // namespace

Report report_on(const Position& puzzle, std::uint64_t limit) {
  const PencilMarks clues = puzzle_marks_of(puzzle);
  Report report{judge(clues, limit), clashing_cells(puzzle.givens), {}};
  if (has_no_solution(report.verdict)) {
    const Slip slip = find_slip(puzzle);
    report.diagnosis = slip.diagnosis;
    report.blame = slip.blame;
  }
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
    sentences.push_back(describe_undecided(numbers_in(report.verdict.undecided), language));
    if (!corrections.empty())
      sentences.push_back(say(kCorrectionsOfSeveral, language, {corrections}));
  }
  if (report.verdict.outcome == Outcome::none || report.blame == Blame::digits) {
    sentences.push_back(describe_conflict(puzzle.givens, report, language));
  }
  if (has_no_solution(report.verdict) && report.blame != Blame::notes) {
    sentences.push_back(
        say(corrections.empty() ? kNoCorrection : kCorrections, language, {corrections}));
  }
  return sentences;
}

}  // namespace sudoku::internal
