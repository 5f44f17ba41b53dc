#include "logic/chains/cycles.hpp"

#include <algorithm>
#include <bitset>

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

/// The candidates outside `spared` that see their own digit in both sets.
CandidateSet seeing_both(const Position& position, const std::array<CandidateSet, 2>& halves,
                         CellSet spared) {
  CandidateSet victims;
  for (const Digit digit : DigitSet::all()) {
    const CellSet seeing = any_peers(halves[0].places(digit)) & any_peers(halves[1].places(digit));
    victims.insert((position.places(digit) & seeing) - spared, digit);
  }
  return victims;
}

}  // namespace

// Every other candidate of a cycle is in the solution. So cycles are confined to the strongly
// connected parts ("rings") of a small graph, with one true candidate for each blank.
CycleFinder::CycleFinder(const LinkGraph& graph, const Position& position)
    : graph_(graph), position_(position) {
  std::array<Node, kCells> true_nodes{};
  Arrows forward{};
  Arrows backward{};
  CellSet open;
  for (Node node = 0; node < graph.size(); ++node) {
    if (!graph.truth(node).is_true || graph.partners(node).empty()) continue;
    const Cell from = graph.candidate(node).cell;
    true_nodes[from] = node;
    open.insert(from);
    for (const Node rival : graph.rivals(node)) {
      // A false candidate's partners all lie on one ring, so the first stands for the rest.
      if (graph.partners(rival).empty()) continue;
      const Cell to = graph.candidate(graph.partners(rival).front()).cell;
      forward[from].insert(to);
      backward[to].insert(from);
    }
    for (const Node partner : graph.partners(node)) {
      const Cell first = graph.candidate(graph.partners(partner).front()).cell;
      forward[first].insert(from);
      backward[from].insert(first);
    }
  }
  while (!open.empty()) {
    const CellSet ring = reachable(open.first(), backward, reachable(open.first(), forward, open));
    if (has_several(ring)) mark_ring(ring, true_nodes);
    open -= ring;
  }
}

void CycleFinder::mark_ring(CellSet cells, const std::array<Node, kCells>& true_nodes) {
  std::array<CandidateSet, 2> halves;
  for (const Cell cell : cells) {
    halves[0].insert(graph_.candidate(true_nodes[cell]));
    for (const Node partner : graph_.partners(true_nodes[cell])) {
      halves[1].insert(graph_.candidate(partner));
    }
  }
  if (seeing_both(position_, halves, {}).empty()) return;
  ++ring_count_;
  for (const Cell cell : cells) {
    rings_[true_nodes[cell]] = ring_count_;
    for (const Node partner : graph_.partners(true_nodes[cell])) rings_[partner] = ring_count_;
  }
}

std::optional<Cycle> CycleFinder::shortest(Technique kind, int most_claims) {
  std::optional<Cycle> best;
  for (Node source = 0; source < graph_.size() && ring_count_ > 0; ++source) {
    if (rings_[source] == 0) continue;
    if (auto cycle = shortest_from(source, kind, most_claims)) {
      most_claims = static_cast<int>(cycle->path.size()) - 1;
      best = std::move(cycle);
    }
  }
  return best;
}

// The scale looks only at cycles that reach each candidate by the first shortest way.
std::optional<Cycle> CycleFinder::shortest_from(Node source, Technique kind, int most_claims) {
  const bool source_is_true = graph_.truth(source).is_true;
  std::bitset<kMostNodes> seen;
  visits_.assign(1, {source, source, -1, 2});
  for (int at = 0; at < static_cast<int>(visits_.size()); ++at) {
    const Visit visit = visits_[at];
    if (visit.claims > most_claims) break;
    for (const Node via : graph_.rivals(visit.node)) {
      if (rings_[via] != rings_[source] || graph_.truth(via).is_true == source_is_true) continue;
      if (kind == Technique::x_cycle && graph_.digit(via) != graph_.digit(source)) continue;
      for (const Node next : graph_.partners(via)) {
        const bool is_in_cell = graph_.digit(next) != graph_.digit(via);
        if (kind == (is_in_cell ? Technique::x_cycle : Technique::y_cycle)) continue;
        if (next == source) {
          if (auto cycle = close(at, via)) return cycle;
        } else if (!seen[next]) {
          seen[next] = true;
          visits_.push_back({next, via, at, visit.claims + 2});
        }
      }
    }
  }
  return std::nullopt;
}

std::optional<Cycle> CycleFinder::close(int visit, Node last) const {
  if (visit == 0) return std::nullopt;
  for (int at = visit; at > 0; at = visits_[at].previous) {
    if (visits_[at].via == last) return std::nullopt;
  }
  Path path{{last, false}};
  for (int at = visit; at >= 0; at = visits_[at].previous) {
    path.push_back({visits_[at].node, true});
    if (at > 0) path.push_back({visits_[at].via, false});
  }
  std::reverse(path.begin(), path.end());
  std::array<CandidateSet, 2> halves;
  for (const Claim claim : path) halves[claim.is_true ? 0 : 1].insert(graph_.candidate(claim.node));
  const CandidateSet removals =
      seeing_both(position_, halves, halves[0].cells() | halves[1].cells());
  if (removals.empty()) return std::nullopt;
  return Cycle{std::move(path), removals};
}

}  // namespace sudoku::internal
