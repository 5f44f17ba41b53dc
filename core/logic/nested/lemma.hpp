#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "logic/chains/group_grid.hpp"
#include "logic/technique.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal::chains {

inline constexpr int kNestings = static_cast<int>(Nesting::dynamic_chains) + 1;

/// The nesting of the dynamic chains inside, from Nesting::dynamic on.
constexpr Nesting inner_of(Nesting nesting) {
  return static_cast<Nesting>(static_cast<int>(nesting) - static_cast<int>(Nesting::dynamic));
}

/// A lemma needs the members of this group to be false, but for those in `spared`.
struct Support {
  Group group = 0;
  std::uint16_t spared = 0;
};

/// A deduction that holds under a chain's assumption, and serves it as a link. Only what is needed
/// to count it and to find it again is kept, since very few lemmas are ever shown.
struct Lemma {
  Technique technique = Technique::pointing;
  /// Of a pattern, nothing. Of a chain, its conclusion. Of a cycle, `first` is where it starts,
  /// `conclusion` its last true claim, and `arrival` the node that closes it.
  Split split{.claims = 0};
  std::uint64_t signature = 0;  // equal for equal chains, which the scale counts once
  std::uint32_t first_support = 0;
  std::uint32_t end_support = 0;
};

/// All that one rule finds in a position.
struct Lemmas {
  struct Removal {
    Node node;
    std::uint16_t lemma;
  };

  std::vector<Lemma> list;
  std::vector<Support> supports;
  std::vector<Removal> removals;  // in the scale's order; a node's first removal is what counts

  void clear() {
    list.clear();
    supports.clear();
    removals.clear();
  }
  /// Starts a lemma. The two functions after this one add to it.
  Lemma& open(Technique technique, const Split& split = {.claims = 0}) {
    const auto at = static_cast<std::uint32_t>(supports.size());
    list.push_back({technique, split, 0, at, at});
    return list.back();
  }
  void support(Group group, Slots spared) {
    supports.push_back({group, static_cast<std::uint16_t>(spared)});
    ++list.back().end_support;
  }
  void remove(Node node) {
    removals.push_back({node, static_cast<std::uint16_t>(list.size() - 1)});
  }
};

constexpr std::uint64_t stir(std::uint64_t hash, Claim claim) {
  return stir(hash, std::uint64_t{claim.node} * 2 + (claim.is_true ? 2 : 1));
}

/// What a conclusion removes: a false candidate, or the others in the cell of a true one.
inline Members victims_of(const GroupGrid& grid, Claim conclusion) {
  if (conclusion.is_true) return grid.rivals(conclusion.node, 0);
  return {cell_group(conclusion.node), kMemberships[conclusion.node].slots[0]};
}

/// Keeps, for each candidate, the easiest of the reasonings that remove it. An `Offer` has
/// operator<, for easier.
template <typename Offer>
class Claimants {
 public:
  void clear() {
    for (const Node node : claimed_) indices_[node] = 0;
    claimed_.clear();
    offers_.resize(1);
  }

  /// Null if nothing removes the node so far.
  const Offer* of(Node node) const {
    return indices_[node] == 0 ? nullptr : &offers_[indices_[node]];
  }

  void offer(Node victim, const Offer& offer) {
    std::uint16_t& index = indices_[victim];
    if (index == 0) {
      index = static_cast<std::uint16_t>(offers_.size());
      offers_.push_back(offer);
      claimed_.push_back(victim);
    } else if (offer < offers_[index]) {
      offers_[index] = offer;
    }
  }

  /// Lists the removals, easiest first. `open(offer)` is to start each lemma.
  template <typename Open>
  void list(Lemmas& found, const Open& open) {
    std::sort(claimed_.begin(), claimed_.end(), [this](Node one, Node other) {
      return *of(one) < *of(other) || (!(*of(other) < *of(one)) && one < other);
    });
    const Offer* latest = nullptr;
    for (const Node node : claimed_) {
      if (latest == nullptr || *latest < *of(node)) open(*of(node));
      latest = of(node);
      found.remove(node);
    }
  }

 private:
  std::array<std::uint16_t, kMostNodes> indices_{};
  std::vector<Node> claimed_;
  std::vector<Offer> offers_ = std::vector<Offer>(1);
};

/// Sets `found` to every instance of the first of these that removes anything: locked candidates,
/// hidden pairs, naked pairs, X-wings. Hidden pairs are sought only in `roomy_units`.
bool find_patterns(const GroupGrid& grid, UnitMask roomy_units, Lemmas& found);

/// The units in which the scale looks for a hidden pair: those of more than four blanks.
UnitMask roomy_units_of(const CandidateGrid& position);

}  // namespace sudoku::internal::chains
