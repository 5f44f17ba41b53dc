#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/chains/link_graph.hpp"

namespace sudoku::internal {

/// Follows the links from many assumptions at once, one to a bit ("lane"). Each lane assumes of
/// one candidate the opposite of what the solution says, since only that can be refuted.
///
///   round 0:  assumed true --weak--> false --strong--> true      (or assumed false --strong-->)
///   round 1:          true --weak--> false --strong--> true      and so on
class Spread {
 public:
  static constexpr int kLanes = 256;

  /// The lanes are for the nodes from `first` on.
  void start(const LinkGraph& graph, Node first);
  /// Runs one more round. False if there was nothing left to follow.
  bool advance();

  /// The first node whose assumption has led to its own opposite.
  std::optional<Node> first_refuted() const;
  /// How many claims there are in a chain that is refuted in the latest round.
  int chain_length() const { return 2 * rounds_; }

  /// Sets `nodes` to those whose assumption makes every member of the group false.
  void find_emptying(Group group, std::vector<Node>& nodes) const;
  /// How many claims there are in the shortest chain from the assumption about `source` to
  /// `victim` being false. There must be one.
  int length_to_falsify(Node source, Node victim) const;

 private:
  struct Lanes {
    std::array<std::uint64_t, kLanes / 64> words{};

    bool has(int lane) const { return ((words[lane / 64] >> (lane % 64)) & 1U) != 0; }
    void add(int lane) { words[lane / 64] |= std::uint64_t{1} << (lane % 64); }
    void add(const Lanes& other) {
      for (std::size_t word = 0; word < words.size(); ++word) words[word] |= other.words[word];
    }
    bool differs_from(const Lanes& other) const {
      std::uint64_t changed = 0;
      for (std::size_t word = 0; word < words.size(); ++word) {
        changed |= words[word] ^ other.words[word];
      }
      return changed != 0;
    }
  };

  const Lanes* false_after(int round) const {
    return &false_[std::size_t{1} * round * graph_->size()];
  }

  const LinkGraph* graph_ = nullptr;
  Node first_ = 0;
  Node end_ = 0;
  int rounds_ = 0;
  std::vector<Lanes> true_;   // by node: the lanes in which it is true so far
  std::vector<Lanes> false_;  // likewise, with a row of nodes for each round
  std::vector<Node> fresh_;   // nodes that became true in some lane in the latest round
  std::vector<Node> paired_;  // nodes that have a strong link
};

}  // namespace sudoku::internal
