#include "logic/chains/spread.hpp"

#include <algorithm>
#include <cstring>

namespace sudoku::internal::chains {
namespace {

/// Unlike &&, it makes no branch, which would be guessed wrong half the time.
constexpr bool both(bool one, bool other) { return (int{one} & int{other}) != 0; }

/// Each is written and then kept or not, because a branch here cannot be predicted.
template <typename Item, typename Keep>
std::span<Item> copy_some(std::span<const Item> all, std::vector<Item>& room, const Keep& keep) {
  if (room.size() < all.size()) room.resize(2 * all.size());
  std::size_t count = 0;
  for (const Item& item : all) {
    room[count] = item;
    count += keep(item) ? 1 : 0;
  }
  return std::span(room).first(count);
}

}  // namespace

void Spread::start_rounds(const LinkGraph& graph) {
  constexpr std::size_t kUsualRounds = 10;
  graph_ = &graph;
  blocks_ = static_cast<int>(graph.blocks().size());
  rounds_ = 1;
  is_over_ = false;
  history_.reserve(kUsualRounds);
  if (history_.size() < static_cast<std::size_t>(blocks_)) history_.resize(blocks_);
  std::memset(static_cast<void*>(history_.data()), 0, blocks_ * sizeof(Round));
}

/// `within(block, node)` gives the lanes that may be linked to the node.
template <typename Within>
void Spread::assume(CellSet cells, const Within& within) {
  for (int index = 0; index < blocks_; ++index) {
    const LinkGraph::Block& block = graph_->blocks()[index];
    const auto rivals_of = [&](Node node) {
      return block.wrong_rivals[graph_->lane(node)] & within(block, node);
    };
    Round& round = history_[index];
    for (const Cell cell : cells) {
      const Node right = graph_->right_node(cell);
      round.is_false[cell] =
          rivals_of(right) | Lanes::of(graph_->lane(right) - index * Lanes::kCount);
    }
    if (!wants_trues_) continue;
    for (const LinkGraph::Arrow& arrow : arrows_) {
      round.is_true[arrow.from] |= rivals_of(arrow.partner);
    }
  }
}

void Spread::start(const LinkGraph& graph) {
  start_rounds(graph);
  wants_trues_ = true;
  arrows_ = graph.arrows();
  conflicts_ = graph.conflicts();
  assume(graph.blanks(), [](const LinkGraph::Block& block, Node) { return block.alive; });
}

void Spread::start_in_digits(const LinkGraph& graph, DigitSet digits) {
  start_rounds(graph);
  wants_trues_ = true;
  CellSet cells;
  std::array<Digit, kCells> digit_in{};
  for (const Digit digit : digits) {
    cells |= graph.homes_of(digit);
    for (const Cell cell : graph.homes_of(digit)) digit_in[cell] = digit;
  }
  const auto arrows = copy_some(graph.arrows(), some_arrows_, [&](const LinkGraph::Arrow& arrow) {
    return both(digit_in[arrow.from] != kBlank, !arrow.is_in_cell());
  });
  for (LinkGraph::Arrow& arrow : arrows) arrow.to[0] = arrow.from;
  arrows_ = arrows;
  conflicts_ = copy_some(graph.conflicts(), some_conflicts_, [&](LinkGraph::Conflict pair) {
    return both(digit_in[pair[0]] != kBlank, digit_in[pair[0]] == digit_in[pair[1]]);
  });
  assume(cells, [](const LinkGraph::Block& block, Node node) {
    return block.alive & block.digits[node % kSide];
  });
}

void Spread::start_in_cells(const LinkGraph& graph) {
  start_rounds(graph);
  wants_trues_ = false;
  arrows_ = copy_some(graph.arrows(), some_arrows_,
                      [](const LinkGraph::Arrow& arrow) { return arrow.is_in_cell(); });
  CellSet cells;
  for (const LinkGraph::Arrow& arrow : arrows_) cells.insert(arrow.from);
  assume(cells, [](const LinkGraph::Block& block, Node) { return block.alive; });
}

bool Spread::advance() {
  if (is_over_) return false;
  is_over_ = true;
  const std::size_t bytes = wants_trues_ ? sizeof(Round) : sizeof(Round::is_false);
  for (int block = 0; block < blocks_; ++block) {
    const std::size_t place = rounds_ * blocks_ + block;
    if (place == history_.size()) history_.emplace_back();
    const Round& before = after(rounds_ - 1, block);
    Round& now = history_[place];
    std::memcpy(static_cast<void*>(&now), &before, bytes);
    for (const LinkGraph::Arrow arrow : arrows_) {
      const Lanes lanes = before.is_false[arrow.from];
      for (const Cell to : arrow.to) now.is_false[to] |= lanes;
    }
    if (wants_trues_) {
      // An arrow read backwards: if a cell that it points to is right, so is the first.
      for (const LinkGraph::Arrow arrow : arrows_) {
        now.is_true[arrow.from] |=
            before.is_true[arrow.to[0]] | before.is_true[arrow.to[1]] | before.is_true[arrow.to[2]];
      }
      for (const auto [one, other] : conflicts_) {
        now.is_true[one] |= before.is_false[other];
        now.is_true[other] |= before.is_false[one];
      }
    }
    is_over_ = is_over_ && std::memcmp(&before, &now, bytes) == 0;
  }
  ++rounds_;
  return !is_over_;
}

GroupGrid Spread::paired_nodes() const {
  GroupGrid paired;
  for (const LinkGraph::Arrow& arrow : arrows_) {
    paired.insert(arrow.partner);
    paired.insert(graph_->right_node(arrow.from));
  }
  return paired;
}

/// The lanes in which a claim of this round is the opposite of one of round 0.
Lanes Spread::meeting(int round, int block) const {
  const Round& first = after(0, block);
  const Round& now = after(round, block);
  Lanes lanes;
  for (const LinkGraph::Arrow& arrow : arrows_) {
    const Cell cell = arrow.from;
    lanes |=
        (now.is_true[cell] & first.is_false[cell]) | (now.is_false[cell] & first.is_true[cell]);
  }
  return lanes;
}

// A right candidate is refuted in the round of its meeting, and a wrong one a link later.
std::optional<Spread::Refuted> Spread::shortest_refutation() {
  constexpr int kNoLane = kMostNodes;
  int first_wrong = kNoLane;
  for (int round = 0; !is_over_; ++round) {
    if (round > 0) advance();
    int first = first_wrong;
    for (int block = 0; block < blocks_; ++block) {
      const Lanes lanes = meeting(round, block);
      if (lanes.empty()) continue;
      const Lanes right = graph_->blocks()[block].right;
      const auto lower = [block](int& lane, const Lanes& some) {
        if (!some.empty()) lane = std::min(lane, block * Lanes::kCount + some.first());
      };
      lower(first, lanes & right);
      lower(first_wrong, lanes - right);
    }
    if (first != kNoLane) return Refuted{graph_->node(first), 2 * round + 2};
  }
  return std::nullopt;
}

}  // namespace sudoku::internal::chains
