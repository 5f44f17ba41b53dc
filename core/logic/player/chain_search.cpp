// A chain removes a candidate that rules out both of its ends. So the search supposes that
// candidates ("victims") are true, one to a bit, and follows them all at once until one makes true
// a node that it rules out:
//
//   victim --weak--> false --strong--> true --weak--> false --strong--> true --weak--> victim
//                    `-------- link 1 -----'          `------- link 2 ------'
#include "logic/player/chain_search.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal {
namespace {

using Vertex = ChainGraph::Vertex;
using Arc = ChainGraph::Arc;
using Lanes = std::uint64_t;

constexpr std::size_t kLanes = 64;
/// How many links are tried on the way back from an end, to find a chain that repeats no node. The
/// first try nearly always does, and always for the shortest chain of all.
constexpr int kTriesPerChain = 256;

class LaneSearch {
 public:
  LaneSearch(const ChainGraph& graph, LinkRange links, bool wants_all)
      : graph_(graph), links_(links), wants_all_(wants_all) {}

  void follow(std::span<const Candidate> victims) {
    start(victims);
    Lanes open = ~Lanes{0};
    for (int links = 1; links <= links_.most && advance(links, open); ++links) {
      if (links >= links_.fewest) open &= ~collect(links, open);
    }
  }

  std::vector<Route> take_routes() { return std::move(routes_); }

 private:
  // Row 2k holds, by vertex, the lanes in which k links make it false; row 2k - 1 true.
  Lanes* row(int index) { return rows_.data() + std::ptrdiff_t{index} * graph_.size(); }

  void start(std::span<const Candidate> victims) {
    std::array<std::array<Lanes, kSide>, kCells> lane_of{};
    CandidateSet all;
    Lanes lane = 1;
    for (const Candidate victim : victims) {
      lane_of[victim.cell][victim.digit - 1] = std::exchange(lane, lane << 1U);
      all.insert(victim);
    }
    rows_.assign(graph_.size(), 0);
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      const auto [digit, cells] = graph_.node(vertex);
      for (const Cell cell : graph_.seeing(vertex) & all.places(digit)) {
        rows_[vertex] |= lane_of[cell][digit - 1];
      }
      if (!graph_.rules().weak_in_cells || has_several(cells)) continue;
      const auto& in_cell = lane_of[cells.first()];
      for (const Lanes other : in_cell) rows_[vertex] |= other & ~in_cell[digit - 1];
    }
    was_false_ = rows_;
    was_true_.assign(graph_.size(), 0);
  }

  /// Follows one more strong link, and the weak links after it. False if that leads nowhere new.
  bool advance(int links, Lanes open) {
    rows_.resize(rows_.size() + std::size_t{2} * graph_.size());
    const Lanes* const before = row(2 * links - 2);
    Lanes* const now_true = row(2 * links - 1);
    Lanes* const now_false = row(2 * links);
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      const Lanes lanes = before[vertex] & open;
      if (lanes == 0) continue;
      for (const Arc& arc : graph_.arcs_from(vertex)) now_true[arc.to] |= lanes;
    }
    // A chain of a fixed length may have to go where a shorter one has been.
    const bool revisits = links_.fewest == links_.most && wants_all_;
    bool is_new = false;
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      const Lanes lanes = revisits ? now_true[vertex] : keep_new(now_true, was_true_, vertex);
      if (lanes == 0) continue;
      is_new = true;
      for (const Vertex rival : graph_.rivals(vertex)) now_false[rival] |= lanes;
    }
    for (Vertex vertex = 0; vertex < graph_.size() && !revisits; ++vertex) {
      keep_new(now_false, was_false_, vertex);
    }
    return is_new;
  }

  static Lanes keep_new(Lanes* now, std::vector<Lanes>& earlier, Vertex vertex) {
    now[vertex] &= ~earlier[vertex];
    earlier[vertex] |= now[vertex];
    return now[vertex];
  }

  /// Adds a route for each open lane that this many links refute, and returns those lanes.
  Lanes collect(int links, Lanes open) {
    const Lanes* const now_true = row(2 * links - 1);
    Lanes refuted = 0;
    for (Vertex end = 0; end < graph_.size(); ++end) refuted |= now_true[end] & row(0)[end];
    Lanes done = 0;
    for (Lanes rest = refuted & open; rest != 0; rest &= rest - 1) {
      lane_ = rest & -rest;
      if (!find_route(links)) continue;
      if (!wants_all_ && links < links_.most) routes_.clear();
      if (!wants_all_) links_.most = links;
      routes_.push_back(route_);
      done |= lane_;
    }
    return done;
  }

  bool find_route(int links) {
    for (Vertex end = 0; end < graph_.size(); ++end) {
      if ((row(2 * links - 1)[end] & row(0)[end] & lane_) == 0) continue;
      tries_left_ = kTriesPerChain;
      route_.clear();
      if (walk_back(end, links)) return true;
    }
    return false;
  }

  /// A chain holds in both directions, so the way back is itself the route.
  bool walk_back(Vertex from, int links) {
    for (const Arc& arc : graph_.arcs_from(from)) {
      if ((row(2 * links - 2)[arc.to] & lane_) == 0) continue;
      if (--tries_left_ < 0) return false;
      const bool comes_home = links == 1 && !route_.empty() && arc.to == route_.front().from;
      if (is_on_route(arc.to) && !(comes_home && graph_.rules().weak_in_cells)) continue;
      route_.push_back(arc);
      if (links == 1) return true;
      for (const Vertex rival : graph_.rivals(arc.to)) {
        if ((row(2 * links - 3)[rival] & lane_) == 0 || is_on_route(rival)) continue;
        if (walk_back(rival, links - 1)) return true;
      }
      route_.pop_back();
    }
    return false;
  }

  bool is_on_route(Vertex vertex) const {
    return std::any_of(route_.begin(), route_.end(),
                       [vertex](const Arc& arc) { return arc.from == vertex || arc.to == vertex; });
  }

  const ChainGraph& graph_;
  LinkRange links_;
  bool wants_all_;
  std::vector<Lanes> rows_;
  std::vector<Lanes> was_true_;
  std::vector<Lanes> was_false_;
  std::vector<Route> routes_;

  // The way back that is being walked.
  Lanes lane_ = 0;
  int tries_left_ = 0;
  Route route_;
};

CandidateSet removed_by(const EitherNode& either, const CandidateGrid& position) {
  CandidateSet removals(position, CellSet::all(), DigitSet::all());
  for (const ChainNode& node : either) removals &= ruled_out_by(node);
  return removals;
}

/// Turns the chain into a loop if that removes more.
void close_loop(const CandidateGrid& position, Alternating& chain, CandidateSet& removals) {
  const CandidateSet by_ends = std::exchange(removals, {});
  const auto add = [&](const EitherNode& either) {
    CandidateSet fresh = removed_by(either, position);
    if ((fresh -= removals).empty()) return;
    removals |= fresh;
    chain.loop_results.push_back(either);
  };
  for (std::size_t at = 0; at < chain.links.size(); ++at) {
    const StrongLink& link = chain.links[at];
    add({link.to, chain.links[(at + 1) % chain.links.size()].from});
    const DigitSet used = DigitSet::of(link.from.digit) | DigitSet::of(link.to.digit);
    for (const Digit digit : link.set.digits - used) {
      const ChainNode kept{digit, link.set.cells & position.places(digit)};
      add({kept, kept});
    }
  }
  if (removals == by_ends) chain.loop_results.clear();
}

}  // namespace

std::vector<Route> shortest_routes(const Search& search, const ChainGraph& graph, LinkRange links) {
  CandidateSet reached;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    reached.insert(graph.seeing(vertex), graph.node(vertex).digit);
  }
  std::vector<Candidate> victims;
  for (const Digit digit : DigitSet::all()) {
    const CellSet cells = graph.rules().weak_in_cells ? CellSet::all() : reached.places(digit);
    for (const Cell cell : search.position.places(digit) & cells) {
      if (!search.is_known_true({cell, digit})) victims.push_back({cell, digit});
    }
  }
  LaneSearch lanes(graph, links, search.all != nullptr);
  for (std::size_t first = 0; first < victims.size(); first += kLanes) {
    lanes.follow(std::span(victims).subspan(first, std::min(kLanes, victims.size() - first)));
  }
  return lanes.take_routes();
}

Found conclude_chain(const CandidateGrid& position, const ChainGraph& graph,
                     std::span<const Arc> route, Technique technique, Loops loops) {
  const Vertex first = route.front().from;
  const Vertex last = route.back().to;
  const bool closes = loops == Loops::used && graph.are_rivals(first, last);
  const Digit digit = graph.node(first).digit;
  const bool is_idle = digit == graph.node(last).digit && first != last &&
                       (graph.seeing(first) & graph.seeing(last) & position.places(digit)).empty();
  if (is_idle && !closes) return std::nullopt;

  Alternating chain;
  chain.links.reserve(route.size());
  for (const Arc& arc : route) chain.links.push_back(graph.link_of(arc));
  CandidateSet removals = removed_by({chain.first(), chain.last()}, position);
  if (closes) close_loop(position, chain, removals);
  if (removals.empty()) return std::nullopt;
  // The scale counts the victim too, at both ends.
  const int claims = 2 * static_cast<int>(route.size()) + 2;
  return Deduction{.technique = technique,
                   .tenths = chain_tenths(technique, claims),
                   .removals = removals,
                   .reason = std::move(chain)};
}

}  // namespace sudoku::internal
