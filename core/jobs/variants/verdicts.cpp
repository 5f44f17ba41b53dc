#include "jobs/variants/verdicts.hpp"

#include <utility>

#include "jobs/report.hpp"
#include "text/wording/places.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

std::string list_corrections(const variant::Position& puzzle, const VariantReport& report,
                             Language language) {
  constexpr Phrase kChangeSum{"make the sum of the cage at {0} {1}", "把 {0} 所在的笼的和改为 {1}"};
  const int size = puzzle.rules.size;
  std::string list;
  for (const auto& [cell, digit, from, cage, sum] : report.diagnosis.corrections) {
    append_to_list(list,
                   cage   ? say(kChangeSum, language, {cell_name(cell, size), std::to_string(sum)})
                   : from ? move_clause(digit, *from, cell, language, size)
                          : correction_clause(puzzle.givens, cell, digit, language, size),
                   language);
  }
  return list;
}

std::string describe_cause(const variant::Position& puzzle, const variant::Diagnosis& diagnosis,
                           Language language) {
  constexpr Phrase kSumsTooHigh{"The cages' sums are {0} too high in all.",
                                "各笼的和加起来多了 {0}。"};
  constexpr Phrase kSumsTooLow{"The cages' sums are {0} too low in all.",
                               "各笼的和加起来少了 {0}。"};
  constexpr Phrase kRulesAlone{"No grid fits these rules, whatever the givens.",
                               "无论已知数如何，都没有符合这些规则的盘面。"};
  if (diagnosis.excess != 0) {
    return say(diagnosis.excess > 0 ? kSumsTooHigh : kSumsTooLow, language,
               {std::to_string(std::abs(diagnosis.excess))});
  }
  if (diagnosis.conflict.empty()) return say(kRulesAlone, language);
  return say(kConflict, language,
             {list_givens(puzzle.givens, diagnosis.conflict, language, puzzle.rules.size)});
}

}  // namespace

variant::Budget budget_for(const Piece& piece, std::uint64_t steps) {
  if (!piece.keep_digging) return variant::Budget(steps);
  return variant::Budget(steps, [&piece] { return piece.keep_digging(Outlook::open); });
}

bool has_given_up(const variant::Budget& budget, Piece& piece, Language language) {
  constexpr Phrase kGaveUp{"gave up on puzzle {0}: the search reached its limit of steps",
                           "第 {0} 题的搜索达到了步数上限，已放弃"};
  if (budget.has_stopped())
    piece.problem = Problem{"", say(kGaveUp, language, {std::to_string(piece.batch.numbers[0])})};
  return budget.has_stopped();
}

Outcome outcome_of(const variant::Position& puzzle, std::uint64_t count) {
  if (count == 0) return find_clash(puzzle.rules, puzzle.givens) ? Outcome::clash : Outcome::none;
  return count == 1 ? Outcome::one : Outcome::several;
}

std::optional<variant::Verdict> verdict_on(Piece& piece, Language language) {
  const variant::Position& puzzle = variant_in(piece).position;
  variant::Budget budget = budget_for(piece);
  auto [count, first] =
      variant::Solver(puzzle.rules).count(variant::marks_of(puzzle.givens), 2, budget);
  if (has_given_up(budget, piece, language)) return std::nullopt;
  return variant::Verdict{
      .outcome = outcome_of(puzzle, count), .count = count, .solution = std::move(first)};
}

variant::Digits minimal_givens(const variant::Position& puzzle, variant::Budget& budget) {
  // It shares no factor with any number of cells, so every cell comes once, and they come
  // scattered.
  constexpr std::size_t kStride = 37;
  variant::Solver solver(puzzle.rules);
  variant::Digits givens = puzzle.givens;
  for (std::size_t step = 0; step < givens.size(); ++step) {
    const std::size_t cell = step * kStride % givens.size();
    if (givens[cell] == kBlank) continue;
    variant::Marks otherwise = variant::marks_of(givens);
    otherwise[cell] ^= puzzle.rules.all_digits();
    if (!solver.solve(otherwise, budget)) givens[cell] = kBlank;
  }
  return givens;
}

VariantReport report_on(const variant::Position& puzzle, variant::Budget& budget) {
  const variant::Marks marks = variant::marks_of(puzzle.givens);
  VariantReport report{judge(puzzle.rules, marks, kDefaultCountLimit, budget)};
  if (!report.verdict.is_settled) return report;
  if (report.verdict.count == 0) report.diagnosis = diagnose(puzzle.rules, marks, budget);
  if (report.verdict.outcome == Outcome::several) {
    report.diagnosis.corrections = find_corrections(puzzle.rules, marks, report.verdict, budget);
  }
  return report;
}

std::string describe(const variant::Rules& rules, const variant::Verdict& verdict,
                     Language language) {
  if (verdict.outcome == Outcome::clash) {
    return say(kVerdictClash, language, {clash_clause(rules, verdict.clash, language)});
  }
  Verdict same;
  same.outcome = verdict.outcome;
  same.count = verdict.count;
  same.stopped_at_limit = verdict.stopped_at_limit;
  return describe(same, language);
}

std::vector<std::string> sentences_on(const variant::Position& puzzle, Language language,
                                      Outcome* outcome) {
  // Nobody asked for them, so they may not take long.
  variant::Budget budget(kShortSearch);
  const VariantReport report = report_on(puzzle, budget);
  const variant::Verdict& verdict = report.verdict;
  if (!verdict.is_settled) return {};
  if (outcome != nullptr) *outcome = verdict.outcome;
  std::vector<std::string> sentences{describe(puzzle.rules, verdict, language)};
  // What was found by then is true, but that nothing was found says nothing.
  const bool is_whole = !budget.has_stopped();
  if (verdict.outcome == Outcome::several && is_whole) {
    sentences.push_back(describe_undecided(verdict.undecided, language, puzzle.rules.size));
  }
  if (verdict.outcome == Outcome::none && (is_whole || report.diagnosis.excess != 0)) {
    sentences.push_back(describe_cause(puzzle, report.diagnosis, language));
  }
  if (const std::string corrections = list_corrections(puzzle, report, language);
      !corrections.empty()) {
    sentences.push_back(
        say(verdict.count == 0 ? kCorrections : kCorrectionsOfSeveral, language, {corrections}));
  }
  return sentences;
}

}  // namespace sudoku::internal
