#include "text/wording/steps.hpp"

#include "text/wording/places.hpp"
#include "text/wording/steps_phrases.hpp"
#include "text/wording/steps_terms.hpp"

namespace sudoku::internal {
namespace {

using namespace step_phrases;

class Sentence {
 public:
  Sentence(const Step& step, Language language)
      : step_(step), pattern_(step.pattern), terms_(language) {}

  std::string text() const {
    using enum Technique;
    switch (step_.technique) {
      case last_value: return placing(kLastValue, pattern_.bases);
      case hidden_single: return placing(kHiddenSingle, pattern_.bases);
      case naked_single: return placing(kNakedSingle);
      case from_solution: return placing(kFromSolution);
      case direct_pointing:
      case direct_claiming: return direct_lock();
      case direct_hidden_pair:
      case direct_hidden_triple:
        return terms_.then(set(kHiddenSet), placing(kThenSingle, pattern_.bases));
      case pointing:
      case claiming: return concluding(lock(pattern_.covers));
      case naked_pair:
      case naked_triple:
      case naked_quad: return concluding(set(kNakedSet));
      case hidden_pair:
      case hidden_triple:
      case hidden_quad: return concluding(set(kHiddenSet));
      case x_wing:
      case swordfish:
      case jellyfish: return concluding(fish());
      case xy_wing:
      case xyz_wing: return concluding(wing());
      case unique_rectangle:
      case unique_loop:
        return escaping(
            terms_.say(kLoop, {terms_.all(pattern_.cells), terms_.all(pattern_.digits)}));
      case bug: return escaping(terms_.say(kGrave, {terms_.all(pattern_.keys.list())}));
      case aligned_pair_exclusion:
      case aligned_triple_exclusion:
        return concluding(
            terms_.say(kExclusion, {terms_.all(pattern_.cells), terms_.either(step_.removals)}));
      case x_cycle:
      case y_cycle:
      case mixed_cycle: return refuting(kCycle, cell_name(assumption().candidate.cell));
      case turbot_fish:
      case x_chain:
      case forcing_chain: return refuting(kChain, claim(assumption()));
      case nishio:
      case dynamic_contradiction_chains: return refuting(kContradiction, claim(assumption()));
      case dynamic_double_chains: return by_cases(kEitherWay);
      case cell_forcing_chains:
      case dynamic_cell_chains: return by_cases(kEachDigit);
      case region_forcing_chains:
      case dynamic_region_chains: return by_cases(kEachPlace);
    }
    return {};
  }

 private:
  std::string units(UnitMask mask) const { return mask == 0 ? "" : terms_.units(mask); }

  std::string placing(const Phrase& phrase, UnitMask unit = 0) const {
    const Candidate placed = step_.placements.front();
    return terms_.say(phrase, {cell_name(placed.cell), std::to_string(placed.digit), units(unit)});
  }

  /// The reason, then what the step does. Cells that lose the same digits are named together.
  std::string concluding(const std::string& reason) const {
    if (!step_.placements.empty()) return terms_.then(reason, placing(kPlace));
    CandidateSet removals;
    for (const Candidate removal : step_.removals) removals.insert(removal);
    std::vector<std::string> parts;
    for (CellSet left = removals.cells(); !left.empty();) {
      const DigitSet digits = removals.digits_in(left.first());
      CellSet alike;
      for (const Cell cell : left) {
        if (removals.digits_in(cell) == digits) alike.insert(cell);
      }
      parts.push_back(terms_.say(kFrom, {terms_.all(digits), terms_.all(alike)}));
      left -= alike;
    }
    constexpr Phrase kBetween{"; ", "；"};
    return terms_.then(reason, terms_.say(kRemove, {terms_.join(parts, kBetween, kBetween)}));
  }

  std::string lock(UnitMask cover) const {
    return terms_.say(kLock, {units(pattern_.bases), terms_.all(pattern_.digits),
                              terms_.either(pattern_.cells), units(cover)});
  }

  std::string direct_lock() const {
    const UnitMask alike = mask_of(kind_of(first_of(pattern_.bases)), kAllSlots);
    return terms_.then(lock(pattern_.covers & ~alike),
                       placing(kThenSingle, pattern_.covers & alike));
  }

  std::string set(const Phrase& phrase) const {
    return terms_.say(
        phrase, {units(pattern_.bases), terms_.all(pattern_.cells), terms_.all(pattern_.digits)});
  }

  std::string fish() const {
    return terms_.say(kFish,
                      {units(pattern_.bases), terms_.all(pattern_.digits), units(pattern_.covers)});
  }

  std::string wing() const {
    // Two links lead from the pivot through each end.
    const Candidate first = step_.links[0].to;
    const Candidate second = step_.links[2].to;
    return terms_.say(
        kWing,
        {terms_.all(pattern_.cells), terms_.either(pattern_.digits), std::to_string(first.digit),
         cell_name(first.cell), std::to_string(second.digit), cell_name(second.cell),
         terms_.all(pattern_.keys.digits()), terms_.either(pattern_.keys.cells())});
  }

  std::string escaping(const std::string& danger) const {
    const std::string escape =
        terms_.say(kEscapes[static_cast<int>(pattern_.escape)],
                   {terms_.either(pattern_.keys.cells()), terms_.either(pattern_.keys.digits()),
                    terms_.all(pattern_.helper_cells), terms_.all(pattern_.helper_digits),
                    units(pattern_.bases)});
    return concluding(terms_.then(danger, escape));
  }

  const Fact& assumption() const { return step_.chains.front().front(); }
  const Fact& conclusion() const { return step_.chains.front().back(); }
  std::string claim(const Fact& fact) const { return terms_.claim(fact.candidate, fact.is_true); }

  std::string refuting(const Phrase& phrase, const std::string& start) const {
    const Candidate end = conclusion().candidate;
    return concluding(terms_.say(phrase, {start, cell_name(end.cell), std::to_string(end.digit)}));
  }

  std::string by_cases(const Phrase& phrase) const {
    CandidateSet cases;
    for (const Chain& chain : step_.chains) cases.insert(chain.front().candidate);
    return concluding(
        terms_.say(phrase, {terms_.either(cases.cells()), terms_.either(cases.digits()),
                            claim(conclusion()), units(pattern_.bases)}));
  }

  const Step& step_;
  const Pattern& pattern_;
  Terms terms_;
};

}  // namespace

std::string step_sentence(const Step& step, Language language) {
  return Sentence(step, language).text();
}

}  // namespace sudoku::internal
