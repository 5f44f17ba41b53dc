// The standard finders of forcing chains give only the lightest step. Asked for all, this gives the
// lightest for each conclusion.
#include <algorithm>
#include <utility>

#include "logic/chains/memory.hpp"
#include "logic/nested/prove.hpp"
#include "logic/player/listers.hpp"

namespace sudoku::internal {
namespace chains {
namespace {

class ForcingLister {
 public:
  ForcingLister(const Search& search, Technique kind)
      : kind_(kind),
        is_dynamic_(kind >= Technique::dynamic_contradiction_chains),
        grid_(search.position),
        walk_(search.workspace.memory().walk()) {
    for (const Cell cell : search.position.blanks()) {
      for (const Digit digit : search.position.candidates(cell)) {
        truths_.push_back({node_of({cell, digit}), search.is_known_true({cell, digit})});
      }
    }
  }

  void list_contradictions(Instances& found) {
    for (const Claim truth : truths_) {
      follow(truth.negated());
      if (!branch_.is_contradictory()) continue;
      found.push_back(conclude(truth, branch_.contradiction_weight()));
      found.back().reason = Forcing{.chains = {prove_contradiction(branch_)}};
    }
  }

  void list_splits(Instances& found) {
    const std::vector<CaseList> splits = all_splits();
    std::vector<std::pair<int, const CaseList*>> lightest(truths_.size(), {Split::kNone, nullptr});
    for (const CaseList& cases : splits) {
      std::vector<int> claims(truths_.size());
      for (const Claim start : cases.claims) {
        follow(start);
        for (std::size_t at = 0; at < truths_.size(); ++at) claims[at] += weight_of(truths_[at]);
      }
      for (std::size_t at = 0; at < truths_.size(); ++at) {
        if (claims[at] < lightest[at].first) lightest[at] = {claims[at], &cases};
      }
    }
    for (std::size_t at = 0; at < truths_.size(); ++at) {
      const auto [claims, cases] = lightest[at];
      if (cases == nullptr) continue;
      found.push_back(conclude(truths_[at], claims));
      found.back().reason = prove(*cases, truths_[at]);
    }
  }

 private:
  /// Assumptions of which one is true.
  struct CaseList {
    std::vector<Claim> claims;
    std::optional<Group> group{};
  };

  std::vector<CaseList> all_splits() const {
    std::vector<CaseList> splits;
    if (kind_ == Technique::dynamic_double_chains) {
      for (const Claim truth : truths_)
        splits.push_back({{{truth.node, true}, {truth.node, false}}});
      return splits;
    }
    const bool by_cell =
        kind_ == Technique::cell_forcing_chains || kind_ == Technique::dynamic_cell_chains;
    for (Group group = by_cell ? 0 : kCells; group < (by_cell ? kCells : kGroups); ++group) {
      if (grid_.size(group) < 2) continue;
      CaseList& cases = splits.emplace_back(CaseList{{}, group});
      for (const Node member : grid_.members(group)) cases.claims.push_back({member, true});
    }
    return splits;
  }

  void follow(Claim start) {
    if (is_dynamic_) {
      branch_.start(grid_, kMostNodes, start);
    } else {
      walk_.run({grid_, grid_}, start, false);
    }
  }

  /// How many claims it takes from the latest assumption; Split::kNone if it does not follow.
  int weight_of(Claim claim) {
    if (is_dynamic_) {
      const Branch::Index index = branch_.find(claim);
      return index == Branch::kAbsent ? Split::kNone : branch_.weight(index);
    }
    const Walk::Index index = walk_.find(claim);
    return index == Walk::kAbsent ? Split::kNone : walk_[index].length;
  }

  Deduction conclude(Claim truth, int claims) const {
    return settle(kind_, claims, candidate_of(truth.node), truth.is_true);
  }

  Forcing prove(const CaseList& cases, Claim conclusion) {
    if (!is_dynamic_) return walk_.prove_cases(grid_, *cases.group, conclusion);
    std::vector<Chain> proofs;
    for (const Claim start : cases.claims) {
      follow(start);
      proofs.push_back(prove_claim(branch_, branch_.find(conclusion)));
    }
    if (cases.group) return over_cases(grid_, *cases.group, std::move(proofs));
    return {.chains = std::move(proofs)};
  }

  Technique kind_;
  bool is_dynamic_;
  GroupGrid grid_;
  Walk& walk_;
  Branch branch_;
  std::vector<Claim> truths_;  // what the solution says of each candidate
};

}  // namespace
}  // namespace chains

void list_forcing_chains(const Search& search, Technique kind, Instances& found) {
  chains::ForcingLister lister(search, kind);
  if (kind == Technique::dynamic_contradiction_chains) return lister.list_contradictions(found);
  lister.list_splits(found);
}

}  // namespace sudoku::internal
