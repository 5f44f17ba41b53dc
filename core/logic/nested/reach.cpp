#include "logic/nested/reach.hpp"

#include <algorithm>

namespace sudoku::internal::chains {

void Reach::run(const GroupGrid& grid, bool with_splits, Wanted wanted) {
  refuted = split_victims = forced = looping = {};
  splits.reset();
  number(grid);
  const int size = static_cast<int>(nodes_.size());
  for (int first = 0; first < size; first += Lanes::kCount) {
    start(first);
    spread();
    for (int place = first; place < std::min(size, first + Lanes::kCount); ++place) {
      if (if_true_[place].has(place - first)) refuted.insert(nodes_[place]);
    }
    if (refuted.empty()) {
      if (with_splits) find_splits(grid, first);
    } else if (wanted == Wanted::starts_too) {
      find_starts(first);
    }
  }
}

// Each entry is written and then kept or not, because branches here cannot be predicted.
void Reach::number(const GroupGrid& grid) {
  nodes_.clear();
  grid.open_nodes().for_each([&](Node node) {
    places_[node] = static_cast<Place>(nodes_.size());
    nodes_.push_back(node);
  });
  const auto none = static_cast<Place>(nodes_.size());
  partners_.resize(none);
  paired_.resize(none + 1U);
  std::size_t paired = 0;
  for (Place place = 0; place < none; ++place) {
    const Node node = nodes_[place];
    const FourSlots partners = grid.partners(node).slots;
    for (int rank = 0; rank < kRanks; ++rank) {
      // The last slot stands in where there is no partner.
      const Slots slot = (partners >> (16 * rank)) & kAllSlots;
      const Node partner = *Members{kMemberships[node].groups[rank], slot | 1U << (kSide - 1U)};
      partners_[place][rank] = slot != 0 ? places_[partner] : none;
    }
    paired_[paired] = place;
    paired += partners != 0 ? 1 : 0;
  }
  paired_.resize(paired);

  GroupGrid only_paired;
  for (const Place place : paired_) only_paired.insert(nodes_[place]);
  rivals_.resize(std::max(rivals_.size(), paired * kRanks * kSide));
  rival_ends_.resize(paired);
  std::uint16_t end = 0;
  for (std::size_t at = 0; at < paired; ++at) {
    for (const Neighbours::Entry rival : only_paired.rivals(nodes_[paired_[at]])) {
      rivals_[end++] = places_[rival.node];
    }
    rival_ends_[at] = end;
  }
}

inline Lanes Reach::in_groups_of(Node node) const {
  const auto& groups = kMemberships[node].groups;
  return in_group_[groups[0]] | in_group_[groups[1]] | in_group_[groups[2]] | in_group_[groups[3]];
}

/// A true candidate makes its rivals false.
void Reach::start(int first_lane) {
  const int size = static_cast<int>(nodes_.size());
  const int lanes = std::min(size - first_lane, Lanes::kCount);
  in_group_.fill({});
  for (int lane = 0; lane < lanes; ++lane) {
    const Lanes own = Lanes::of(lane);
    for (const Group group : kMemberships[nodes_[first_lane + lane]].groups)
      in_group_[group] |= own;
  }
  if_true_.resize(size + 1U);
  if_false_.resize(size + 1U);
  for (int place = 0; place < size; ++place) {
    if_true_[place] = in_groups_of(nodes_[place]) - Lanes::of(place - first_lane);
  }
  if_true_[size] = {};
  for (const Place place : paired_) {
    const auto& partners = partners_[place];
    if_false_[place] = if_true_[partners[0]] | if_true_[partners[1]] | if_true_[partners[2]] |
                       if_true_[partners[3]];
  }
}

/// Chains pass only through paired nodes, so the others wait until those have settled.
void Reach::spread() {
  for (bool has_grown = true; has_grown;) {
    Lanes growth;
    std::size_t next = 0;
    for (std::size_t at = 0; at < paired_.size(); ++at) {
      const Place place = paired_[at];
      Lanes lanes = if_true_[place];
      for (; next < rival_ends_[at]; ++next) lanes = lanes | if_false_[rivals_[next]];
      growth |= lanes - if_true_[place];
      if_true_[place] = lanes;
      for (const Place partner : partners_[place]) if_false_[partner] = if_false_[partner] | lanes;
    }
    has_grown = !growth.empty();
  }
  in_group_.fill({});
  for (const Place place : paired_) {
    for (const Group group : kMemberships[nodes_[place]].groups) {
      in_group_[group] = in_group_[group] | if_false_[place];
    }
  }
  std::size_t at = 0;
  for (std::size_t place = 0; place < nodes_.size(); ++place) {
    if (at < paired_.size() && paired_[at] == place) {
      ++at;
    } else {
      if_true_[place] = if_true_[place] | in_groups_of(nodes_[place]);
    }
  }
}

void Reach::find_starts(int first_lane) {
  std::size_t first_rival = 0;
  for (std::size_t at = 0; at < paired_.size(); first_rival = rival_ends_[at++]) {
    const Place place = paired_[at];
    const bool removes = !(if_true_[place] & if_false_[place]).empty();
    for (const Place partner : partners_[place]) {
      if (partner == nodes_.size()) continue;
      const int lane = partner - first_lane;
      const bool is_in_view = lane >= 0 && lane < Lanes::kCount;
      if (is_in_view && if_false_[place].has(lane)) forced.insert(nodes_[place]);
      // A cycle leaves by one rival and comes back by another, which is a partner.
      for (std::size_t next = first_rival; removes && next < rival_ends_[at]; ++next) {
        if (rivals_[next] != partner && (!is_in_view || if_false_[rivals_[next]].has(lane))) {
          looping.insert(nodes_[place]);
        }
      }
    }
  }
}

void Reach::find_splits(const GroupGrid& grid, int first_lane) {
  Lanes victims;
  for (Group group = 0; group < kGroups; ++group) {
    if (grid.size(group) <= 2) continue;
    // The scale starts no split from a cell of two candidates.
    const Node first = *grid.members(group);
    Lanes lanes = if_true_[places_[first]];
    for (const Node member : grid.members(group)) lanes = lanes & if_true_[places_[member]];
    if (lanes.empty() || grid.size(cell_group(first)) <= 2) continue;
    splits.set(group);
    victims |= lanes;
  }
  victims.for_each([&](int lane) { split_victims.insert(nodes_[first_lane + lane]); });
}

}  // namespace sudoku::internal::chains
