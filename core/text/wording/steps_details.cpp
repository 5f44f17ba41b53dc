#include <algorithm>
#include <array>

#include "text/wording/places.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/steps_terms.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kSuppose{"Suppose {0}", "假设 {0}"};
constexpr Phrase kCase{"Case {1}: suppose {0}", "情况 {1}：假设 {0}"};
constexpr Phrase kAlso{"Also, {0}", "另外，{0}"};
constexpr Phrase kLink{" → {0} ({1})", "→{0}（{1}）"};
constexpr Phrase kEnd{".", "。"};
constexpr Phrase kContradicts{", a contradiction.", "，矛盾。"};

constexpr Phrase kSameCell{"same cell", "同格"};
constexpr std::array<Phrase, 3> kSameUnit{
    {{"same row", "同行"}, {"same column", "同列"}, {"same box", "同宫"}}};
constexpr Phrase kLastCandidate{"its last candidate", "该格仅剩的候选数"};
constexpr Phrase kLastPlace{"the last place in {0}", "{0}仅剩的位置"};
constexpr Phrase kRuledOutAbove{"{0}, with {1} ruled out above", "{0}，{1} 已在前面排除"};

constexpr Phrase kEmpties{"If {0}, then {1} has no candidate left.", "若 {0}，则 {1} 无数可填。"};
constexpr Phrase kClashes{"If {0}, then a digit repeats in a row, column or box.",
                          "若 {0}，则同一行、列或宫中数字重复。"};

/// Why a fact follows from its premise `lead`, and from its other premises.
std::string reason(const Chain& chain, const Fact& fact, int lead, const Terms& terms) {
  if (!fact.is_true) {
    return terms.say(fact.unit ? kSameUnit[static_cast<int>(kind_of(*fact.unit))] : kSameCell);
  }
  std::string rule = fact.unit ? terms.say(kLastPlace, {terms.units(mask_of(*fact.unit))})
                               : terms.say(kLastCandidate);
  CandidateSet others;
  for (const int premise : fact.premises) {
    if (premise != lead) others.insert(chain[premise].candidate);
  }
  if (others.empty()) return rule;
  return terms.say(kRuledOutAbove,
                   {rule, fact.unit ? terms.all(others.cells()) : terms.all(others.digits())});
}

bool ends_in_contradiction(const Chain& chain) {
  return std::any_of(chain.begin(), chain.end(), [&chain](const Fact& fact) {
    return fact.candidate == chain.back().candidate && fact.is_true != chain.back().is_true;
  });
}

/// One line for each run of facts that follow one from another. `number` is 0 for the only chain of
/// a step.
void add_chain(std::vector<std::string>& lines, const Chain& chain, int number,
               const Terms& terms) {
  const auto claim = [&](int at) { return terms.claim(chain[at].candidate, chain[at].is_true); };
  lines.push_back(terms.say(number == 0 ? kSuppose : kCase, {claim(0), std::to_string(number)}));
  for (int at = 1; at < static_cast<int>(chain.size()); ++at) {
    const Fact& fact = chain[at];
    const int lead = *std::max_element(fact.premises.begin(), fact.premises.end());
    if (lead != at - 1) {
      lines.back() += terms.say(kEnd);
      lines.push_back(terms.say(kAlso, {claim(lead)}));
    }
    lines.back() += terms.say(kLink, {claim(at), reason(chain, fact, lead, terms)});
  }
  lines.back() += terms.say(ends_in_contradiction(chain) ? kContradicts : kEnd);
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

std::vector<std::string> step_details(const Step& step, Language language) {
  const Terms terms(language);
  std::vector<std::string> lines;
  if (const auto* forcing = std::get_if<Forcing>(&step.reason)) {
    int number = 0;
    for (const Chain& chain : forcing->chains) {
      add_chain(lines, chain, forcing->chains.size() > 1 ? ++number : 0, terms);
    }
  } else if (const auto* exclusion = std::get_if<Exclusion>(&step.reason)) {
    for (const DeadEnd& end : exclusion->dead_ends) lines.push_back(dead_end_line(end, terms));
  }
  return lines;
}

}  // namespace sudoku::internal
