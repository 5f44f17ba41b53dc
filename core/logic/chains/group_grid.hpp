#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>

#include "logic/candidate_grid.hpp"

// The terms of the standard ladder's chains.
namespace sudoku::internal::chains {

/// A candidate's number: 9 * cell + digit - 1.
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

/// The slots of a node's four groups, sixteen bits to each, to be worked on at once.
using FourSlots = std::uint64_t;

constexpr FourSlots join_slots(Slots cell, Slots box, Slots row, Slots column) {
  return cell | box << 16U | FourSlots{row} << 32U | FourSlots{column} << 48U;
}
constexpr FourSlots own_slots(Node node) {
  const auto& slots = kMemberships[node].slots;
  return join_slots(slots[0], slots[1], slots[2], slots[3]);
}

/// By node: the slots of all that could be its rivals, each in the first group that they share.
inline constexpr auto kRivalSlots = [] {
  std::array<FourSlots, kMostNodes> all{};
  for (Node node = 0; node < kMostNodes; ++node) {
    const Cell cell = cell_group(node);
    const Slots row = kAllSlots & ~(7U << (column_of(cell) / 3 * 3));
    const Slots column = kAllSlots & ~(7U << (row_of(cell) / 3 * 3));
    all[node] = join_slots(kAllSlots, kAllSlots, row, column) & ~own_slots(node);
  }
  return all;
}();

/// Some members of a node's groups, by rank. One loop over them all mispredicts less than four.
struct Neighbours {
  struct Entry {
    Node node;
    Group group;
  };

  Node centre = 0;
  FourSlots slots = 0;

  constexpr Neighbours begin() const { return *this; }
  constexpr Neighbours end() const { return {centre, 0}; }
  constexpr Entry operator*() const {
    const unsigned bit = std::countr_zero(slots);
    const Group group = kMemberships[centre].groups[bit / 16];
    return {kMembers[group][bit % 16], group};
  }
  constexpr void operator++() { slots &= slots - 1; }
  constexpr bool operator!=(const Neighbours& other) const { return slots != other.slots; }

  /// Only those that are alone in their group.
  constexpr Neighbours lone() const {
    constexpr FourSlots kOnes = join_slots(1, 1, 1, 1);
    constexpr FourSlots kTops = kOnes << 15U;
    const FourSlots several = ((slots & ((slots | kTops) - kOnes)) + (kTops - kOnes)) & kTops;
    return {centre, slots & ~(several - (several >> 15U))};
  }
  constexpr Neighbours in_ranks(int first, int end) const {
    return {centre, slots & (~FourSlots{0} << (16 * first)) & (~FourSlots{0} >> (64 - 16 * end))};
  }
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
  /// Those of all four, each once.
  Neighbours rivals(Node node) const { return {node, slots_around(node) & kRivalSlots[node]}; }
  /// Strong links: the other members of its groups of two. One may come twice.
  Neighbours partners(Node node) const {
    return Neighbours{node, slots_around(node) & ~own_slots(node)}.lone();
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
  /// Returns what its partners were.
  Neighbours erase(Node node) {
    const Membership membership = kMemberships[node];
    FourSlots lone = 0;
    for (int rank = 0; rank < kRanks; ++rank) {
      const Slots left = slots_[membership.groups[rank]] & ~Slots{membership.slots[rank]};
      slots_[membership.groups[rank]] = static_cast<std::uint16_t>(left);
      lone |= FourSlots{kLoneSlots[left]} << (16 * rank);
    }
    return {node, lone};
  }

  /// From now on the node's groups give erase() no partners. Until unmark(), only that and rivals()
  /// work.
  void mark_as_filled(Node node) {
    for (const Group group : kMemberships[node].groups) slots_[group] |= kFilled;
  }
  void unmark() {
    for (std::uint16_t& slots : slots_) slots &= kAllSlots;
  }

  // These two also draw all singles that follow, in no set order. False on a contradiction.
  bool place(Node node);
  bool remove(const NodeSet& nodes);

 private:
  static constexpr Slots kFilled = kAllSlots + 1;
  /// A group's slots if it has just one, else none.
  static constexpr auto kLoneSlots = [] {
    std::array<std::uint16_t, 2 * kFilled> lone{};
    for (int slot = 0; slot < kSide; ++slot)
      lone[1U << slot] = static_cast<std::uint16_t>(1U << slot);
    return lone;
  }();

  FourSlots slots_around(Node node) const {
    const auto& groups = kMemberships[node].groups;
    return join_slots(slots(groups[0]), slots(groups[1]), slots(groups[2]), slots(groups[3]));
  }

  struct Singles;
  bool drop(Node node, Singles& singles);
  bool place_all(Singles& singles);

  std::array<std::uint16_t, kGroups> slots_{};
};

/// Between equally long reasonings, the scale prefers them in this order.
enum class SplitKind : std::uint8_t { true_or_false, cell, region, contradiction };

/// Reasoning by cases that all end in one conclusion.
struct Split {
  static constexpr int kNone = 1 << 20;

  int claims = kNone;  // over all cases
  SplitKind kind = SplitKind::contradiction;
  Node first = 0;  // the candidate of the first case
  int rank = 0;    // which of that candidate's groups holds the cases
  Claim conclusion{};
  int arrival = 0;  // how early the first case reaches the conclusion

  /// Lower is easier; placing a digit comes before removing one.
  bool operator<(const Split& other) const { return key() < other.key(); }

 private:
  std::tuple<int, SplitKind, Node, int, bool, int> key() const {
    return {claims, kind, first, rank, !conclusion.is_true, arrival};
  }
};

/// The split whose cases are the members of a group.
inline Split split_over(const GroupGrid& grid, Group group) {
  const Node first = *grid.members(group);
  int rank = 0;
  while (kMemberships[first].groups[rank] != group) ++rank;
  return {0, rank == 0 ? SplitKind::cell : SplitKind::region, first, rank};
}

/// Of a split over a cell or a region, the group of its cases.
constexpr Group group_of(const Split& split) {
  return kMemberships[split.first].groups[split.rank];
}

}  // namespace sudoku::internal::chains
