// Single chains: cycles, and chains that lead from an assumption to its opposite. X kinds stay
// within one digit, and Y-cycles take their strong links only from cells.
#include <tuple>
#include <utility>

#include "logic/chains/workspace.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

constexpr int kTurbotClaims = 6;
constexpr int kAnyLength = 2 * kMostNodes;

/// Lower is easier. Between equal ratings and lengths, X comes before Y, and Y before mixed.
struct Rank {
  int tenths = kAnyLength;
  int claims = 0;
  int family = 0;
  Cell cell = 0;
  Digit digit = kBlank;

  Rank() = default;
  Rank(Technique technique, int length, Candidate start)
      : tenths(chain_tenths(technique, length)),
        claims(length),
        family(technique == Technique::y_cycle ? 1 : 0),
        cell(start.cell),
        digit(start.digit) {
    if (base_tenths(technique) == base_tenths(Technique::forcing_chain)) family = 2;
  }

  bool operator<(const Rank& other) const {
    return std::tie(tenths, claims, family, cell, digit) <
           std::tie(other.tenths, other.claims, other.family, other.cell, other.digit);
  }
};

std::optional<Refutation> shortest_refutation(const LinkGraph& graph, Spread& spread, Node first) {
  spread.start(graph, first);
  while (spread.advance()) {
    if (const auto node = spread.first_refuted()) {
      const Candidate candidate = graph.candidate(*node);
      return Refutation{spread.chain_length(), candidate.cell, candidate.digit, *node};
    }
  }
  return std::nullopt;
}

class SimpleChainFinder {
 public:
  explicit SimpleChainFinder(const Search& search) : search_(search), space_(search.workspace) {}

  Found find() {
    space_.graph.build(search_.position, search_.solution, DigitSet::all());
    // What a cycle removes, a chain of two more claims would remove too. So no chain, no cycle.
    if (const auto claims = offer_x_chain()) offer_cycle(Technique::x_cycle, *claims - 2);
    offer_cycle(Technique::y_cycle, 0);
    if (rank_.tenths >= base_tenths(Technique::forcing_chain)) {
      if (const auto claims = offer_forcing_chain()) {
        offer_cycle(Technique::mixed_cycle, *claims - 2);
      }
    }
    return std::move(best_);
  }

 private:
  void build_digit_graph(Digit digit) {
    space_.digit_graph.build(search_.position, search_.solution, DigitSet::of(digit));
  }

  /// Returns the length of the shortest, as the next function does.
  std::optional<int> offer_x_chain() {
    const auto found = space_.x_chains.best(search_.position, [this](Digit digit) {
      build_digit_graph(digit);
      return shortest_refutation(space_.digit_graph, space_.digit_spread, 0);
    });
    if (!found) return std::nullopt;
    if (space_.wants_proofs) build_digit_graph(found->digit);
    const bool is_turbot = found->claims == kTurbotClaims;
    offer_chain(is_turbot ? Technique::turbot_fish : Technique::x_chain, *found,
                space_.digit_graph);
    return found->claims;
  }

  std::optional<int> offer_forcing_chain() {
    const LinkGraph& graph = space_.graph;
    space_.spreads.resize((graph.size() + Spread::kLanes - 1) / Spread::kLanes);
    std::optional<Refutation> best;
    Node first = 0;
    for (Spread& spread : space_.spreads) {
      const auto found = shortest_refutation(graph, spread, first);
      if (found && found->is_before(best)) best = found;
      first += Spread::kLanes;
    }
    if (!best) return std::nullopt;
    offer_chain(Technique::forcing_chain, *best, graph);
    return best->claims;
  }

  void offer_chain(Technique technique, const Refutation& found, const LinkGraph& graph) {
    const Candidate candidate{found.cell, found.digit};
    if (!takes_lead({technique, found.claims, candidate})) return;
    best_ = settle(technique, found.claims, candidate, search_.solution[found.cell] == found.digit);
    if (!space_.wants_proofs) return;
    const Claim truth = graph.truth(found.node);
    best_->chains = {to_chain(graph, shortest_path(graph, truth.negated(), {truth}))};
  }

  void offer_cycle(Technique kind, int fewest_claims) {
    auto cycle = space_.cycles.shortest(space_.graph, search_.position, kind,
                                        {fewest_claims, most_claims_to_lead(kind)});
    if (!cycle) return;
    const Claim start = cycle->path.front();
    const int claims = static_cast<int>(cycle->path.size());
    if (!takes_lead({kind, claims, space_.graph.candidate(start.node)})) return;
    best_ = Deduction{.technique = kind, .tenths = rank_.tenths, .removals = cycle->removals};
    if (!space_.wants_proofs) return;
    cycle->path.push_back(start);
    best_->chains = {to_chain(space_.graph, cycle->path)};
  }

  int most_claims_to_lead(Technique kind) const {
    if (!best_) return kAnyLength;
    int claims = 2;
    while (!(rank_ < Rank(kind, claims + 2, {}))) claims += 2;
    return claims;
  }

  /// A tie goes to the later offer: from one candidate, a cycle is preferred to a chain.
  bool takes_lead(const Rank& rank) {
    if (rank_ < rank) return false;
    rank_ = rank;
    return true;
  }

  const Search& search_;
  ChainWorkspace& space_;
  Rank rank_;
  Found best_;
};

}  // namespace

Found find_simple_chain(const Search& search) { return SimpleChainFinder(search).find(); }

}  // namespace sudoku::internal
