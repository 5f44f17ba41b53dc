// Turns what a search has counted into facts and steps. Each lemma is found again from its record,
// and laid out on the outer position less only the candidates that it needs to be false.
#include "logic/nested/prove.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "logic/chains/walk.hpp"
#include "logic/step.hpp"

namespace sudoku::internal::chains {
namespace {

using Index = Branch::Index;

Group group_in(Candidate candidate, std::optional<Unit> unit) {
  return unit ? group_of(*unit, candidate.digit) : static_cast<Group>(candidate.cell);
}

/// The groups whose other members a reasoning needs to be false.
void list_needs(const Reason& reason, std::bitset<kGroups>& needs) {
  if (const auto* lock = std::get_if<Intersection>(&reason)) {
    needs.set(group_of(lock->base, lock->digit));
  } else if (const auto* fish = std::get_if<Fish>(&reason)) {
    for (UnitMask rest = fish->bases; rest != 0; rest &= rest - 1) {
      needs.set(group_of(first_of(rest), fish->digit));
    }
  } else if (const auto* pair = std::get_if<Subset>(&reason)) {
    for (const Cell cell : pair->cells) needs.set(cell);
    for (const Digit digit : pair->digits) needs.set(group_of(pair->unit, digit));
  } else if (const auto* forcing = std::get_if<Forcing>(&reason)) {
    for (const Chain& chain : forcing->chains) {
      if (!forcing->case_cells.empty()) needs.set(group_in(chain[0].candidate, forcing->case_unit));
      for (const Fact& fact : std::span(chain).subspan(1)) {
        if (fact.is_true) needs.set(group_in(fact.candidate, fact.unit));
        if (fact.lemma) list_needs(fact.lemma->reason, needs);
      }
    }
  }
}

Reason pattern_of(Technique technique, std::span<const Support> bases, Node victim,
                  const CandidateGrid& position) {
  const auto unit = unit_of_group(bases[0].group);
  CellSet cells;
  DigitSet digits;
  for (const Support base : bases) {
    for (const Node node : Members{base.group, base.spared}) {
      const auto [cell, digit] = candidate_of(node);
      if (!position.candidates(cell).contains(digit)) continue;
      cells.insert(cell);
      digits.insert(digit);
    }
  }
  if (technique == Technique::hidden_pair) return Subset{*unit, cells, digits};
  if (technique == Technique::x_wing) {
    const UnitMask lines = mask_of(*unit) | mask_of(*unit_of_group(bases[1].group));
    const UnitKind across = kind_of(*unit) == UnitKind::row ? UnitKind::column : UnitKind::row;
    UnitMask units = 0;
    for (const Cell cell : cells) units |= kSeats[cell].unit_mask;
    return Fish{digits.first(), lines, units & mask_of(across, kAllSlots), cells};
  }
  UnitMask shared = kSeats[cell_group(victim)].unit_mask;
  for (const Cell cell : cells) shared &= kSeats[cell].unit_mask;
  if (technique == Technique::naked_pair) return Subset{first_of(shared), cells, digits};
  return Intersection{digits.first(), cells, *unit, first_of(shared)};
}

constexpr bool is_pattern(const Lemma& lemma) { return lemma.split.claims == 0; }

/// Writes the claims of one branch as a chain.
class ChainWriter {
 public:
  /// `search` and `position` may be null if the branch has no lemmas.
  ChainWriter(const Branch& branch, SplitSearch* search, const CandidateGrid* position)
      : branch_(branch), search_(search), position_(position), places_(branch.last() + 2U, -1) {}

  Chain write(std::initializer_list<Index> goals) && {
    for (const Index goal : goals) add(goal);
    for (auto& [lemma, inner] : inner_steps_) {
      const auto step =
          std::make_shared<const Step>(make_step(std::move(inner.deduction), inner.position));
      for (const int place : inner.users) chain_[place].lemma = step;
    }
    return std::move(chain_);
  }

 private:
  struct Inner {
    Deduction deduction;
    CandidateGrid position;
    std::vector<Index> premises{};
    std::vector<int> users{};  // the facts that it gives
  };

  /// Adds a claim after its premises, depth first, so that the proof reads in long runs.
  int add(Index index) {
    if (places_[index] >= 0) return places_[index];
    const Claim claim = branch_.claim(index);
    if (branch_.lemma(index) != nullptr) return add_from_lemma(index);
    std::vector<int> premises;
    std::optional<Group> group;
    branch_.for_each_premise(index, [&](Index premise) {
      premises.push_back(add(premise));
      const int rank = shared_rank(branch_.claim(premise).node, claim.node);
      group = claim.is_true ? branch_.group(index) : kMemberships[claim.node].groups[rank];
    });
    return push(index, fact_of(claim, group, std::move(premises)));
  }

  int add_from_lemma(Index index) {
    const Claim claim = branch_.claim(index);
    auto known = inner_steps_.find(branch_.lemma(index));
    if (known == inner_steps_.end()) {
      known = inner_steps_.emplace(branch_.lemma(index), prove_lemma(index)).first;
    }
    Inner& inner = known->second;
    std::vector<int> premises;
    premises.reserve(inner.premises.size());
    for (const Index premise : inner.premises) premises.push_back(add(premise));
    if (premises.empty()) premises.push_back(add(1));  // only an assumption has none
    if (!inner.deduction.placement) inner.deduction.removals.insert(candidate_of(claim.node));
    inner.users.push_back(push(index, fact_of(claim, std::nullopt, std::move(premises))));
    return inner.users.back();
  }

  int push(Index index, Fact fact) {
    chain_.push_back(std::move(fact));
    return places_[index] = static_cast<int>(chain_.size()) - 1;
  }

  Inner prove_lemma(Index index) const {
    const Lemma& lemma = *branch_.lemma(index);
    Inner inner{{.technique = lemma.technique}, *position_};
    const auto need = [&](Index premise) {
      if (std::count(inner.premises.begin(), inner.premises.end(), premise) != 0) return;
      inner.premises.push_back(premise);
      const auto [cell, digit] = candidate_of(branch_.claim(premise).node);
      inner.position.remove(cell, digit);
    };
    if (is_pattern(lemma)) {
      branch_.for_each_premise(index, need);
      inner.deduction.reason = pattern_of(lemma.technique, branch_.supports(lemma),
                                          branch_.claim(index).node, inner.position);
      return inner;
    }
    const GroupGrid grid = branch_.grid_before(index);
    inner.deduction = prove_chains(lemma, grid);
    std::bitset<kGroups> needs;
    list_needs(inner.deduction.reason, needs);
    for (Group group = 0; group < kGroups; ++group) {
      const auto left = static_cast<std::uint16_t>(grid.slots(group));
      if (needs[group]) branch_.for_each_premise(Support{group, left}, need);
    }
    return inner;
  }

  Deduction prove_chains(const Lemma& lemma, const GroupGrid& grid) const {
    using enum Technique;
    const Split& split = lemma.split;
    const Claim conclusion = split.conclusion;
    Deduction deduction =
        settle(lemma.technique, split.claims, candidate_of(conclusion.node), conclusion.is_true);
    const auto walk = std::make_unique<Walk>();
    const Family family = family_of(lemma.technique);
    if (lemma.technique == x_chain || lemma.technique == forcing_chain) {
      deduction.reason = Forcing{{walk->prove(grid, family, conclusion.negated(), conclusion)}};
    } else if (lemma.technique < forcing_chain) {
      deduction.placement.reset();
      const auto closer = static_cast<Node>(split.arrival);
      deduction.reason =
          Forcing{{walk->prove_cycle(grid, family, split.first, conclusion, closer)}};
    } else if (lemma.technique <= region_forcing_chains) {
      deduction.reason = walk->prove_cases(grid, group_of(split), conclusion);
    } else {
      CandidateGrid position = *position_;
      (search_->grid().nodes() - grid.nodes()).for_each([&](Node node) {
        position.remove(candidate_of(node).cell, candidate_of(node).digit);
      });
      const auto search = std::make_unique<SplitSearch>(search_->source());
      search->start(grid, inner_of(search_->nesting()));
      deduction.reason = prove_split(*search, split, position);
    }
    return deduction;
  }

  const Branch& branch_;
  SplitSearch* search_;
  const CandidateGrid* position_;
  std::vector<int> places_;  // of each claim in the chain
  std::map<const Lemma*, Inner> inner_steps_;
  Chain chain_;
};

Chain write_contradiction(ChainWriter&& writer, const Branch& branch) {
  const auto [is, is_not] = branch.contradiction();
  return std::move(writer).write({std::min(is, is_not), std::max(is, is_not)});
}

}  // namespace

Chain prove_claim(const Branch& branch, Index index) {
  return ChainWriter(branch, nullptr, nullptr).write({index});
}

Chain prove_contradiction(const Branch& branch) {
  return write_contradiction({branch, nullptr, nullptr}, branch);
}

Forcing prove_split(SplitSearch& search, const Split& split, const CandidateGrid& position) {
  const std::vector<Goal> goals = search.goals_of(split);
  if (split.kind == SplitKind::contradiction) {
    const Branch& branch = *goals.front().branch;
    return {{write_contradiction({branch, &search, &position}, branch)}};
  }
  std::vector<Chain> chains;
  chains.reserve(goals.size());
  for (const auto [branch, index] : goals) {
    chains.push_back(ChainWriter(*branch, &search, &position).write({index}));
  }
  if (split.kind == SplitKind::true_or_false) return {std::move(chains)};
  return over_cases(search.grid(), group_of(split), std::move(chains));
}

}  // namespace sudoku::internal::chains
