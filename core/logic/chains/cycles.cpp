#include "logic/chains/cycles.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal {
namespace {

using Arrows = std::array<CellSet, kCells>;

CellSet reachable(Cell start, const Arrows& arrows, CellSet within) {
  CellSet reached = CellSet::of(start);
  for (CellSet fresh = reached; !fresh.empty();) {
    CellSet next;
    for (const Cell cell : fresh) next |= arrows[cell];
    fresh = (next & within) - reached;
    reached |= fresh;
  }
  return reached;
}

/// The cells that see each digit in either half of a cycle.
class Halves {
 public:
  void add(Candidate candidate, bool half) {
    seeing_[half ? 1 : 0][candidate.digit - 1] |= kPeers[candidate.cell];
    cells_.insert(candidate.cell);
  }
  CellSet cells() const { return cells_; }

  CandidateSet seeing_both(const CandidateGrid& position, CellSet spared) const {
    CandidateSet victims;
    for (Digit digit = 1; digit <= kSide; ++digit) {
      const CellSet seeing = seeing_[0][digit - 1] & seeing_[1][digit - 1];
      victims.insert((position.places(digit) & seeing) - spared, digit);
    }
    return victims;
  }

 private:
  std::array<std::array<CellSet, kSide>, 2> seeing_{};
  CellSet cells_;
};

}  // namespace

std::optional<Cycle> CycleFinder::shortest(const LinkGraph& graph, const CandidateGrid& position,
                                           Technique kind, ClaimRange claims) {
  graph_ = &graph;
  position_ = &position;
  kind_ = kind;
  if (claims.fewest > claims.most || !find_rings()) return std::nullopt;
  list_hops();
  std::optional<Cycle> best;
  for (Node source = 0; source < graph.size() && claims.fewest <= claims.most; ++source) {
    if (stops_[source].ring == 0) continue;
    if (auto cycle = shortest_from(source, claims)) {
      claims.most = static_cast<int>(cycle->path.size()) - 2;
      best = std::move(cycle);
    }
  }
  return best;
}

bool CycleFinder::may_take_part(Node node) const {
  if (kind_ == Technique::y_cycle) return graph_->members(graph_->groups(node)[0]).size() == 2;
  return !graph_->partners(node).empty();
}

template <typename Take>
void CycleFinder::for_each_hop(Node from, const Take& take) const {
  for (const Node via : graph_->rivals(from)) {
    if (kind_ == Technique::x_cycle && graph_->digit(via) != graph_->digit(from)) continue;
    for (const Node next : graph_->partners(via)) {
      const bool is_in_cell = graph_->digit(next) != graph_->digit(via);
      if (kind_ != (is_in_cell ? Technique::x_cycle : Technique::y_cycle)) take(Hop{via, next});
    }
  }
}

// Every other candidate of a cycle is in the solution. So cycles are confined to the strongly
// connected parts ("rings") of a small graph, with one true candidate for each blank.
bool CycleFinder::find_rings() {
  std::array<Node, kCells> true_nodes{};
  Arrows forward{};
  Arrows backward{};
  CellSet open;
  for (Node node = 0; node < graph_->size(); ++node) {
    if (!graph_->truth(node).is_true || !may_take_part(node)) continue;
    const Cell from = graph_->candidate(node).cell;
    const CellSet just_from = CellSet::of(from);
    true_nodes[from] = node;
    open |= just_from;
    for_each_hop(node, [&](Hop hop) {
      const Cell to = graph_->candidate(hop.node).cell;
      forward[from].insert(to);
      backward[to] |= just_from;
    });
  }
  stops_.assign(graph_->size(), {});
  int rings = 0;
  while (!open.empty()) {
    const CellSet ring = reachable(open.first(), backward, reachable(open.first(), forward, open));
    if (has_several(ring) && mark_ring(ring, true_nodes, rings + 1)) ++rings;
    open -= ring;
  }
  return rings > 0;
}

bool CycleFinder::mark_ring(CellSet cells, const std::array<Node, kCells>& true_nodes, int ring) {
  const auto for_each_node = [&](const auto& take) {
    for (const Cell cell : cells) {
      take(true_nodes[cell]);
      for (const Node partner : graph_->partners(true_nodes[cell])) {
        const bool is_in_cell = graph_->candidate(partner).cell == cell;
        if (kind_ != (is_in_cell ? Technique::x_cycle : Technique::y_cycle)) take(partner);
      }
    }
  };
  Halves halves;
  for_each_node(
      [&](Node node) { halves.add(graph_->candidate(node), graph_->truth(node).is_true); });
  if (halves.seeing_both(*position_, {}).empty()) return false;
  for_each_node([&](Node node) { stops_[node].ring = ring; });
  return true;
}

void CycleFinder::list_hops() {
  hops_.clear();
  for (Node node = 0; node < graph_->size(); ++node) {
    Stop& stop = stops_[node];
    if (stop.ring == 0) continue;
    stop.first_hop = static_cast<int>(hops_.size());
    for_each_hop(node, [&](Hop hop) {
      const bool alternates = graph_->truth(hop.via).is_true != graph_->truth(node).is_true;
      if (alternates && stops_[hop.via].ring == stop.ring && hop.node != node) hops_.push_back(hop);
    });
    stop.end_hop = static_cast<int>(hops_.size());
  }
}

// The scale looks only at cycles that reach each candidate by the first shortest way.
std::optional<Cycle> CycleFinder::shortest_from(Node source, ClaimRange claims) {
  visits_.resize(graph_->size() + 1U);
  visits_[0] = {{source, source}, -1, 2};
  stops_[source].visited_from = source;
  for (int at = 0, end = 1; at < end && visits_[at].claims <= claims.most; ++at) {
    const Visit visit = visits_[at];
    const Stop stop = stops_[visit.hop.node];
    for (int index = stop.first_hop; index < stop.end_hop; ++index) {
      const Hop hop = hops_[index];
      if (hop.node == source && visit.claims >= claims.fewest) {
        if (auto cycle = close(at, hop.via)) return cycle;
      }
      visits_[end] = {hop, at, visit.claims + 2};
      end += std::exchange(stops_[hop.node].visited_from, source) != source ? 1 : 0;
    }
  }
  return std::nullopt;
}

std::optional<Cycle> CycleFinder::close(int visit, Node last) const {
  for (int at = visit; at > 0; at = visits_[at].previous) {
    if (visits_[at].hop.via == last) return std::nullopt;
  }
  const auto for_each_claim_backwards = [&](const auto& take) {
    take(Claim{last, false});
    for (int at = visit; at >= 0; at = visits_[at].previous) {
      take(Claim{visits_[at].hop.node, true});
      if (at > 0) take(Claim{visits_[at].hop.via, false});
    }
  };
  Halves halves;
  for_each_claim_backwards(
      [&](Claim claim) { halves.add(graph_->candidate(claim.node), claim.is_true); });
  Cycle cycle{{}, halves.seeing_both(*position_, halves.cells())};
  if (cycle.removals.empty()) return std::nullopt;
  for_each_claim_backwards([&](Claim claim) { cycle.path.push_back(claim); });
  std::reverse(cycle.path.begin(), cycle.path.end());
  return cycle;
}

}  // namespace sudoku::internal
