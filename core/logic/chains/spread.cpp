#include "logic/chains/spread.hpp"

#include <algorithm>
#include <bit>

namespace sudoku::internal {

void Spread::start(const LinkGraph& graph, Node first) {
  graph_ = &graph;
  first_ = first;
  end_ = static_cast<Node>(std::min<int>(first + kLanes, graph.size()));
  rounds_ = 0;
  true_.assign(graph.size(), {});
  if (false_.size() < graph.size()) false_.resize(graph.size());
  std::fill_n(false_.begin(), graph.size(), Lanes{});
  fresh_.clear();
  paired_.clear();
  for (Node node = 0; node < graph.size(); ++node) {
    if (!graph.partners(node).empty()) paired_.push_back(node);
  }
  for (Node node = first_; node < end_; ++node) {
    if (graph.truth(node).is_true) {
      false_[node].add(node - first_);
    } else {
      true_[node].add(node - first_);
      fresh_.push_back(node);
    }
  }
}

bool Spread::advance() {
  if (rounds_ > 0 && fresh_.empty()) return false;
  const std::size_t size = graph_->size();
  const std::size_t row = size * rounds_++;
  if (false_.size() < row + size) false_.resize(2 * (row + size));
  Lanes* const now_false = &false_[row];
  if (row > 0) std::copy_n(now_false - size, size, now_false);

  for (const Node node : fresh_) {
    const Lanes lanes = true_[node];
    for (const Node rival : graph_->rivals(node)) now_false[rival].add(lanes);
  }
  fresh_.resize(paired_.size());
  std::size_t fresh = 0;
  for (const Node node : paired_) {
    Lanes lanes = true_[node];
    for (const Node partner : graph_->partners(node)) lanes.add(now_false[partner]);
    fresh_[fresh] = node;
    fresh += lanes.differs_from(true_[node]) ? 1 : 0;
    true_[node] = lanes;
  }
  fresh_.resize(fresh);
  return true;
}

std::optional<Node> Spread::first_refuted() const {
  const Lanes* const now_false = false_after(rounds_ - 1);
  for (Node node = first_; node < end_; ++node) {
    // One of the two is the assumption itself.
    const int lane = node - first_;
    const std::uint64_t both = true_[node].words[lane / 64] & now_false[node].words[lane / 64];
    if (((both >> (lane % 64)) & 1U) != 0) return node;
  }
  return std::nullopt;
}

void Spread::find_emptying(Group group, std::vector<Node>& nodes) const {
  nodes.clear();
  const Lanes* const now_false = false_after(rounds_ - 1);
  for (int word = 0; word * 64 < end_ - first_; ++word) {
    std::uint64_t lanes = ~std::uint64_t{0};
    for (const Node member : graph_->members(group)) lanes &= now_false[member].words[word];
    for (; lanes != 0; lanes &= lanes - 1) {
      nodes.push_back(static_cast<Node>(first_ + word * 64 + std::countr_zero(lanes)));
    }
  }
}

int Spread::length_to_falsify(Node source, Node victim) const {
  int round = 0;
  while (!false_after(round)[victim].has(source - first_)) ++round;
  return 2 * round + (graph_->truth(source).is_true ? 1 : 2);
}

}  // namespace sudoku::internal
