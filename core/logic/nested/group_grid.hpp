#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "logic/chains/link_graph.hpp"

// Nested chains look at thousands of supposed positions for one step, too many to build a
// LinkGraph of each. So in this namespace every candidate keeps one Node: 9 * cell + digit - 1.
namespace sudoku::internal::nested {

constexpr Node node_of(Candidate candidate) {
  return static_cast<Node>(candidate.cell * kSide + candidate.digit - 1);
}
constexpr Candidate candidate_of(Node node) {
  return {node / kSide, static_cast<Digit>(node % kSide + 1)};
}
constexpr Group group_of(Unit unit, Digit digit) {
  return static_cast<Group>(kCells + unit * kSide + digit - 1);
}

/// A node is in four groups, which the scale takes in this order: cell, box, row, column.
inline constexpr int kRanks = 4;

struct Membership {
  std::array<Group, kRanks> groups;
  std::array<std::uint16_t, kRanks> slots;
};

inline constexpr auto kMemberships = [] {
  std::array<Membership, kMostNodes> all{};
  for (Node node = 0; node < kMostNodes; ++node) {
    const Candidate candidate = candidate_of(node);
    all[node].groups[0] = static_cast<Group>(candidate.cell);
    all[node].slots[0] = static_cast<std::uint16_t>(1U << (candidate.digit - 1U));
    for (int rank = 1; rank < kRanks; ++rank) {
      all[node].groups[rank] = group_of(kSeats[candidate.cell].units[rank - 1], candidate.digit);
      all[node].slots[rank] = kSeats[candidate.cell].slots[rank - 1];
    }
  }
  return all;
}();

inline constexpr auto kMembers = [] {
  std::array<std::array<Node, kSide>, kGroups> members{};
  for (Node node = 0; node < kMostNodes; ++node) {
    for (int rank = 0; rank < kRanks; ++rank) {
      members[kMemberships[node].groups[rank]][first_of(kMemberships[node].slots[rank])] = node;
    }
  }
  return members;
}();

constexpr Group cell_group(Node node) { return kMemberships[node].groups[0]; }

/// The first rank at which two nodes share a group; kRanks if they share none.
constexpr int shared_rank(Node one, Node other) {
  int rank = 0;
  while (rank < kRanks && kMemberships[one].groups[rank] != kMemberships[other].groups[rank]) {
    ++rank;
  }
  return rank;
}

/// Some nodes of one group, in order. It is its own iterator.
struct Members {
  Group group = 0;
  Slots slots = 0;

  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return {group, 0}; }
  constexpr Node operator*() const { return kMembers[group][first_of(slots)]; }
  constexpr void operator++() { slots &= slots - 1; }
  constexpr bool operator!=(const Members& other) const { return slots != other.slots; }
};

class NodeSet {
 public:
  static constexpr int kCellsInWord = 7;
  static constexpr int kNodesInWord = kCellsInWord * kSide;
  static constexpr int kWords = kCells / kCellsInWord + 1;

  /// `digits_in(cell)` gives the nodes of each cell.
  template <typename DigitsIn>
  static NodeSet by_cell(const DigitsIn& digits_in) {
    NodeSet nodes;
    for (int word = 0; word < kWords; ++word) {
      std::uint64_t bits = 0;
      for (int at = 0; at < kCellsInWord; ++at) {
        const Cell cell = word * kCellsInWord + at;
        if (cell < kCells) bits |= std::uint64_t{digits_in(cell)} << (at * kSide);
      }
      nodes.words_[word] = bits;
    }
    return nodes;
  }

  bool contains(Node node) const {
    return ((words_[node / kNodesInWord] >> (node % kNodesInWord)) & 1U) != 0;
  }
  Slots in_cell(Cell cell) const {
    return (words_[cell / kCellsInWord] >> (cell % kCellsInWord * kSide)) & kAllSlots;
  }
  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  int size() const;
  std::uint64_t hash() const;

  void insert(Node node) {
    words_[node / kNodesInWord] |= std::uint64_t{1} << (node % kNodesInWord);
  }
  void insert(Cell cell, Slots digits) {
    words_[cell / kCellsInWord] |= std::uint64_t{digits} << (cell % kCellsInWord * kSide);
  }
  NodeSet& operator|=(const NodeSet& other) {
    for (int word = 0; word < kWords; ++word) words_[word] |= other.words_[word];
    return *this;
  }
  NodeSet& operator&=(const NodeSet& other) {
    for (int word = 0; word < kWords; ++word) words_[word] &= other.words_[word];
    return *this;
  }
  NodeSet operator-(const NodeSet& other) const {
    NodeSet rest;
    for (int word = 0; word < kWords; ++word)
      rest.words_[word] = words_[word] & ~other.words_[word];
    return rest;
  }
  bool operator==(const NodeSet&) const = default;

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        visit(static_cast<Node>(word * kNodesInWord + std::countr_zero(rest)));
      }
    }
  }

 private:
  std::array<std::uint64_t, kWords> words_{};
};

/// Stirs a value into a hash.
constexpr std::uint64_t stir(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

/// The candidates that are left in each group. A placed digit stays as a candidate with no rival,
/// so a position is sound while no group is empty.
class GroupGrid {
 public:
  GroupGrid() = default;
  explicit GroupGrid(const CandidateGrid& position);

  Slots slots(Group group) const { return slots_[group]; }
  Members members(Group group) const { return {group, slots_[group]}; }
  int size(Group group) const { return count_of(slots_[group]); }
  bool contains(Node node) const {
    return (slots_[cell_group(node)] & kMemberships[node].slots[0]) != 0;
  }
  /// The other members of one of the node's groups.
  Members rivals(Node node, int rank) const {
    const Group group = kMemberships[node].groups[rank];
    return {group, slots(group) & ~Slots{kMemberships[node].slots[rank]}};
  }
  NodeSet nodes() const;
  /// Those that share their cell with another.
  NodeSet open_nodes() const;

  void insert(Node node) {
    const Membership& membership = kMemberships[node];
    for (int rank = 0; rank < kRanks; ++rank) {
      slots_[membership.groups[rank]] |= membership.slots[rank];
    }
  }
  /// Returns a bit for each rank whose group is left with exactly one member.
  unsigned erase(Node node) {
    const Membership membership = kMemberships[node];
    unsigned single_ranks = 0;
    for (int rank = 0; rank < kRanks; ++rank) {
      const Slots left = slots_[membership.groups[rank]] & ~Slots{membership.slots[rank]};
      slots_[membership.groups[rank]] = static_cast<std::uint16_t>(left);
      single_ranks |= (count_of(left) == 1 ? 1U : 0U) << rank;
    }
    return single_ranks;
  }

  // These two also draw all singles that follow, in no set order. False on a contradiction.
  bool place(Node node);
  bool remove(const NodeSet& nodes);

 private:
  struct Singles;
  bool drop(Node node, Singles& singles);
  bool place_all(Singles& singles);

  std::array<std::uint16_t, kGroups> slots_{};
};

}  // namespace sudoku::internal::nested
