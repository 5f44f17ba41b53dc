#include "logic/chains/link_graph.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::chains {

void LinkGraph::update(const CandidateGrid& position, const Grid& solution) {
  CellSet touched;
  for (Digit digit = 1; digit <= kSide && !blocks_.empty(); ++digit) {
    const CellSet gone = places_[digit - 1] - position.places(digit);
    if (gone.empty()) continue;
    places_[digit - 1] = position.places(digit);
    touched |= gone | homes_of_[digit - 1];
    for (const Cell cell : gone) {
      const Lane lane = lanes_[node_of({cell, digit})];
      blocks_[lane / Lanes::kCount].alive.flip(lane % Lanes::kCount);
      --alive_;
    }
  }
  const bool has_spare_block = alive_ <= (static_cast<int>(blocks_.size()) - 1) * Lanes::kCount;
  if (blocks_.empty() || has_spare_block) {
    number(position, solution);
    touched = blanks_;
  } else if (blanks_ != position.blanks()) {
    blanks_ = position.blanks();
    const Grid& digits = position.digits();
    std::erase_if(arrows_, [&](const Arrow& arrow) { return digits[arrow.from] != kBlank; });
    std::erase_if(conflicts_,
                  [&](Conflict cells) { return (digits[cells[0]] | digits[cells[1]]) != kBlank; });
  }
  for (const Cell cell : touched& blanks_) add_links(position, cell);
}

void LinkGraph::number(const CandidateGrid& position, const Grid& solution) {
  blanks_ = position.blanks();
  homes_of_ = {};
  nodes_.clear();
  nodes_.reserve(Lanes::kCount);
  for (const Cell cell : blanks_) {
    right_nodes_[cell] = node_of({cell, solution[cell]});
    homes_of_[solution[cell] - 1].insert(cell);
    for (const Group group : kMemberships[right_nodes_[cell]].groups) {
      homes_[group] = static_cast<std::uint8_t>(cell);
    }
    for (const Digit digit : position.candidates(cell)) {
      lanes_[node_of({cell, digit})] = static_cast<Lane>(size());
      nodes_.push_back(node_of({cell, digit}));
    }
  }
  for (const Digit digit : DigitSet::all()) places_[digit - 1] = position.places(digit);
  alive_ = size();

  blocks_.clear();
  for (int first = 0; first < size(); first += Lanes::kCount) {
    Block& block = blocks_.emplace_back();
    std::array<Lanes, kGroups> in_group;
    const int end = std::min(first + Lanes::kCount, size());
    for (int lane = first; lane < end; ++lane) {
      const Lanes own = Lanes::of(lane - first);
      block.alive |= own;
      block.digits[nodes_[lane] % kSide] |= own;
      for (const Group group : kMemberships[nodes_[lane]].groups) in_group[group] |= own;
    }
    for (const Cell cell : blanks_) {
      block.right |= Lanes::of(lanes_[right_nodes_[cell]] - first);
    }
    block.wrong_rivals.resize(nodes_.size());
    for (int lane = 0; lane < size(); ++lane) {
      Lanes rivals;
      for (const Group group : kMemberships[nodes_[lane]].groups) rivals |= in_group[group];
      block.wrong_rivals[lane] = rivals - block.right - Lanes::of(lane - first);
    }
  }

  constexpr std::size_t kUsualLinks = 128;
  arrows_.clear();
  arrows_.reserve(kUsualLinks);
  conflicts_.clear();
  conflicts_.reserve(kUsualLinks);
  threats_.assign(nodes_.size(), {});
  linked_ranks_ = {};
  conflicts_of_ = {};
}

void LinkGraph::add_links(const CandidateGrid& position, Cell cell) {
  const Membership& own = kMemberships[right_nodes_[cell]];
  const Digit digit = candidate_of(right_nodes_[cell]).digit;
  std::array<Slots, kRanks> slots{position.candidates(cell).bits()};
  for (int rank = 1; rank < kRanks; ++rank) {
    slots[rank] = position.places_in(kSeats[cell].units[rank - 1], digit);
  }
  unsigned paired = 0;
  for (int rank = 0; rank < kRanks; ++rank)
    paired |= (count_of(slots[rank]) == 2 ? 1U : 0U) << rank;
  unsigned linked = std::exchange(linked_ranks_[cell], static_cast<std::uint8_t>(paired));

  const auto partner_at = [&](int rank) {
    return *Members{own.groups[rank], slots[rank] ^ own.slots[rank]};
  };
  for (unsigned fresh = paired & ~linked; fresh != 0; fresh &= fresh - 1) {
    const Node partner = partner_at(first_of(fresh));
    // A box and a line can have the same two places.
    bool is_known = false;
    for (unsigned rest = linked & ~1U; rest != 0; rest &= rest - 1) {
      is_known |= partner_at(first_of(rest)) == partner;
    }
    if (!is_known) add_arrow(position, cell, partner);
    linked |= 1U << first_of(fresh);
  }
}

void LinkGraph::add_arrow(const CandidateGrid& position, Cell from, Node partner) {
  const auto [cell, digit] = candidate_of(partner);
  // One of the partner's four groups leads back to `from`, and the last takes its place.
  const auto& groups = kMemberships[partner].groups;
  Arrow arrow{partner, static_cast<std::uint8_t>(from), {}};
  for (int rank = 0; rank < 3; ++rank) {
    arrow.to[rank] = homes_[groups[homes_[groups[rank]] == from ? 3 : rank]];
  }
  arrows_.push_back(arrow);
  has_new_links_in_cells |= cell == from;
  if (cell != from) digits_with_new_links.insert(digit);

  const CellSet just_from = CellSet::of(from);
  for (const Digit other : position.candidates(cell) - DigitSet::of(digit)) {
    threats_[lanes_[node_of({cell, other})]] |= just_from;
  }
  for (const Cell peer : kPeers[cell] & position.places(digit)) {
    threats_[lanes_[node_of({peer, digit})]] |= just_from;
  }
  for (const Cell other : threats(lanes_[partner]) - conflicts_of_[from]) {
    conflicts_.push_back({arrow.from, static_cast<std::uint8_t>(other)});
    conflicts_of_[from].insert(other);
    conflicts_of_[other] |= just_from;
  }
}

}  // namespace sudoku::internal::chains
