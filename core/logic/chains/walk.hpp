#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/chains/group_grid.hpp"
#include "logic/deduction.hpp"

namespace sudoku::internal::chains {

/// The ranks of the groups whose strong links a chain may use. One that leaves out the cell stays
/// within one digit, so it has no weak link in a cell either.
struct Family {
  int first_rank;
  int end_rank;
};

inline constexpr Family kXFamily{1, kRanks};
inline constexpr Family kYFamily{0, 1};
inline constexpr Family kMixedFamily{0, kRanks};

/// Of a cycle or a single chain.
constexpr Family family_of(Technique technique) {
  if (technique == Technique::x_cycle || technique == Technique::x_chain) return kXFamily;
  return technique == Technique::y_cycle ? kYFamily : kMixedFamily;
}

/// The nodes that have a strong link of the family.
GroupGrid paired_nodes(const GroupGrid& grid, Family family);

/// The first group of two that holds both nodes. There must be one.
Group strong_link(const GroupGrid& grid, Family family, Node one, Node other);

/// A claim that the rule of a group gives; an assumption has none.
Fact fact_of(Claim claim, std::optional<Group> group, std::vector<int> premises);

/// Reasoning with one chain for each member of the group.
Forcing over_cases(const GroupGrid& grid, Group group, std::vector<Chain> cases);

/// The plain chains from one assumption, breadth first, in the scale's order.
class Walk {
 public:
  using Index = std::uint16_t;
  static constexpr Index kAbsent = 0;
  static constexpr int kAnyLength = 2 * kMostNodes;

  struct Visit {
    Claim claim;
    Index previous;
    Group group;           // of the link from the previous claim
    std::uint16_t length;  // in claims, the assumption included
  };

  /// Where a walk goes. Only nodes of `passable` are made false.
  struct Route {
    const GroupGrid& grid;
    const GroupGrid& passable;
    Family family = kMixedFamily;
    int longest = kAnyLength;
  };

  /// With `until_refuted`, ends as soon as it reaches the opposite of the assumption.
  void run(const Route& route, Claim assumption, bool until_refuted);

  /// The visits are 1 to last().
  Index last() const { return last_; }
  const Visit& operator[](Index index) const { return visits_[index]; }
  Index find(Claim claim) const { return indices_[key_of(claim)]; }

  /// A walk from a true claim to `end`, a weak link to `closer`, and a strong link back. It can be
  /// read backwards too, so a candidate that sees its digit both true and false there is false.
  struct Cycle {
    Index end;
    Node closer;
    int claims;
    int arrival;  // the scale's order among the cycles of one start
  };

  /// The scale looks only at cycles that reach each claim by the first shortest way.
  template <typename Take>
  void for_each_cycle(const Route& route, const Take& take) const;
  /// Those of the candidates that the cycle removes.
  CandidateSet victims_of(const Cycle& cycle, const CandidateSet& candidates) const;

  // These run walks of their own. What they are to prove must follow.
  Chain prove(const GroupGrid& grid, Family family, Claim from, Claim to);
  Chain prove_cycle(const GroupGrid& grid, Family family, Node start, Claim end, Node closer);
  Forcing prove_cases(const GroupGrid& grid, Group group, Claim conclusion);

 private:
  static constexpr int key_of(Claim claim) { return claim.node * 2 + (claim.is_true ? 1 : 0); }

  std::array<Visit, kAnyLength + 2> visits_;
  std::array<Index, kAnyLength> indices_{};
  Index last_ = 0;
};

template <typename Take>
void Walk::for_each_cycle(const Route& route, const Take& take) const {
  const Node start = visits_[1].claim.node;
  for (int strong = route.family.first_rank; strong < route.family.end_rank; ++strong) {
    if (route.grid.size(kMemberships[start].groups[strong]) != 2) continue;
    const Node closer = *route.grid.rivals(start, strong);
    for (int weak = route.family.first_rank; weak < kRanks; ++weak) {
      for (const Node rival : route.passable.rivals(closer, weak)) {
        const Index end = find({rival, true});
        if (end <= 1 || shared_rank(rival, closer) != weak) continue;
        take(Cycle{end, closer, visits_[end].length + 1,
                   (end * kRanks + weak) * kMostNodes + closer});
      }
    }
  }
}

}  // namespace sudoku::internal::chains
