#include <algorithm>
#include <array>

#include "text/wording/places.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/steps_terms.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kSuppose{"Suppose {0}", "假设 {0}"};
constexpr Phrase kCase{"Case {1}: suppose {0}", "情况 {1}：假设 {0}"};
constexpr Phrase kAlso{"Also, {0}", "另外，{0}"};
constexpr Phrase kLink{" → {0}", "→{0}"};
constexpr Phrase kBecause{"{0} ({1})", "{0}（{1}）"};
constexpr Phrase kEnd{".", "。"};
constexpr Phrase kContradicts{", a contradiction.", "，矛盾。"};

constexpr Phrase kSameCell{"same cell", "同格"};
constexpr std::array<Phrase, 7> kSameUnit{{{"same row", "同行"},
                                           {"same column", "同列"},
                                           {"same box", "同宫"},
                                           {"same region", "同一区域"},
                                           {"same diagonal", "同一对角线"},
                                           {"same window", "同一窗口"},
                                           {"same cage", "同笼"}}};
constexpr Phrase kBySum{"the sum of its cage", "由笼的和"};
constexpr Phrase kBySumWith{"the sum of its cage, given that {0}", "由笼的和，且 {0}"};
constexpr Phrase kLastCandidate{"its last candidate", "该格仅剩的候选数"};
constexpr Phrase kLastPlace{"the last place in {0}", "{0}仅剩的位置"};
constexpr Phrase kLastPlaces{"the last places in {0}", "{0}仅剩的位置"};
constexpr Phrase kSetKeeps{"{0} can go without only one of {1}",
                           "待定数组 {0} 只能缺少 {1} 中的一个"};
constexpr Phrase kRuledOutAbove{"{0}, with {1} ruled out above", "{0}，{1} 已在前面排除"};

constexpr Phrase kByInnerStep{"by inner step {0}", "见内层步骤 {0}"};
constexpr Phrase kInnerStep{"Inner step {0}, {1}, with {2} ruled out: {3}",
                            "内层步骤 {0}，{1}，已排除 {2}：{3}"};
constexpr Phrase kFreeInnerStep{"Inner step {0}, {1}: {3}", "内层步骤 {0}，{1}：{3}"};

constexpr Phrase kEmpties{"If {0}, then {1} has no candidate left.", "若 {0}，则 {1} 无数可填。"};
constexpr Phrase kClashes{"If {0}, then a digit repeats in a row, column or box.",
                          "若 {0}，则同一行、列或宫中数字重复。"};

/// The latest of the claims that this one follows from.
int lead_of(const CaseClaim& claim) {
  return *std::max_element(claim.premises.begin(), claim.premises.end());
}

std::string reason_by_sum(const Case& reasoning, const CaseClaim& claim, const Terms& terms) {
  std::vector<std::string> others;
  for (const int premise : claim.premises) {
    const CaseClaim& earlier = reasoning.claims[premise];
    if (premise != lead_of(claim)) others.push_back(terms.claim(earlier.node, earlier.is_true));
  }
  return terms.say(others.empty() ? kBySum : kBySumWith, {terms.all(others)});
}

/// Why a claim follows from its lead, and from its other premises.
std::string reason(const Case& reasoning, const CaseClaim& claim, const Terms& terms) {
  if (claim.inner) return terms.say(kByInnerStep, {std::to_string(*claim.inner + 1)});
  if (claim.is_by_sum) return reason_by_sum(reasoning, claim, terms);
  if (!claim.is_true) return claim.unit ? same_unit(*claim.unit, terms) : terms.say(kSameCell);
  if (claim.set) {
    return terms.say(kSetKeeps, {terms.all(claim.set->cells), terms.all(claim.set->digits)});
  }
  const Phrase& last = claim.node.cells.size() > 1 ? kLastPlaces : kLastPlace;
  std::string rule =
      claim.unit ? terms.say(last, {terms.unit(claim.unit)}) : terms.say(kLastCandidate);
  if (claim.premises.size() == 1) return rule;
  std::vector<Cell> cells;
  variant::DigitMask digits = 0;
  for (const int premise : claim.premises) {
    if (premise == lead_of(claim)) continue;
    const ClaimNode& node = reasoning.claims[premise].node;
    cells.insert(cells.end(), node.cells.begin(), node.cells.end());
    digits |= variant::mask_of(node.digit);
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return terms.say(kRuledOutAbove,
                   {rule, claim.unit ? terms.all(cells) : terms.all(variant::each_digit(digits))});
}

/// One line for each run of claims that follow one from another. `number` is 0 for the only case of
/// a step.
void add_case(std::vector<std::string>& lines, const Case& reasoning, int number,
              const Terms& terms) {
  const std::vector<CaseClaim>& claims = reasoning.claims;
  const auto state = [&](int at) { return terms.claim(claims[at].node, claims[at].is_true); };
  lines.push_back(terms.say(number == 0 ? kSuppose : kCase, {state(0), std::to_string(number)}));
  for (int at = 1; at < static_cast<int>(claims.size()); ++at) {
    const int lead = lead_of(claims[at]);
    if (lead != at - 1) {
      lines.back() += terms.say(kEnd);
      lines.push_back(terms.say(kAlso, {state(lead)}));
    }
    lines.back() += terms.say(kLink, {claim_line(reasoning, claims[at], terms)});
  }
  lines.back() += terms.say(reasoning.contradiction ? kContradicts : kEnd);
}

/// Whether the step is a chain that its sentence does not already go through.
bool is_spelled_out(const Step& step) {
  return std::holds_alternative<Forcing>(step.reason) || step.technique == Technique::x_chain ||
         step.technique == Technique::xy_chain || step.technique == Technique::aic;
}

std::string dead_end_line(const DeadEnd& dead_end, const Terms& terms) {
  std::vector<std::string> claims;
  claims.reserve(dead_end.choice.size());
  for (const Candidate chosen : dead_end.choice) claims.push_back(terms.claim(chosen, true));
  const std::string choice = terms.join(claims, {", ", "、"}, {" and ", "、"});
  if (!dead_end.emptied) return terms.say(kClashes, {choice});
  return terms.say(kEmpties, {choice, cell_name(*dead_end.emptied)});
}

}  // namespace

std::string same_unit(Unit unit, const Terms& terms) {
  return terms.say(kSameUnit[static_cast<int>(terms.kind(unit))]);
}

std::string claim_line(const Case& reasoning, const CaseClaim& claim, const Terms& terms) {
  const std::string statement = terms.claim(claim.node, claim.is_true);
  if (claim.premises.empty()) return terms.say(kSuppose, {statement});
  return terms.say(kBecause, {statement, reason(reasoning, claim, terms)});
}

std::vector<std::string> case_lines(const std::vector<Case>& cases, const Terms& terms) {
  std::vector<std::string> lines;
  int number = 0;
  for (const Case& reasoning : cases) {
    add_case(lines, reasoning, cases.size() > 1 ? ++number : 0, terms);
  }
  return lines;
}

std::vector<std::string> step_details(const Step& step, Language language) {
  const Terms terms(language);
  if (is_spelled_out(step)) return case_lines(cases_of(step), terms);
  std::vector<std::string> lines;
  if (const auto* exclusion = std::get_if<Exclusion>(&step.reason)) {
    for (const DeadEnd& end : exclusion->dead_ends) lines.push_back(dead_end_line(end, terms));
  }
  return lines;
}

std::vector<std::string> step_outline(const Step& step, Language language) {
  const Terms terms(language);
  std::vector<std::string> lines = step_details(step, language);
  int number = 0;
  for (const InnerStep& inner : inner_steps_of(step)) {
    CandidateSet gone;
    for (const Candidate candidate : inner.gone) gone.insert(candidate);
    lines.push_back(
        terms.say(gone.empty() ? kFreeInnerStep : kInnerStep,
                  {std::to_string(++number), technique_name(inner.step->technique, language),
                   terms.all(gone.list()), step_sentence(*inner.step, language)}));
    for (const std::string& line : step_outline(*inner.step, language)) {
      lines.push_back("    " + line);
    }
  }
  return lines;
}

}  // namespace sudoku::internal
