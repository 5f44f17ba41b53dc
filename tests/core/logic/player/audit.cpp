#include "logic/player/audit.hpp"

#include <algorithm>
#include <vector>

#include "logic/audit.hpp"
#include "logic/cases.hpp"

namespace sudoku::testing {
namespace {

using namespace internal;

/// Candidates of which one is true.
using Choice = std::vector<Candidate>;

bool clash(Candidate one, Candidate other) {
  if (one.cell == other.cell) return one.digit != other.digit;
  return one.digit == other.digit && kPeers[one.cell].contains(other.cell);
}

/// Some of the rules of a position, and a search for any way to keep them.
class Rules {
 public:
  explicit Rules(const CandidateGrid& position) : position_(position) {}

  void fill(CellSet cells) {
    for (const Cell cell : cells) {
      const Digit digit = position_.digits()[cell];
      add(digit != kBlank ? Choice{{cell, digit}}
                          : CandidateSet(position_, CellSet::of(cell), DigitSet::all()).list());
    }
  }
  void place(UnitMask units, DigitSet digits) {
    for (Unit unit = 0; unit < kUnits; ++unit) {
      for (const Digit digit : (units & mask_of(unit)) != 0 ? digits : DigitSet()) {
        add(CandidateSet(position_, kUnitSets[unit], DigitSet::of(digit)).list());
      }
    }
  }
  void add(Choice choice) {
    is_sound_ &= !choice.empty();  // a digit that is placed already proves nothing
    choices_.push_back(std::move(choice));
  }
  void deny(const ChainNode& node) { denied_.insert(node.cells, node.digit); }

  bool is_impossible(Choice taken = {}) const { return is_sound_ && !can_go_on(taken, 0); }

 private:
  bool can_go_on(Choice& taken, std::size_t at) const {
    if (at == choices_.size()) return true;
    for (const Candidate next : choices_[at]) {
      const auto clashes = [next](Candidate other) { return clash(next, other); };
      if (denied_.contains(next) || std::any_of(taken.begin(), taken.end(), clashes)) continue;
      taken.push_back(next);
      if (can_go_on(taken, at + 1)) return true;
      taken.pop_back();
    }
    return false;
  }

  const CandidateGrid& position_;
  std::vector<Choice> choices_;
  CandidateSet denied_;
  bool is_sound_ = true;
};

/// If the cells ended with only these digits, swapping them would give the puzzle another solution.
bool can_be_swapped(const DeadlyPattern& loop, const CandidateGrid& puzzle) {
  for (const Cell cell : loop.cells) {
    if (!(loop.digits - puzzle.candidates(cell)).empty()) return false;
  }
  return loop.digits.size() == 2 &&
         std::all_of(kUnitSets.begin(), kUnitSets.end(), [&](CellSet unit) {
           return (unit & loop.cells).empty() || (unit & loop.cells).size() == 2;
         });
}

bool is_grave_without(const CandidateSet& extras, const CandidateGrid& position) {
  CandidateSet rest(position, CellSet::all(), DigitSet::all());
  rest -= extras;
  for (const Cell cell : position.blanks()) {
    for (const Digit digit : rest.digits_in(cell)) {
      for (const Unit unit : units_of(cell)) {
        if ((rest.places(digit) & kUnitSets[unit]).size() != 2) return false;
      }
    }
    if (rest.digits_in(cell).size() != 2) return false;
  }
  return true;
}

/// Adds the rules that a reason names.
struct Gather {
  void operator()(const Single& single) const {
    const auto [cell, digit] = step.placements.at(0);
    if (single.unit) return rules.place(mask_of(*single.unit), DigitSet::of(digit));
    rules.fill(CellSet::of(cell));
  }
  void operator()(const Intersection& lock) const {
    rules.place(mask_of(lock.base), DigitSet::of(lock.digit));
  }
  void operator()(const Subset& set) const {
    if (id_of(step.technique).starts_with("naked")) return rules.fill(set.cells);
    rules.place(mask_of(set.unit), set.digits);
  }
  void operator()(const Fish& fish) const { rules.place(fish.bases, DigitSet::of(fish.digit)); }
  void operator()(const Wing&) const { rules.fill(step.cells); }
  void operator()(const SueDeCoq&) const { rules.fill(step.cells); }

  void operator()(const Alternating& chain) const {
    for (const StrongLink& link : chain.links) {
      if (link.kind == LinkKind::unit) rules.place(mask_of(link.unit), DigitSet::of(link.to.digit));
      rules.fill(link.set.cells);
    }
  }

  void operator()(const Colouring& colouring) const {
    for (const Fact& fact : colouring.spread) {
      if (fact.unit) rules.place(mask_of(*fact.unit), DigitSet::of(colouring.digit));
    }
  }

  void operator()(const DeadlyPattern& deadly) const {
    if (step.technique == Technique::bug) {
      if (is_grave_without(deadly.extras, position)) rules.add(deadly.extras.list());
    } else if (can_be_swapped(deadly, puzzle)) {
      rules.add(CandidateSet(position, deadly.cells, DigitSet::all() - deadly.digits).list());
    }
    rules.fill(deadly.cells);
    rules.place(deadly.confined.lines, DigitSet::of(deadly.confined.digit));
    if (deadly.escape == Escape::naked_set) {
      rules.fill(deadly.helper->cells);
    } else if (deadly.helper) {
      rules.place(mask_of(deadly.helper->unit), deadly.helper->digits);
    }
  }

  void operator()(const Exclusion&) const {}
  void operator()(const Forcing&) const {}

  const Step& step;
  const CandidateGrid& position;
  const CandidateGrid& puzzle;
  Rules& rules;
};

bool is_proved(const Step& step, const CandidateGrid& position, const CandidateGrid& puzzle) {
  Rules rules(position);
  std::visit(Gather{step, position, puzzle, rules}, step.reason);
  for (const auto [cell, digit] : step.placements) rules.deny({digit, CellSet::of(cell)});
  if (!step.placements.empty()) return rules.is_impossible();
  return std::all_of(step.removals.begin(), step.removals.end(),
                     [&](Candidate victim) { return rules.is_impossible({victim}); });
}

ChainNode node_of(const CaseClaim& claim) {
  ChainNode node{claim.node.digit, {}};
  for (const Cell cell : claim.node.cells) node.cells.insert(cell);
  return node;
}

/// By the rule that the claim's text gives as its reason.
bool follows(const Case& reasoning, const CaseClaim& claim, const CandidateGrid& position) {
  const ChainNode node = node_of(claim);
  if (claim.premises.size() != 1 || &reasoning.claims.at(claim.premises[0]) >= &claim) return false;
  const CaseClaim& premise = reasoning.claims[claim.premises[0]];
  if (premise.is_true == claim.is_true) return false;
  if (!claim.is_true) {
    const CellSet both = node.cells | node_of(premise).cells;
    if (!claim.unit) return both.size() == 1 && node.digit != premise.node.digit;
    return node.digit == premise.node.digit && (node.cells & node_of(premise).cells).empty() &&
           (both - kUnitSets[*claim.unit]).empty();
  }
  Rules rules(position);
  if (claim.unit) {
    rules.place(mask_of(*claim.unit), DigitSet::of(node.digit));
  } else {
    rules.fill(claim.set ? claim.set->cells : node.cells);
  }
  rules.deny(node);
  rules.deny(node_of(premise));
  return rules.is_impossible();
}

std::string audit_cases(const Step& step, const CandidateGrid& position) {
  for (const Case& reasoning : cases_of(step)) {
    std::array<bool, 2> contradicted{};
    for (const CaseClaim& claim : reasoning.claims) {
      const auto [digit, cells] = node_of(claim);
      if (!(cells - position.places(digit)).empty()) return "a claim is not about candidates";
      if (&claim != &reasoning.claims.front() && !follows(reasoning, claim, position)) {
        return "a claim does not follow";
      }
      const std::optional<Candidate> clashing = reasoning.contradiction;
      if (clashing && clashing->digit == digit && cells.contains(clashing->cell)) {
        contradicted[claim.is_true ? 1 : 0] = true;
      }
    }
    if (reasoning.contradiction && !(contradicted[0] && contradicted[1])) return "no contradiction";
  }
  return "";
}

}  // namespace

std::string audit_hint(const Step& step, const CandidateGrid& position, const CandidateGrid& puzzle,
                       const Grid& solution) {
  std::string fault = audit(step, position, solution);
  if (!fault.empty() || std::holds_alternative<Forcing>(step.reason)) return fault;
  return is_proved(step, position, puzzle) ? audit_cases(step, position) : "it is not proved";
}

}  // namespace sudoku::testing
