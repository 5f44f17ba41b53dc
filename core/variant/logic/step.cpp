#include "variant/logic/step.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::variant {
namespace {

constexpr DigitMask kEveryDigit = ~DigitMask{0};

/// Placed digits that keep a hidden single out of its house's other blanks.
CellList blockers(const CandidateBoard& board, Unit house, Candidate single) {
  const UnitTable& units = board.units();
  CellList open = units.cells_at(house, board.blanks(house));
  std::erase(open, single.cell);
  CellList chosen;
  while (true) {
    Cell best = 0;
    std::ptrdiff_t most = 0;
    for (Cell cell = 0; cell < units.cells(); ++cell) {
      if (board.digits()[cell] != single.digit) continue;
      const auto blocked = std::count_if(open.begin(), open.end(),
                                         [&](Cell blank) { return units.sees(cell, blank); });
      if (blocked > most) best = cell;
      most = std::max(most, blocked);
    }
    if (most == 0) return chosen;
    chosen.push_back(best);
    std::erase_if(open, [&](Cell blank) { return units.sees(best, blank); });
  }
}

/// Fills in the drawing of a step from its reason.
class Drawing {
 public:
  Drawing(Step& step, const CandidateBoard& board)
      : step_(step), board_(board), units_(board.units()), marked_(units_.cells()) {
    for (const auto [cell, digit] : step.removals) marked_[cell] |= mask_of(digit);
  }

  void operator()(const Single& single) {
    const Candidate placed = step_.placements.front();
    if (single.unit) step_.units = {*single.unit};
    if (step_.technique == Technique::naked_single) step_.cells = {placed.cell};
    if (step_.technique == Technique::hidden_single) {
      step_.cells = blockers(board_, *single.unit, placed);
    }
  }

  void operator()(const Confined& confined) {
    step_.units = {confined.base};
    if (confined.cover) step_.units.push_back(*confined.cover);
    for (const Candidate removed : confined.cover ? std::vector<Candidate>() : step_.removals) {
      for (const Cell place : confined.places) {
        // Sight along a line is plain enough.
        const Unit unit = units_.unit_holding(removed.cell, place);
        if (!units_[unit].is_line()) add_units({unit});
      }
    }
    mark(confined.places, mask_of(confined.digit));
  }

  void operator()(const LockedSet& set) {
    step_.units = {set.house};
    mark(set.cells, set.digits);
  }

  void operator()(const LineFish& fish) {
    add_units(fish.bases);
    add_units(fish.covers);
    for (const Unit base : fish.bases) mark(places_in(base, fish.digit), mask_of(fish.digit));
  }

  void operator()(const PivotWing& wing) {
    mark(wing.holders(), mask_of(wing.shared), HighlightRole::key);
    mark({wing.pivot, wing.ends[0].cell, wing.ends[1].cell}, kEveryDigit);
    int number = 0;
    for (const Candidate end : wing.ends) {
      step_.links.push_back({{wing.pivot, end.digit}, end, false, number});
      step_.links.push_back({end, {end.cell, wing.shared}, true, number++});
    }
  }

  void operator()(const Inferences& chain) {
    const Chain& facts = chain.facts;
    // The houses of a longer chain would cover the board.
    const bool shows_houses = facts.size() == 4 || step_.technique == Technique::w_wing;
    for (const Fact& fact : facts) {
      step_.highlights.push_back({fact.candidate, role_of(fact)});
      for (const int premise : fact.premises) {
        step_.links.push_back({facts[premise].candidate, fact.candidate, fact.is_true});
      }
      if (chain.is_refutation()) continue;
      step_.cells.push_back(fact.candidate.cell);
      if (shows_houses && fact.is_true && fact.unit) step_.units.push_back(*fact.unit);
    }
    for (const int fact : chain.by_sums) add_part(PartKind::cage, units_[*facts[fact].unit].cells);
  }

  void operator()(const CageSum& sum) {
    step_.units = {sum.cage};
    if (sum.needed) mark(sum.needed->places, mask_of(sum.needed->digit), HighlightRole::key);
    for (const Conflict& conflict : sum.conflicts) {
      if (conflict.emptied) {
        mark({*conflict.emptied}, kEveryDigit, HighlightRole::key);
        continue;
      }
      const Unit unit = *conflict.unit;
      add_units({unit});
      if (units_[unit].is_cage()) {
        mark(conflict.rival.cells, kEveryDigit, HighlightRole::key);
      } else {
        mark(places_in(unit, conflict.digit), mask_of(conflict.digit), HighlightRole::key);
      }
    }
    mark(sum.blanks.cells, kEveryDigit);
  }

  void operator()(const Balance& balance) {
    const Overhang& overhang = balance.overhang;
    add_units(overhang.houses);
    for (const Unit cage : overhang.others) add_part(PartKind::cage, units_[cage].cells);
    add_part(PartKind::innie, blanks_among(overhang.inside));
    add_part(PartKind::outie, blanks_among(overhang.outside));
    mark(overhang.inside, step_.placements.empty() ? kEveryDigit : 0);
    mark(overhang.outside, step_.placements.empty() ? kEveryDigit : 0);
  }

  void operator()(const Leftovers& leftovers) {
    const Overhang& overhang = leftovers.overhang;
    add_units(overhang.houses);
    add_units(overhang.others);
    add_part(PartKind::innie, overhang.inside);
    add_part(PartKind::outie, overhang.outside);
    if (!leftovers.present) return mark(leftovers.from(), kEveryDigit);
    mark({leftovers.present->cell}, 0);
    mark(leftovers.places, mask_of(leftovers.present->digit));
  }

 private:
  CellList places_in(Unit unit, Digit digit) const {
    return units_.cells_at(unit, board_.places(unit, digit));
  }

  CellList blanks_among(CellList cells) const {
    std::erase_if(cells, [&](Cell cell) { return board_.digits()[cell] != kBlank; });
    return cells;
  }

  void add_units(const std::vector<Unit>& units) {
    for (const Unit unit : units) {
      if (std::count(step_.units.begin(), step_.units.end(), unit) == 0)
        step_.units.push_back(unit);
    }
  }

  void add_part(PartKind kind, const CellList& cells) {
    Part part{kind, cells, {}};
    if (cells.empty() || std::count(step_.parts.begin(), step_.parts.end(), part) > 0) return;
    step_.parts.push_back(std::move(part));
  }

  void mark(const CellList& cells, DigitMask digits, HighlightRole role = HighlightRole::pattern) {
    for (const Cell cell : cells) {
      step_.cells.push_back(cell);
      for (const Digit digit : each_digit(board_.candidates(cell) & digits & ~marked_[cell])) {
        step_.highlights.push_back({{cell, digit}, role});
      }
      marked_[cell] |= digits;
    }
  }

  Step& step_;
  const CandidateBoard& board_;
  const UnitTable& units_;
  std::vector<DigitMask> marked_;  // removed, or shown already
};

std::vector<Case> cases_of(const PivotWing& wing, const UnitTable& units) {
  std::vector<Case> cases;
  for (const Candidate end : wing.ends) {
    cases.push_back(case_of({{{wing.pivot, end.digit}, true, {}, {}},
                             {end, false, units.unit_holding(wing.pivot, end.cell), {0}},
                             {{end.cell, wing.shared}, true, {}, {1}}}));
  }
  if ((wing.pivot_digits & mask_of(wing.shared)) != 0) {
    cases.push_back(case_of({{{wing.pivot, wing.shared}, true, {}, {}}}));
  }
  return cases;
}

}  // namespace

Step make_step(Deduction deduction, const CandidateBoard& board) {
  Step step{std::move(deduction), board.shared_units()};
  std::visit(Drawing(step, board), step.reason);
  std::sort(step.cells.begin(), step.cells.end());
  step.cells.erase(std::unique(step.cells.begin(), step.cells.end()), step.cells.end());
  return step;
}

void apply(const Deduction& deduction, CandidateBoard& board) {
  for (const auto [cell, digit] : deduction.removals) board.remove(cell, mask_of(digit));
  for (const auto [cell, digit] : deduction.placements) board.place(cell, digit);
}

std::vector<Case> cases_of(const Step& step) {
  if (const auto* wing = std::get_if<PivotWing>(&step.reason)) return cases_of(*wing, *step.table);
  const auto* chain = std::get_if<Inferences>(&step.reason);
  if (chain == nullptr) return {};
  Case reasoning = case_of(chain->facts);
  for (const int fact : chain->by_sums) reasoning.claims[fact].is_by_sum = true;
  // An alternating chain may pass both ways through a candidate, but rests only on its ends.
  const bool comes_back = chain->facts.front().candidate == chain->facts.back().candidate;
  if (!chain->is_refutation() && !comes_back) reasoning.contradiction.reset();
  return {std::move(reasoning)};
}

}  // namespace sudoku::internal::variant
