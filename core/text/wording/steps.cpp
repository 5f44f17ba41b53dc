#include "text/wording/steps.hpp"

#include <algorithm>
#include <utility>

#include "text/wording/places.hpp"
#include "text/wording/player/sentences.hpp"
#include "text/wording/steps_phrases.hpp"
#include "text/wording/steps_terms.hpp"

namespace sudoku::internal {
namespace {

using namespace step_phrases;

std::string say_placed(const Phrase& phrase, Candidate placed, std::optional<Unit> unit,
                       const Terms& terms) {
  return terms.say(phrase, {terms.cell(placed.cell), terms.digit(placed.digit), terms.unit(unit)});
}

class Sentence {
 public:
  Sentence(const Step& step, Language language) : step_(step), terms_(language) {}

  std::string operator()(const Single& single) const {
    return single_sentence(step_.technique, step_.placements.front(), single.unit, terms_);
  }

  std::string operator()(const Intersection& lock) const {
    const std::string reason = terms_.say(kLock, {unit(lock.base), std::to_string(lock.digit),
                                                  terms_.either(lock.cells), unit(lock.cover)});
    if (!lock.single_unit) return concluding(reason);
    return terms_.then(reason, placing(kThenSingle, lock.single_unit));
  }

  std::string operator()(const Subset& set) const {
    const std::string reason =
        terms_.say(set_phrase(step_.technique),
                   {unit(set.unit), terms_.all(set.cells), terms_.all(set.digits)});
    if (step_.placements.empty()) return concluding(reason);
    return terms_.then(reason, placing(kThenSingle, set.unit));
  }

  std::string operator()(const Fish& fish) const {
    if (!fish.fins.empty()) return concluding(why_finned(fish, terms_));
    return concluding(terms_.say(
        kFish, {terms_.units(fish.bases), std::to_string(fish.digit), terms_.units(fish.covers)}));
  }

  std::string operator()(const Wing& wing) const {
    const auto [first, second] = wing.ends;
    return concluding(terms_.say(
        kWing,
        {cell_name(wing.pivot), terms_.either(wing.pivot_digits), std::to_string(first.digit),
         cell_name(first.cell), std::to_string(second.digit), cell_name(second.cell),
         std::to_string(wing.shared), terms_.either(wing.holders())}));
  }

  std::string operator()(const DeadlyPattern& deadly) const {
    return concluding(terms_.then(danger(deadly), escape(deadly)));
  }

  std::string operator()(const Exclusion& exclusion) const {
    return concluding(
        terms_.say(kExclusion, {terms_.all(exclusion.cells), terms_.either(step_.removals)}));
  }

  std::string operator()(const Forcing& forcing) const {
    using enum Technique;
    if (step_.is_for_player) return concluding(why(forcing, terms_));
    if (forcing.case_unit) return by_cases(kEachPlace, forcing);
    if (!forcing.case_cells.empty()) return by_cases(kEachDigit, forcing);
    if (forcing.chains.size() > 1) return by_cases(kEitherWay, forcing);
    const Chain& chain = forcing.chains.front();
    switch (step_.technique) {
      case x_cycle:
      case y_cycle:
      case mixed_cycle:
        return concluding(terms_.say(kCycle, {cell_name(chain.front().candidate.cell)}));
      case turbot_fish:
      case x_chain:
      case forcing_chain: return refuting(kChain, chain);
      default: return refuting(kContradiction, chain);
    }
  }

  std::string operator()(const Alternating& chain) const {
    return concluding(why(chain, step_.technique, terms_));
  }
  std::string operator()(const Colouring& colouring) const {
    return concluding(why(colouring, terms_));
  }
  std::string operator()(const SueDeCoq& sets) const { return concluding(why(sets, terms_)); }

 private:
  std::string danger(const DeadlyPattern& deadly) const {
    if (!deadly.filled.empty()) return avoidable_danger(deadly, terms_);
    if (deadly.digits.empty()) return terms_.say(kGrave, {terms_.all(deadly.extras.list())});
    return terms_.say(kLoop, {terms_.all(deadly.cells), terms_.all(deadly.digits)});
  }

  std::string escape(const DeadlyPattern& deadly) const {
    if (deadly.confined.lines != 0) return confined_escape(deadly, terms_);
    const Subset helper = deadly.helper.value_or(Subset{});
    return terms_.say(kEscapes[static_cast<int>(deadly.escape)],
                      {terms_.either(deadly.extras.cells()), terms_.either(deadly.extras.digits()),
                       terms_.all(helper.cells), terms_.all(helper.digits), unit(helper.unit)});
  }

  std::string unit(std::optional<Unit> unit) const { return terms_.unit(unit); }

  std::string placing(const Phrase& phrase, std::optional<Unit> where) const {
    return say_placed(phrase, step_.placements.front(), where, terms_);
  }

  /// The reason, then what the step does.
  std::string concluding(const std::string& reason) const {
    return terms_.then(reason, effect_sentence(step_.placements, step_.removals, terms_));
  }

  std::string claim(const Fact& fact) const { return terms_.claim(fact.candidate, fact.is_true); }

  std::string refuting(const Phrase& phrase, const Chain& chain) const {
    const Candidate end = chain.back().candidate;
    return concluding(
        terms_.say(phrase, {claim(chain.front()), cell_name(end.cell), std::to_string(end.digit)}));
  }

  std::string by_cases(const Phrase& phrase, const Forcing& forcing) const {
    CandidateSet cases;
    for (const Chain& chain : forcing.chains) cases.insert(chain.front().candidate);
    return concluding(
        terms_.say(phrase, {terms_.either(cases.cells()), terms_.either(cases.digits()),
                            claim(forcing.chains.front().back()), unit(forcing.case_unit)}));
  }

  const Step& step_;
  Terms terms_;
};

}  // namespace

std::string single_sentence(Technique technique, Candidate placed, std::optional<Unit> unit,
                            const Terms& terms) {
  const Phrase& in_unit = technique == Technique::last_value ? kLastValue : kHiddenSingle;
  const Phrase& in_cell = technique == Technique::naked_single ? kNakedSingle : kFromSolution;
  return say_placed(unit ? in_unit : in_cell, placed, unit, terms);
}

const Phrase& set_phrase(Technique technique) {
  const bool is_naked = technique == Technique::naked_pair ||
                        technique == Technique::naked_triple || technique == Technique::naked_quad;
  return is_naked ? kNakedSet : kHiddenSet;
}

// Cells that lose the same digits are named together.
std::string effect_sentence(const std::vector<Candidate>& placements,
                            const std::vector<Candidate>& removals, const Terms& terms) {
  if (!placements.empty()) return say_placed(kPlace, placements.front(), std::nullopt, terms);
  std::vector<std::pair<variant::DigitMask, std::vector<Cell>>> losses;
  for (auto next = removals.begin(); next != removals.end();) {
    const Cell cell = next->cell;
    variant::DigitMask digits = 0;
    for (; next != removals.end() && next->cell == cell; ++next) {
      digits |= variant::mask_of(next->digit);
    }
    const auto is_alike = [digits](const auto& loss) { return loss.first == digits; };
    const auto alike = std::find_if(losses.begin(), losses.end(), is_alike);
    (alike != losses.end() ? *alike : losses.emplace_back(digits, std::vector<Cell>()))
        .second.push_back(cell);
  }
  std::vector<std::string> parts;
  parts.reserve(losses.size());
  for (const auto& [digits, cells] : losses) {
    parts.push_back(terms.say(kFrom, {terms.all(variant::each_digit(digits)), terms.all(cells)}));
  }
  return terms.say(kRemove, {terms.clauses(parts)});
}

std::string step_sentence(const Step& step, Language language) {
  return std::visit(Sentence(step, language), step.reason);
}

}  // namespace sudoku::internal
