// Cell and region forcing chains: a plain chain from each candidate of a cell, or from each place
// of a digit in a unit, and all reach one conclusion. Read backwards, the opposite of that
// conclusion empties the group, which is what the spread works out.
#include <algorithm>
#include <utility>

#include "logic/chains/memory.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace chains {
namespace {

class MultipleChainFinder {
 public:
  explicit MultipleChainFinder(const Search& search)
      : search_(search),
        memory_(search.workspace.memory()),
        graph_(memory_.graph(search)),
        spread_(memory_.finished_spread()),
        grid_(search.position) {}

  Found find() {
    for (block_ = 0; block_ < static_cast<int>(graph_.blocks().size()); ++block_) try_groups();
    if (conclusions_.empty()) return std::nullopt;
    const Claim conclusion = first_conclusion();
    const Technique technique = easiest_.kind == SplitKind::cell ? Technique::cell_forcing_chains
                                                                 : Technique::region_forcing_chains;
    Deduction deduction =
        settle(technique, easiest_.claims, candidate_of(conclusion.node), conclusion.is_true);
    if (search_.workspace.wants_proofs) {
      deduction.reason = memory_.walk().prove_cases(grid_, group_of(easiest_), conclusion);
    }
    return deduction;
  }

 private:
  /// The lanes in which a wrong candidate is false after a round.
  Lanes falsifying(Node wrong, int round) const {
    const LinkGraph::Block& block = graph_.blocks()[block_];
    Lanes lanes = block.wrong_rivals[graph_.lane(wrong)] & block.alive;
    if (round == 0) return lanes;
    const Spread::Round& before = spread_.after(round - 1, block_);
    for (const Group group : kMemberships[wrong].groups)
      lanes |= before.is_true[graph_.home(group)];
    for (const Cell cell : graph_.threats(graph_.lane(wrong))) lanes |= before.is_false[cell];
    return lanes;
  }

  void try_groups() {
    std::vector<Lanes>& emptying = memory_.lanes;
    emptying.resize(kGroups);
    for (const Cell cell : graph_.blanks()) {
      const Lanes lanes = spread_.latest(block_).is_false[cell];
      for (const Group group : kMemberships[graph_.right_node(cell)].groups)
        emptying[group] = lanes;
    }
    for (const LinkGraph::Block& block : graph_.blocks()) {
      const int first = static_cast<int>(&block - graph_.blocks().data()) * Lanes::kCount;
      (block.alive - block.right).for_each([&](int lane) {
        const Node wrong = graph_.node(first + lane);
        const Lanes lanes = falsifying(wrong, spread_.rounds());
        for (const Group group : kMemberships[wrong].groups) emptying[group] &= lanes;
      });
    }
    for (const Cell cell : graph_.blanks()) {
      for (const Group group : kMemberships[graph_.right_node(cell)].groups) {
        if (!emptying[group].empty()) try_group(group, emptying[group]);
      }
    }
  }

  void try_group(Group group, Lanes sources) {
    // The scale starts no split from a cell of two candidates.
    if (grid_.size(cell_group(*grid_.members(group))) <= 2) return;
    const Lanes right = graph_.blocks()[block_].right;
    const int size = grid_.size(group);
    std::array<std::uint16_t, Lanes::kCount> claims;
    sources.for_each([&](int lane) {
      claims[lane] = static_cast<std::uint16_t>(right.has(lane) ? size : 2 * size);
    });
    // Each round that a member holds out adds two claims to its chain.
    for (const Node member : grid_.members(group)) {
      const bool is_right = graph_.truth(member).is_true;
      Lanes waiting = sources;
      for (int round = 0; !waiting.empty(); ++round) {
        waiting -= is_right ? spread_.after(round, block_).is_false[cell_group(member)]
                            : falsifying(member, round);
        waiting.for_each([&](int lane) {
          claims[lane] += 2;
          if (claims[lane] > easiest_.claims) sources.flip(lane);
        });
        waiting &= sources;
      }
    }
    Split split = split_over(grid_, group);
    sources.for_each([&](int lane) {
      split.claims = claims[lane];
      split.conclusion = graph_.truth(graph_.node(block_ * Lanes::kCount + lane));
      if (easiest_ < split) return;
      if (split < easiest_) conclusions_.clear();
      easiest_ = split;
      conclusions_.push_back(split.conclusion);
    });
  }

  /// The one that the first case reaches first.
  Claim first_conclusion() {
    if (conclusions_.size() == 1) return conclusions_.front();
    Walk& walk = memory_.walk();
    GroupGrid passable = spread_.paired_nodes();
    for (const Claim conclusion : conclusions_) passable.insert(conclusion.node);
    const int longest = easiest_.claims - (grid_.size(group_of(easiest_)) - 1);
    walk.run({grid_, passable, kMixedFamily, longest}, {easiest_.first, true}, false);
    return *std::min_element(conclusions_.begin(), conclusions_.end(), [&](Claim one, Claim other) {
      return walk.find(one) < walk.find(other);
    });
  }

  const Search& search_;
  Memory& memory_;
  const LinkGraph& graph_;
  const Spread& spread_;
  GroupGrid grid_;
  int block_ = 0;
  Split easiest_;
  std::vector<Claim> conclusions_;  // all that it reaches with as few claims
};

}  // namespace
}  // namespace chains

Found find_multiple_chains(const Search& search) {
  return chains::MultipleChainFinder(search).find();
}

}  // namespace sudoku::internal
