#pragma once

#include <vector>

#include "logic/chains/link_graph.hpp"
#include "logic/deduction.hpp"

namespace sudoku::internal {

/// Claims that each follow from the one before by one link.
using Path = std::vector<Claim>;

/// The shortest path from `start` to any of `goals`; of several, the first found. There must be
/// one.
Path shortest_path(const LinkGraph& graph, Claim start, const std::vector<Claim>& goals);

Chain to_chain(const LinkGraph& graph, const Path& path);

/// What the scale adds, in tenths, for reasoning that holds this many claims.
constexpr int length_bonus(int claims) {
  // The limits are 4, 6, 8, 12, 16, 24 and so on, and two claims are free.
  int bonus = 0;
  while (claims - 2 > (bonus % 2 == 0 ? 4 : 6) << (bonus / 2)) ++bonus;
  return bonus;
}

constexpr int chain_tenths(Technique technique, int claims) {
  return base_tenths(technique) + length_bonus(claims);
}

/// A deduction that places the candidate or removes it, as yet with no proof.
Deduction settle(Technique technique, int claims, Candidate candidate, bool is_true);

/// Reasoning with one chain for each member of the group.
Forcing over_cases(const LinkGraph& graph, Group group, std::vector<Chain> chains);

}  // namespace sudoku::internal
