// Single chains: cycles, and chains that lead from an assumption to its opposite. X kinds stay
// within one digit, and Y-cycles take their strong links only from cells.
#include <algorithm>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "logic/chains/memory.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace chains {
namespace {

constexpr int kTurbotClaims = 6;

/// Lower is easier. Between equal ratings and lengths, X comes before Y, and Y before mixed.
struct Rank {
  int tenths = Walk::kAnyLength;
  int claims = 0;
  int family = 0;
  Node start = 0;

  Rank() = default;
  Rank(Technique technique, int length, Node node)
      : tenths(chain_tenths(technique, length)),
        claims(length),
        family(technique == Technique::y_cycle ? 1 : 0),
        start(node) {
    if (base_tenths(technique) == base_tenths(Technique::forcing_chain)) family = 2;
  }

  bool operator<(const Rank& other) const {
    return std::tie(tenths, claims, family, start) <
           std::tie(other.tenths, other.claims, other.family, other.start);
  }
};

class SimpleChainFinder {
 public:
  explicit SimpleChainFinder(const Search& search)
      : search_(search), memory_(search.workspace.memory()), graph_(memory_.graph(search)) {}

  // What a cycle removes, a chain of two more claims would remove too. So no chain, no cycle.
  Found find() {
    Spread& partial = memory_.partial_spread;
    if (!graph_.digits_with_new_links.empty()) {
      partial.start_in_digits(graph_, graph_.digits_with_new_links);
      if (offer_chain(Technique::x_chain, partial)) {
        offer_cycles(Technique::x_cycle, partial);
      } else {
        graph_.digits_with_new_links = {};
      }
    }
    if (graph_.has_new_links_in_cells) {
      partial.start_in_cells(graph_);
      const bool looks_at_all = !best_;
      graph_.has_new_links_in_cells = offer_cycles(Technique::y_cycle, partial) || !looks_at_all;
    }
    if (rank_.tenths >= base_tenths(Technique::forcing_chain)) {
      Spread& spread = memory_.fresh_spread();
      if (offer_chain(Technique::forcing_chain, spread)) {
        offer_cycles(Technique::mixed_cycle, spread);
      }
    }
    return std::move(best_);
  }

 private:
  /// Returns whether there is a chain.
  bool offer_chain(Technique technique, Spread& spread) {
    const auto found = spread.shortest_refutation();
    if (!found) return false;
    const auto [node, claims] = *found;
    const Family family = family_of(technique);
    if (technique == Technique::x_chain && claims == kTurbotClaims) {
      technique = Technique::turbot_fish;
    }
    if (!leads(technique, claims, node)) return true;
    rank_ = {technique, claims, node};
    const Claim truth = graph_.truth(node);
    best_ = settle(technique, claims, candidate_of(node), truth.is_true);
    if (search_.workspace.wants_proofs) {
      best_->reason = Forcing{{memory_.walk().prove(grid(), family, truth.negated(), truth)}};
    }
    return true;
  }

  /// A cycle's victim sees its digit in a wrong candidate of the cycle, and in a right one.
  struct Seed {
    LinkGraph::Arrow arrow;  // whose partner is the wrong one
    Cell home;               // of the right one
    int there;               // rounds from the partner to the home
    int back;                // and on to the arrow

    int claims() const { return 2 * (there + back) + 2; }
  };

  /// Returns whether there may be a cycle that is short enough to lead.
  bool offer_cycles(Technique kind, Spread& spread) {
    const int most_claims = most_claims_to_lead(kind);
    while (2 * spread.rounds() < most_claims && spread.advance()) {
    }
    std::vector<Seed> seeds;
    for (const LinkGraph::Arrow& arrow : spread.arrows())
      list_seeds(spread, arrow, most_claims, seeds);
    if (seeds.empty()) return false;
    int fewest = most_claims;
    for (const Seed& seed : seeds) fewest = std::min(fewest, seed.claims());
    // The shortest seldom fails: only if its victims lie in its own cells, or if it is no cycle.
    const bool is_possible = offer_cycles_of(kind, spread, seeds, fewest);
    if (!leads(kind, fewest + 2, 0)) return true;
    return offer_cycles_of(kind, spread, seeds, most_claims_to_lead(kind)) || is_possible;
  }

  void list_seeds(const Spread& spread, const LinkGraph::Arrow& arrow, int most_claims,
                  std::vector<Seed>& seeds) const {
    const auto [cell, digit] = candidate_of(arrow.partner);
    Lanes reaching;
    for (int index = 0; const LinkGraph::Block& block : graph_.blocks()) {
      reaching |= spread.latest(index++).is_false[arrow.from] & block.digits[digit - 1] &
                  block.wrong_rivals[graph_.lane(arrow.partner)];
    }
    if (reaching.empty()) return;
    const CellSet victims = kPeers[cell] & search_.position.places(digit);
    for (const Cell home : graph_.homes_of(digit) - CellSet::of(arrow.from)) {
      if ((victims & kPeers[home]).empty()) continue;
      const Seed seed{arrow, home, spread.round_of(arrow.partner, home),
                      spread.round_of(graph_.right_node(home), arrow.from)};
      if (seed.claims() <= most_claims) seeds.push_back(seed);
    }
  }

  /// The candidates on round trips through the seed, of at most so many claims. None if they are
  /// too few for a cycle.
  NodeSet round_trips(const Spread& spread, const Seed& seed, int most_claims) const {
    const int spare = (most_claims - seed.claims()) / 2;
    NodeSet nodes;
    std::array<int, 2> counts{};  // of the wrong ones and the right ones
    const auto add = [&](Node node) {
      counts[graph_.truth(node).is_true ? 1 : 0] += nodes.contains(node) ? 0 : 1;
      nodes.insert(node);
    };
    add(seed.arrow.partner);
    add(graph_.right_node(seed.arrow.from));
    const auto add_between = [&](Node from, Cell to, int rounds) {
      if (rounds == 0) return;
      for (const LinkGraph::Arrow& arrow : spread.arrows()) {
        const int before = spread.round_of(from, arrow.from);
        if (before >= rounds || before + spread.round_of(arrow.partner, to) >= rounds) continue;
        add(arrow.partner);
        add(graph_.right_node(arrow.from));
      }
    };
    add_between(seed.arrow.partner, seed.home, seed.there + spare);
    add_between(graph_.right_node(seed.home), seed.arrow.from, seed.back + spare);
    return 2 * std::min(counts[0], counts[1]) < seed.claims() ? NodeSet() : nodes;
  }

  /// Tries from each candidate on the seeds' round trips. Returns whether there was any.
  bool offer_cycles_of(Technique kind, const Spread& spread, std::span<const Seed> seeds,
                       int most_claims) {
    NodeSet starts;
    int fewest = most_claims;
    for (const Seed& seed : seeds) {
      if (seed.claims() > most_claims) continue;
      fewest = std::min(fewest, seed.claims());
      starts |= round_trips(spread, seed, most_claims);
    }
    if (starts.empty()) return false;
    // Many round trips are no cycle. A walk among the starts alone soon tells, but only one among
    // all links knows which way the scale would go.
    GroupGrid among;
    starts.for_each([&](Node start) { among.insert(start); });
    starts.for_each([&](Node start) {
      if (!leads(kind, fewest, start)) return;
      if (!first_cycle(start, {grid(), among, family_of(kind), most_claims - 1})) return;
      const GroupGrid paired = spread.paired_nodes();
      const auto found = first_cycle(start, {grid(), paired, family_of(kind), most_claims - 1});
      if (found) offer_cycle(kind, start, *found);
    });
    return true;
  }

  /// Of those that remove something.
  std::optional<Walk::Cycle> first_cycle(Node start, const Walk::Route& route) {
    Walk& walk = memory_.walk();
    walk.run(route, {start, true}, false);
    std::optional<Walk::Cycle> first;
    walk.for_each_cycle(route, [&](const Walk::Cycle& cycle) {
      if (first && first->arrival < cycle.arrival) return;
      if (!walk.victims_of(cycle, memory_.candidates()).empty()) first = cycle;
    });
    return first;
  }

  /// The cycle is of the latest walk.
  void offer_cycle(Technique kind, Node start, const Walk::Cycle& cycle) {
    if (!leads(kind, cycle.claims, start)) return;
    Walk& walk = memory_.walk();
    rank_ = {kind, cycle.claims, start};
    best_ = Deduction{.technique = kind,
                      .tenths = rank_.tenths,
                      .removals = walk.victims_of(cycle, memory_.candidates()),
                      .reason = Forcing{}};
    if (!search_.workspace.wants_proofs) return;
    const Claim end = walk[cycle.end].claim;
    best_->reason = Forcing{{walk.prove_cycle(grid(), family_of(kind), start, end, cycle.closer)}};
  }

  int most_claims_to_lead(Technique kind) const {
    if (!best_) return Walk::kAnyLength;
    int claims = 2;
    while (leads(kind, claims + 2, 0)) claims += 2;
    return claims;
  }

  /// A tie goes to the later offer: from one candidate, a cycle is preferred to a chain.
  bool leads(Technique technique, int claims, Node start) const {
    return !(rank_ < Rank(technique, claims, start));
  }

  const GroupGrid& grid() { return grid_ ? *grid_ : grid_.emplace(search_.position); }

  const Search& search_;
  Memory& memory_;
  LinkGraph& graph_;
  std::optional<GroupGrid> grid_;
  Rank rank_;
  Found best_;
};

}  // namespace
}  // namespace chains

Found find_simple_chain(const Search& search) { return chains::SimpleChainFinder(search).find(); }

}  // namespace sudoku::internal
