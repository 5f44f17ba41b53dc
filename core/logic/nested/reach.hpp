#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "logic/chains/group_grid.hpp"
#include "logic/chains/lanes.hpp"

namespace sudoku::internal::chains {

/// What plain chains prove in a position, but not how: it follows all assumptions at once, with
/// one bit ("lane") for each candidate that they might make false.
class Reach {
 public:
  enum class Wanted : std::uint8_t { removals, starts_too };

  /// Cell and region chains are sought only if asked for, and if no single chain removes anything.
  void run(const GroupGrid& grid, bool with_splits, Wanted wanted);

  NodeSet refuted;  // true leads to false
  NodeSet split_victims;

  // Only with Wanted::starts_too.
  NodeSet forced;   // false leads to true
  NodeSet looping;  // all that lie on a cycle that removes something, and some more
  std::bitset<kGroups> splits;

 private:
  /// A node's place among the open ones.
  using Place = std::uint16_t;

  void number(const GroupGrid& grid);
  Lanes in_groups_of(Node node) const;
  void start(int first_lane);
  void spread();
  void find_starts(int first_lane);
  void find_splits(const GroupGrid& grid, int first_lane);

  std::vector<Node> nodes_;
  std::array<Place, kMostNodes> places_{};
  std::vector<Place> paired_;  // the nodes that have a strong link
  /// Of each node, its strong links; `nodes_.size()`, whose lanes stay empty, where it has none.
  std::vector<std::array<Place, kRanks>> partners_;

  std::vector<Lanes> if_true_;  // by place: what is false if that node is true
  std::vector<Lanes> if_false_;
  std::array<Lanes, kGroups> in_group_{};
  std::vector<Place> rivals_;  // the paired rivals of each paired node, in a row
  std::vector<std::uint16_t> rival_ends_;
};

}  // namespace sudoku::internal::chains
