#include "logic/step.hpp"

#include <algorithm>
#include <utility>

#include "logic/techniques/aligned_exclusion.hpp"

namespace sudoku::internal {
namespace {

void add_highlight(Step& step, Highlight highlight) {
  if (std::find(step.highlights.begin(), step.highlights.end(), highlight) ==
      step.highlights.end()) {
    step.highlights.push_back(highlight);
  }
}

void mark_pattern(Step& step, const CandidateSet& removals, const CandidateGrid& position) {
  const Pattern& pattern = step.pattern;
  for (const Candidate key : pattern.keys.list()) add_highlight(step, {key, Role::key});
  for (const CandidateSet& part :
       {CandidateSet(position, pattern.cells, pattern.digits),
        CandidateSet(position, pattern.helper_cells, pattern.helper_digits)}) {
    for (const Candidate candidate : part.list()) {
      if (pattern.keys.contains(candidate) || removals.contains(candidate)) continue;
      add_highlight(step, {candidate, Role::pattern});
    }
  }
}

Role role_of(const Fact& fact) {
  if (fact.premises.empty()) return fact.is_true ? Role::assumed_true : Role::assumed_false;
  return fact.is_true ? Role::is_true : Role::is_false;
}

void mark_chains(Step& step) {
  int number = 0;
  for (const Chain& chain : step.chains) {
    for (const Fact& fact : chain) {
      add_highlight(step, {fact.candidate, role_of(fact)});
      for (const int premise : fact.premises) {
        step.links.push_back({chain[premise].candidate, fact.candidate, fact.is_true, number});
      }
    }
    ++number;
  }
}

void link_wing(Step& step, const CandidateGrid& position) {
  const Cell pivot = step.pattern.cells.first();
  const Digit shared = step.pattern.keys.digits().first();
  int number = 0;
  for (const Cell end : step.pattern.helper_cells) {
    const Digit digit = (position.candidates(end) - DigitSet::of(shared)).first();
    step.links.push_back({{pivot, digit}, {end, digit}, false, number});
    step.links.push_back({{end, digit}, {end, shared}, true, number++});
  }
}

/// Keeps only the witnesses that some dead end needs.
void add_dead_ends(Step& step, const CandidateGrid& position) {
  step.dead_ends = list_dead_ends(step, position);
  step.pattern.helper_cells = {};
  for (const DeadEnd& dead_end : step.dead_ends) {
    if (dead_end.emptied) step.pattern.helper_cells.insert(*dead_end.emptied);
  }
}

/// Placed digits that keep a hidden single out of its unit's other blanks.
CellSet blockers(const CandidateGrid& position, Unit unit, Candidate single) {
  CellSet open = (position.blanks() & kUnitSets[unit]) - CellSet::of(single.cell);
  CellSet chosen;
  while (true) {
    Cell best = 0;
    int most = 0;
    for (const Cell cell : CellSet::all() - position.blanks()) {
      if (position.digits()[cell] != single.digit) continue;
      const int blocked = (kPeers[cell] & open).size();
      if (blocked > most) best = cell;
      most = std::max(most, blocked);
    }
    if (most == 0) return chosen;
    chosen.insert(best);
    open -= kPeers[best];
  }
}

}  // namespace

Step make_step(Deduction deduction, const CandidateGrid& position) {
  Step step{.technique = deduction.technique,
            .tenths = deduction.tenths,
            .removals = deduction.removals.list(),
            .pattern = deduction.pattern,
            .chains = std::move(deduction.chains)};
  if (deduction.placement) step.placements = {*deduction.placement};
  const Pattern& pattern = step.pattern;
  for (const UnitMask mask : {pattern.bases, pattern.covers}) {
    for (UnitMask rest = mask; rest != 0; rest &= rest - 1) step.units.push_back(first_of(rest));
  }
  step.cells = pattern.cells;
  switch (step.technique) {
    case Technique::hidden_single:
      step.cells = blockers(position, step.units.front(), step.placements.front());
      break;
    case Technique::xy_wing:
    case Technique::xyz_wing: link_wing(step, position); break;
    case Technique::aligned_pair_exclusion:
    case Technique::aligned_triple_exclusion: add_dead_ends(step, position); break;
    default: break;
  }
  step.cells |= pattern.helper_cells;
  mark_pattern(step, deduction.removals, position);
  mark_chains(step);
  return step;
}

void apply(const Step& step, CandidateGrid& position) {
  for (const auto [cell, digit] : step.removals) position.remove(cell, digit);
  for (const auto [cell, digit] : step.placements) position.place(cell, digit);
}

}  // namespace sudoku::internal
