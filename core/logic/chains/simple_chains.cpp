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

std::optional<Refutation> shortest_refutation(const LinkGraph& graph, Spread& spread) {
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
  explicit SimpleChainFinder(const Search& search)
      : search_(search), space_(search.workspace), graph_(space_.graph(search)) {}

  Found find() {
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
    space_.digit_graph.build(search_.position, *search_.background.solution, DigitSet::of(digit));
  }

  /// Returns the length of the shortest, as the next function does.
  std::optional<int> offer_x_chain() {
    const auto found = space_.x_chains.best(search_.position, [this](Digit digit) {
      build_digit_graph(digit);
      space_.digit_spread.start(space_.digit_graph, 0);
      return shortest_refutation(space_.digit_graph, space_.digit_spread);
    });
    if (!found) return std::nullopt;
    if (space_.wants_proofs) build_digit_graph(found->digit);
    const bool is_turbot = found->claims == kTurbotClaims;
    offer_chain(is_turbot ? Technique::turbot_fish : Technique::x_chain, *found,
                space_.digit_graph);
    return found->claims;
  }

  std::optional<int> offer_forcing_chain() {
    std::optional<Refutation> best;
    for (Spread& spread : space_.fresh_spreads(search_)) {
      const auto found = shortest_refutation(graph_, spread);
      if (found && found->is_before(best)) best = found;
    }
    if (!best) return std::nullopt;
    offer_chain(Technique::forcing_chain, *best, graph_);
    return best->claims;
  }

  void offer_chain(Technique technique, const Refutation& found, const LinkGraph& graph) {
    const Candidate candidate{found.cell, found.digit};
    if (!takes_lead({technique, found.claims, candidate})) return;
    best_ = settle(technique, found.claims, candidate, search_.is_known_true(candidate));
    if (!space_.wants_proofs) return;
    const Claim truth = graph.truth(found.node);
    const Path path = shortest_path(graph, truth.negated(), {truth});
    best_->reason = Forcing{.chains = {to_chain(graph, path)}};
  }

  void offer_cycle(Technique kind, int fewest_claims) {
    auto cycle = space_.cycles.shortest(graph_, search_.position, kind,
                                        {fewest_claims, most_claims_to_lead(kind)});
    if (!cycle) return;
    const Claim start = cycle->path.front();
    const int claims = static_cast<int>(cycle->path.size());
    if (!takes_lead({kind, claims, graph_.candidate(start.node)})) return;
    best_ = Deduction{.technique = kind,
                      .tenths = rank_.tenths,
                      .removals = cycle->removals,
                      .reason = Forcing{}};
    if (!space_.wants_proofs) return;
    cycle->path.push_back(start);
    best_->reason = Forcing{.chains = {to_chain(graph_, cycle->path)}};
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
  const LinkGraph& graph_;
  Rank rank_;
  Found best_;
};

}  // namespace

Found find_simple_chain(const Search& search) { return SimpleChainFinder(search).find(); }

}  // namespace sudoku::internal
