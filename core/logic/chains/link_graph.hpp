#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/candidate_grid.hpp"

namespace sudoku::internal {

/// A candidate's number in a LinkGraph. They run by cell, then by digit.
using Node = std::uint16_t;

/// Candidates of which exactly one is true: those of a cell (0 to 80), or those of one digit in
/// one unit.
using Group = std::uint16_t;

inline constexpr int kGroups = kCells + kUnits * kSide;
inline constexpr int kMostNodes = kCells * kSide;

constexpr std::optional<Unit> unit_of_group(Group group) {
  if (group < kCells) return std::nullopt;
  return (group - kCells) / kSide;
}

/// The claim that a candidate is true, or that it is false.
struct Claim {
  Node node = 0;
  bool is_true = false;

  constexpr Claim negated() const { return {node, !is_true}; }
  bool operator==(const Claim&) const = default;
};

/// A group's members in 16 bits: how many in the low four, and the sum of their numbers above.
/// Subtract all members but one, and the sum names the one that is left.
using GroupSum = std::uint16_t;

constexpr GroupSum sum_of(Node node) { return static_cast<GroupSum>(node * 16 + 1); }
constexpr int count_in(GroupSum sum) { return sum % 16; }
constexpr Node last_in(GroupSum sum) { return sum / 16; }

/// The candidates of a position, and the links between them.
class LinkGraph {
 public:
  /// Takes only the candidates among `digits`. With one digit, no link lies within a cell.
  void build(const CandidateGrid& position, const Grid& solution, DigitSet digits);

  Node size() const { return static_cast<Node>(nodes_.size()); }
  Candidate candidate(Node node) const { return {nodes_[node].cell, nodes_[node].digit}; }
  Digit digit(Node node) const { return nodes_[node].digit; }

  /// What the solution says of the candidate.
  Claim truth(Node node) const { return {node, nodes_[node].is_true}; }

  /// Its cell's group, then its box's, its row's and its column's.
  const std::array<Group, 4>& groups(Node node) const { return nodes_[node].groups; }
  std::span<const Node> members(Group group) const {
    return {members_[group].data(), static_cast<std::size_t>(count_in(sums_[group]))};
  }
  const std::array<GroupSum, kGroups>& sums() const { return sums_; }

  /// Weak links: the other members of its groups, in the groups' order.
  std::span<const Node> rivals(Node node) const {
    return {rivals_.data() + nodes_[node].first_rival, nodes_[node].rival_count};
  }
  /// Strong links: the other members of its groups of two. One may be listed twice.
  std::span<const Node> partners(Node node) const {
    return {nodes_[node].partners.data(), nodes_[node].partner_count};
  }
  /// What follows from a claim in one link, with the opposite value.
  std::span<const Node> next(Claim claim) const {
    return claim.is_true ? rivals(claim.node) : partners(claim.node);
  }

  /// The group whose rule leads from a claim to one of next(claim).
  Group group_between(Claim from, Node to) const;

 private:
  struct Entry {
    std::array<Group, 4> groups;
    std::array<Node, 4> partners;
    std::uint16_t first_rival;
    std::uint8_t rival_count;
    std::uint8_t partner_count;
    std::uint8_t cell;
    Digit digit;
    bool is_true;
  };

  void add_node(Cell cell, Digit digit, bool is_true);
  std::size_t link_node(Node node, std::size_t first_rival);

  std::vector<Entry> nodes_;
  std::vector<Node> rivals_;
  std::vector<std::array<Node, kSide>> members_;
  std::array<GroupSum, kGroups> sums_;
};

}  // namespace sudoku::internal
