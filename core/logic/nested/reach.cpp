#include "logic/nested/reach.hpp"

#include <algorithm>

namespace sudoku::internal::nested {

void Reach::run(const GroupGrid& grid, bool with_splits, Wanted wanted) {
  refuted = split_victims = forced = looping = {};
  splits.reset();
  number(grid);
  const int size = static_cast<int>(nodes_.size());
  for (int first = 0; first < size; first += kLanes) {
    start(first);
    spread();
    for (int place = first; place < std::min(size, first + kLanes); ++place) {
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
    bool is_paired = false;
    for (int rank = 0; rank < kRanks; ++rank) {
      const Members rivals = grid.rivals(nodes_[place], rank);
      const bool is_strong = (rivals.slots & (rivals.slots - 1)) == 0;
      const Place rival = places_[*rivals];
      partners_[place][rank] = is_strong ? rival : none;
      is_paired |= is_strong;
    }
    paired_[paired] = place;
    paired += is_paired ? 1 : 0;
  }
  paired_.resize(paired);

  GroupGrid only_paired;
  for (const Place place : paired_) only_paired.insert(nodes_[place]);
  rivals_.resize(std::max(rivals_.size(), paired * kRanks * kSide));
  rival_ends_.resize(paired);
  std::uint16_t end = 0;
  for (std::size_t at = 0; at < paired; ++at) {
    for (int rank = 0; rank < kRanks; ++rank) {
      for (const Node rival : only_paired.rivals(nodes_[paired_[at]], rank)) {
        rivals_[end++] = places_[rival];
      }
    }
    rival_ends_[at] = end;
  }
}

Reach::Lanes Reach::in_groups_of(Node node) const {
  const auto& groups = kMemberships[node].groups;
  return in_group_[groups[0]] | in_group_[groups[1]] | in_group_[groups[2]] | in_group_[groups[3]];
}

/// A true candidate makes its rivals false.
void Reach::start(int first_lane) {
  const int size = static_cast<int>(nodes_.size());
  const int lanes = std::min(size - first_lane, kLanes);
  in_group_.fill({});
  for (int lane = 0; lane < lanes; ++lane) {
    for (const Group group : kMemberships[nodes_[first_lane + lane]].groups) {
      in_group_[group].flip(lane);
    }
  }
  if_true_.resize(size + 1U);
  if_false_.resize(size + 1U);
  for (int place = 0; place < size; ++place) if_true_[place] = in_groups_of(nodes_[place]);
  for (int lane = 0; lane < lanes; ++lane) if_true_[first_lane + lane].flip(lane);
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
      growth = growth | (lanes ^ if_true_[place]);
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
      const bool is_in_view = lane >= 0 && lane < kLanes;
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
    victims = victims | lanes;
  }
  for (int word = 0; word < kLanes / 64; ++word) {
    for (std::uint64_t rest = victims.words[word]; rest != 0; rest &= rest - 1) {
      split_victims.insert(nodes_[first_lane + word * 64 + std::countr_zero(rest)]);
    }
  }
}

}  // namespace sudoku::internal::nested
