// Alternating chains: one search, which each named chain holds to some kinds of link.
#include <algorithm>
#include <vector>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// Nobody follows more strong links than these.
constexpr int kMostLinks = 10;
constexpr unsigned kEveryLink = ~0U;

struct ChainShape {
  Technique technique;
  int fewest_links;
  int most_links;
  // Bit k: whether strong link k may be the two candidates of a cell, or two places in a house.
  unsigned in_cells;
  unsigned in_houses;
};

class ChainSearch {
 public:
  ChainSearch(Search& search, ChainShape shape)
      : search_(search),
        board_(search.board),
        units_(search.units),
        shape_(shape),
        is_mixed_(shape.technique == Technique::aic) {}

  void run() {
    for (Cell cell = 0; cell < units_.cells() && search_.allowance > 0; ++cell) {
      for (const Digit digit : each_digit(board_.candidates(cell))) {
        if ((board_.candidates(cell) & mask_of(digit)) != 0) start_from({cell, digit});
      }
    }
  }

 private:
  struct Node {
    Candidate candidate;
    int parent;
    std::optional<Unit> unit;
  };

  template <typename Visit>
  void for_each_rival(Candidate candidate, const Visit& visit) const {
    const auto [cell, digit] = candidate;
    for (const Seat seat : units_.seats(cell)) {
      for (const int slot : each_slot(board_.places(seat.unit, digit) & ~seat.slot)) {
        visit(Candidate{units_[seat.unit].cells[slot], digit}, seat.unit);
      }
    }
    if (!is_mixed_) return;
    for (const Digit other : each_digit(board_.candidates(cell) & ~mask_of(digit))) {
      visit(Candidate{cell, other}, std::nullopt);
    }
  }

  void reach(Candidate candidate, bool is_true, int parent, std::optional<Unit> unit) {
    DigitMask& reached = reached_[candidate.cell][is_true ? 1 : 0];
    if ((reached & mask_of(candidate.digit)) != 0) return;
    reached |= mask_of(candidate.digit);
    nodes_.push_back({candidate, parent, unit});
  }

  void follow_strong_links(int at, int link) {
    const auto [cell, digit] = nodes_[at].candidate;
    const DigitMask others = board_.candidates(cell) & ~mask_of(digit);
    if ((shape_.in_cells >> link & 1U) != 0 && has_exactly<1>(others)) {
      reach({cell, lowest_digit(others)}, true, at, std::nullopt);
    }
    if ((shape_.in_houses >> link & 1U) == 0) return;
    for (const Seat seat : units_.house_seats(cell)) {
      const SlotMask places = board_.places(seat.unit, digit) & ~seat.slot;
      if (!has_exactly<1>(places)) continue;
      reach({units_[seat.unit].cells[std::countr_zero(places)], digit}, true, at, seat.unit);
    }
  }

  bool are_rivals(Candidate one, Candidate other) const {
    if (one.digit == other.digit) return units_.sees(one.cell, other.cell);
    return is_mixed_ && one.cell == other.cell;
  }

  /// Removes what both the start and this true node rule out.
  bool conclude_at(int at) {
    const Candidate start = nodes_.front().candidate;
    const Candidate end = nodes_[at].candidate;
    if (!is_mixed_ && (start.digit != end.digit || start.cell == end.cell)) return false;
    if (start.digit != end.digit && !units_.share_unit(start.cell, end.cell)) return false;
    for_each_rival(end, [&](Candidate rival, std::optional<Unit> /*unit*/) {
      if (are_rivals(start, rival)) search_.remove(rival.cell, mask_of(rival.digit));
    });
    return search_.conclude(name_at(at), [&] { return chain_to(at); });
  }

  /// Breadth first, so the first chain that removes something is the shortest from there.
  void start_from(Candidate start) {
    for (const Node& node : nodes_) reached_[node.candidate.cell] = {};
    nodes_.clear();
    reach(start, false, 0, std::nullopt);
    int at = 0;
    for (int links = 1; links <= shape_.most_links; ++links) {
      for (const int end = node_count(); at < end; ++at) follow_strong_links(at, links - 1);
      search_.allowance -= node_count() - at;
      for (const int end = node_count(); at < end; ++at) {
        if (links >= shape_.fewest_links && conclude_at(at)) {
          if (search_.purpose == Purpose::shortest) shape_.most_links = links;
          if (search_.purpose != Purpose::listing) return;
        }
        if (links == shape_.most_links) continue;
        for_each_rival(nodes_[at].candidate, [&](Candidate rival, std::optional<Unit> unit) {
          reach(rival, false, at, unit);
        });
      }
    }
  }

  int node_count() const { return static_cast<int>(nodes_.size()); }

  Technique name_at(int at) const {
    if (shape_.technique != Technique::turbot_fish) return shape_.technique;
    const Node& joint = nodes_[nodes_[at].parent];
    const Node& before = nodes_[joint.parent];
    const UnitEntry& first = units_[*before.unit];
    const UnitEntry& second = units_[*nodes_[at].unit];
    if (!first.is_line() || !second.is_line()) return Technique::turbot_fish;
    const UnitEntry& between = units_[*joint.unit];
    if (first.kind == second.kind) {
      return between.is_line() ? Technique::skyscraper : Technique::turbot_fish;
    }
    return between.is_block() ? Technique::two_string_kite : Technique::turbot_fish;
  }

  Inferences chain_to(int at) const {
    Chain facts;
    for (; at != 0; at = nodes_[at].parent) {
      facts.push_back({nodes_[at].candidate, facts.size() % 2 == 0, nodes_[at].unit, {}});
    }
    facts.push_back({nodes_.front().candidate, false, std::nullopt, {}});
    std::reverse(facts.begin(), facts.end());
    for (int k = 1; k < std::ssize(facts); ++k) facts[k].premises = {k - 1};
    return {std::move(facts)};
  }

  Search& search_;
  const CandidateBoard& board_;
  const UnitTable& units_;
  ChainShape shape_;
  bool is_mixed_;  // a weak link may join two digits of a cell
  std::vector<Node> nodes_;
  /// For each cell, the digits that were reached as false, and as true.
  std::vector<std::array<DigitMask, 2>> reached_{static_cast<std::size_t>(units_.cells())};
};

}  // namespace

void find_two_link_chains(Search& search) {
  ChainSearch(search, {Technique::turbot_fish, 2, 2, 0, kEveryLink}).run();
}
void find_w_wings(Search& search) {
  ChainSearch(search, {Technique::w_wing, 3, 3, 0b101, 0b010}).run();
}
void find_x_chains(Search& search) {
  ChainSearch(search, {Technique::x_chain, 3, kMostLinks, 0, kEveryLink}).run();
}
void find_xy_chains(Search& search) {
  ChainSearch(search, {Technique::xy_chain, 3, kMostLinks, kEveryLink, 0}).run();
}
void find_aics(Search& search) {
  ChainSearch(search, {Technique::aic, 2, kMostLinks, kEveryLink, kEveryLink}).run();
}

}  // namespace sudoku::internal::variant::finders
