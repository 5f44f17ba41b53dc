#include "logic/step.hpp"

#include <algorithm>
#include <utility>

#include "logic/cases.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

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

/// Fills in the drawing of a step from its reason.
class Layout {
 public:
  Layout(Step& step, const CandidateSet& removals, const CandidateGrid& position)
      : step_(step), removals_(removals), position_(position), marked_(removals) {}

  void operator()(const Single& single) {
    const Candidate placed = step_.placements.front();
    if (single.unit) step_.units = {*single.unit};
    if (step_.technique == Technique::naked_single) step_.cells.insert(placed.cell);
    if (step_.technique == Technique::hidden_single) {
      step_.cells = blockers(position_, *single.unit, placed);
    }
  }

  void operator()(const Intersection& lock) {
    add_units(mask_of(lock.base));
    add_units(mask_of(lock.cover) | mask_of(lock.single_unit.value_or(lock.cover)));
    add_pattern(lock.cells, DigitSet::of(lock.digit));
  }

  void operator()(const Subset& subset) {
    add_units(mask_of(subset.unit));
    add_pattern(subset.cells, subset.digits);
  }

  void operator()(const Fish& fish) {
    add_units(fish.bases);
    add_units(fish.covers);
    add_keys({position_, fish.fins, DigitSet::of(fish.digit)});
    add_pattern(fish.cells | fish.fins, DigitSet::of(fish.digit));
  }

  void operator()(const Wing& wing) {
    add_keys({position_, wing.holders(), DigitSet::of(wing.shared)});
    add_pattern(CellSet::of(wing.pivot), wing.pivot_digits);
    add_pattern(wing.end_cells(), DigitSet::all());
    int number = 0;
    for (const Candidate end : wing.ends) {
      step_.links.push_back({{wing.pivot, end.digit}, end, false, number});
      step_.links.push_back({end, {end.cell, wing.shared}, true, number++});
    }
  }

  void operator()(const DeadlyPattern& deadly) {
    add_keys(deadly.extras);
    add_units(deadly.confined.lines);
    if (deadly.escape == Escape::hidden_corner) {
      add_keys({position_, deadly.cells & cells_of(deadly.confined.lines),
                DigitSet::of(deadly.confined.digit)});
    }
    add_pattern(deadly.cells, deadly.digits);
    if (deadly.helper) (*this)(*deadly.helper);
  }

  /// Keeps only the witnesses that some dead end needs.
  void operator()(Exclusion& exclusion) {
    exclusion.dead_ends = list_dead_ends(exclusion, removals_, position_);
    exclusion.witnesses = {};
    for (const DeadEnd& dead_end : exclusion.dead_ends) {
      if (dead_end.emptied) exclusion.witnesses.insert(*dead_end.emptied);
    }
    add_pattern(exclusion.cells, DigitSet::all());
    add_pattern(exclusion.witnesses, DigitSet::all());
  }

  void operator()(const Forcing& forcing) {
    if (forcing.case_unit) step_.units = {*forcing.case_unit};
    step_.cells = forcing.case_cells;
    int number = 0;
    for (const Chain& chain : forcing.chains) {
      for (const Fact& fact : chain) {
        add_highlight({fact.candidate, role_of(fact)});
        for (const int premise : fact.premises) {
          step_.links.push_back({chain[premise].candidate, fact.candidate, fact.is_true, number});
        }
      }
      ++number;
    }
  }

  void operator()(const Alternating& chain) {
    UnitMask units = 0;
    const ChainNode* previous = nullptr;
    for (const StrongLink& link : chain.links) {
      add_node(link.from,
               previous == nullptr ? HighlightRole::assumed_false : HighlightRole::is_false);
      add_node(link.to, HighlightRole::is_true);
      if (previous != nullptr) add_link(*previous, link.from, false);
      add_link(link.from, link.to, true);
      previous = &link.to;
      if (link.kind == LinkKind::unit) units |= mask_of(link.unit);
    }
    if (chain.is_loop()) add_link(chain.last(), chain.first(), false);
    for (const StrongLink& link : chain.links) add_pattern(link.set.cells, link.set.digits);
    // The units of a longer chain would cover the board.
    if (chain.links.size() == 2 || step_.technique == Technique::w_wing) add_units(units);
  }

  void operator()(const Colouring& colouring) {
    const DigitSet digit = DigitSet::of(colouring.digit);
    add_keys({position_, colouring.colours[0], digit});
    add_pattern(colouring.colours[0] | colouring.colours[1], digit);
    for (const Fact& fact : colouring.spread) {
      for (const int premise : fact.premises) {
        step_.links.push_back({colouring.spread[premise].candidate, fact.candidate, true});
      }
    }
    if (!colouring.clash) return;
    const auto [one, other] = *colouring.clash;
    step_.links.push_back({{one, colouring.digit}, {other, colouring.digit}, false});
  }

  void operator()(const SueDeCoq& sets) {
    add_keys({position_, sets.crossing, sets.crossing_digits});
    add_pattern(sets.crossing, sets.crossing_digits);
    (*this)(sets.line);
    (*this)(sets.box);
  }

 private:
  void add_node(const ChainNode& node, HighlightRole role) {
    for (const Cell cell : node.cells) add_highlight({{cell, node.digit}, role});
    marked_.insert(node.cells, node.digit);
    step_.cells |= node.cells;
  }

  void add_link(const ChainNode& from, const ChainNode& to, bool is_strong) {
    step_.links.push_back(
        {{from.cells.first(), from.digit}, {to.cells.first(), to.digit}, is_strong});
  }

  void add_units(UnitMask units) {
    for (; units != 0; units &= units - 1) step_.units.push_back(first_of(units));
  }

  void add_highlight(Highlight highlight) {
    std::vector<Highlight>& all = step_.highlights;
    if (std::find(all.begin(), all.end(), highlight) == all.end()) all.push_back(highlight);
  }

  void add_keys(const CandidateSet& keys) {
    for (const Candidate key : keys.list()) step_.highlights.push_back({key, HighlightRole::key});
    marked_ |= keys;
  }

  void add_pattern(CellSet cells, DigitSet digits) {
    step_.cells |= cells;
    CandidateSet fresh(position_, cells, digits);
    fresh -= marked_;
    marked_ |= fresh;
    for (const Candidate candidate : fresh.list()) step_.highlights.push_back({candidate});
  }

  Step& step_;
  const CandidateSet& removals_;
  const CandidateGrid& position_;
  CandidateSet marked_;  // removed, or shown already
};

}  // namespace

Step make_step(Deduction deduction, const CandidateGrid& position) {
  Step step{.technique = deduction.technique,
            .tenths = deduction.tenths,
            .removals = deduction.removals.list(),
            .reason = std::move(deduction.reason)};
  if (deduction.placement) step.placements = {*deduction.placement};
  std::visit(Layout(step, deduction.removals, position), step.reason);
  return step;
}

void apply(const Step& step, CandidateGrid& position) {
  for (const auto [cell, digit] : step.removals) position.remove(cell, digit);
  for (const auto [cell, digit] : step.placements) position.place(cell, digit);
}

}  // namespace sudoku::internal
