#include "text/wording/steps.hpp"

#include <array>

#include "text/wording/places.hpp"
#include "text/wording/steps_terms.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kPlace{"So {0} is {1}.", "所以 {0} 填 {1}。"};
constexpr Phrase kRemove{"Remove {0}.", "删去 {0}。"};
constexpr Phrase kFrom{"{0} from {1}", "{1} 的 {0}"};

constexpr Phrase kLastValue{"{0} is the last blank in {2}, so it takes the missing digit, {1}.",
                            "{2}只剩 {0} 一个空格，填入缺少的数字 {1}。"};
constexpr Phrase kHiddenSingle{"In {2}, {1} can only go in {0}.", "在{2}中，{1} 只能填在 {0}。"};
constexpr Phrase kNakedSingle{"{0} has only one candidate left, so it is {1}.",
                              "{0} 只剩一个候选数，所以填 {1}。"};
constexpr Phrase kThenSingle{"That leaves {0} as the only place for {1} in {2}.",
                             "于是在{2}中，{1} 只能填在 {0}。"};
constexpr Phrase kFromSolution{
    "No technique within reach applies here, so this digit is taken from the solution: {0} is {1}.",
    "这里已没有可用的技巧，因此直接从答案中取一个数字：{0} 填 {1}。"};

constexpr Phrase kLock{
    "In {0}, {1} can only go in {2}. These lie in {3}, so no other cell of {3} can be {1}.",
    "在{0}中，{1} 只能填在 {2}。这几格同在{3}，所以{3}的其他格不能填 {1}。"};
constexpr Phrase kNakedSet{
    "In {0}, the cells {1} can only hold {2}, so no other cell there can take those digits.",
    "在{0}中，{1} 这几格只能填 {2}，所以{0}的其他格不能再填这些数字。"};
constexpr Phrase kHiddenSet{
    "In {0}, the digits {2} can only go in {1}, so those cells can hold nothing else.",
    "在{0}中，数字 {2} 只能填在 {1}，所以这几格不能再填其他数字。"};
constexpr Phrase kFish{
    "In {0}, the digit {1} can only go in {2}. That uses up the {1}s of {2}, so their other cells "
    "cannot be {1}.",
    "在{0}中，数字 {1} 只能填在{2}。这样{2}的 {1} 都已被占用，其中的其他格不能填 {1}。"};
constexpr Phrase kWing{
    "{0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. So {7} is {6}, and no cell "
    "that sees each of them can be.",
    "{0} 只能是 {1}。若是 {2}，则 {3} 是 {6}；若是 {4}，则 {5} 是 {6}。"
    "所以 {7} 必有一格是 {6}，它们共同影响的格不能填 {6}。"};

constexpr Phrase kLoop{
    "If {0} held only {1}, the two digits could be swapped, giving a second solution.",
    "如果 {0} 只填 {1}，这两个数字就可以互换，形成致命结构，题目将不止一个解。"};
constexpr Phrase kGrave{
    "But for {0}, every blank has two candidates and every missing digit has two places in each "
    "unit, and such a grid never has exactly one solution.",
    "除去 "
    "{0}"
    "，每个空格都恰有两个候选数，每个候选数在各行、列、宫中都恰好出现两次，这样的盘面不可能有唯一解"
    "。"};
// The arguments: 0 cells with extras, 1 extra digits, 2 helper cells, 3 helper digits, 4 unit.
constexpr std::array<Phrase, 5> kEscapes{{
    {"So {0} must be {1} (type 1).", "所以 {0} 必须是 {1}（类型 1）。"},
    {"So {0} must be {1}, and no cell that sees each of them can be (type 2).",
     "所以 {0} 必有一格是 {1}，它们共同影响的格不能填 {1}（类型 2）。"},
    {"So {0} must be {1}. Together with {2}, that uses up {3} in {4} (type 3).",
     "所以 {0} 必有一格是 {1}，它与 {2} 构成数组，占满了{4}的 {3}（类型 3）。"},
    {"So {0} must be {1}. That leaves just enough cells for {3} in {4}: the other of the two, and "
     "{2} (type 3).",
     "所以 {0} 必有一格是 {1}。于是在{4}中，数字 {3} 恰好占满其中的另一格和 {2}（类型 3）。"},
    {"Now {0} is {3}, as {4} has no other place for it, so the other of the two must be {1} (type "
     "4).",
     "而{4}的 {3} 只能填在 {0}，所以两格中的另一格必须是 {1}（类型 4）。"},
}};

constexpr Phrase kExclusion{"Of all the ways to fill {0}, none works with {1}.",
                            "枚举 {0} 的所有填法，只要用到 {1}，就都不成立。"};
constexpr Phrase kCycle{
    "The chain from {0} closes into a loop, so it also holds backwards: its candidates are either "
    "true and false as the chain says, or all the other way round. What sees a true candidate in "
    "both cases is false.",
    "从 {0} 出发的链首尾相接成环，正反两个方向都成立：环上候选数的真假要么如链所示，要么全部相反。"
    "两种情况下都被排除的候选数可以删去。"};
constexpr Phrase kChain{"Supposing that {0} leads, link by link, to the opposite.",
                        "假设 {0}，沿着链推下去，会得出相反的结论。"};
constexpr Phrase kContradiction{
    "Supposing that {0} leads to a contradiction: {1} would have to be {2}, and yet could not be.",
    "假设 {0}，会推出矛盾：{1} 既必须是 {2}，又不能是 {2}。"};
constexpr Phrase kEitherWay{"Whether or not {0} is {1}, it follows that {2}.",
                            "无论 {0} 是不是 {1}，都能推出 {2}。"};
constexpr Phrase kEachDigit{"Whether {0} is {1}, it follows that {2}.",
                            "{0} 只能是 {1}，每种情况都能推出 {2}。"};
constexpr Phrase kEachPlace{"Whether the {1} of {3} is in {0}, it follows that {2}.",
                            "{3}的 {1} 只能填在 {0}，每种情况都能推出 {2}。"};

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
