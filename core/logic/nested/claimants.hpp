#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "logic/nested/lemma.hpp"

namespace sudoku::internal::nested {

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

}  // namespace sudoku::internal::nested
