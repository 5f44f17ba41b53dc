#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/nested/group_grid.hpp"

namespace sudoku::internal::nested {

/// The ranks of the groups whose strong links a chain may use. One that leaves out the cell stays
/// within one digit, so it has no weak link in a cell either.
struct Family {
  int first_rank;
  int end_rank;
};

inline constexpr Family kXFamily{1, kRanks};
inline constexpr Family kYFamily{0, 1};
inline constexpr Family kMixedFamily{0, kRanks};

/// The nodes that have a strong link of the family.
GroupGrid paired_nodes(const GroupGrid& grid, Family family);

/// The first group of two that holds both nodes. There must be one.
Group strong_link(const GroupGrid& grid, Family family, Node one, Node other);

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

 private:
  static constexpr int key_of(Claim claim) { return claim.node * 2 + (claim.is_true ? 1 : 0); }

  std::array<Visit, kAnyLength + 2> visits_;
  std::array<Index, kAnyLength> indices_{};
  Index last_ = 0;
};

}  // namespace sudoku::internal::nested
