// The techniques that are an alternating chain: which links each may use, and what shape it has.
#include <utility>

#include "logic/player/chain_search.hpp"
#include "logic/player/listers.hpp"

namespace sudoku::internal {
namespace {

using Arc = ChainGraph::Arc;

/// Up to this many strong links, a mixed chain is easier to see than almost locked sets are.
constexpr int kShortChainLinks = 4;

constexpr LinkRules kAnyLink{CellSet::all(), DigitSet::all(), true, false, true};
constexpr LinkRules kSetLinks{.in_cells = CellSet::all(), .sets = true};

void add(Found deduction, Instances& found) {
  if (deduction) found.push_back(std::move(*deduction));
}

void list_shortest(const Search& search, Technique technique, const LinkRules& rules,
                   LinkRange links, Instances& found) {
  const ChainGraph graph(search.position, rules);
  for (const Route& route : shortest_routes(search, graph, links)) {
    add(conclude_chain(search.position, graph, route, technique, Loops::used), found);
  }
}

/// Two strong links of one digit: `start` = `near` - `far` = `end`.
struct TwoLinks {
  Unit first;
  Unit second;
  CellSet start;
  CellSet near;
  CellSet far;
  CellSet end;

  bool is_in_lines() const {
    return kind_of(first) != UnitKind::box && kind_of(second) != UnitKind::box;
  }
};

bool share(UnitKind kind, CellSet cells) {
  return (cells - kUnitSets[units_of(cells.first())[static_cast<int>(kind)]]).empty();
}

bool is_skyscraper(const TwoLinks& shape) {
  const UnitKind kind = kind_of(shape.first);
  return shape.is_in_lines() && kind == kind_of(shape.second) &&
         share(across(kind), shape.near | shape.far) &&
         !share(across(kind), shape.start | shape.end);
}

bool is_kite(const TwoLinks& shape) {
  return shape.is_in_lines() && kind_of(shape.first) != kind_of(shape.second) &&
         share(UnitKind::box, shape.near | shape.far);
}

bool is_turbot_fish(const TwoLinks&) { return true; }

/// A pair in a line, then a box whose places lie in the line across it and in one beside it.
bool is_empty_rectangle(const TwoLinks& shape) {
  const UnitKind kind = kind_of(shape.first);
  return kind != UnitKind::box && kind_of(shape.second) == UnitKind::box &&
         !has_several(shape.start) && !has_several(shape.near) &&
         (kUnitSets[shape.first] & kUnitSets[shape.second]).empty() &&
         share(across(kind), shape.near | shape.far) && share(kind, shape.end) &&
         !share(across(kind), shape.far | shape.end);
}

void list_two_links(const Search& search, Technique technique, bool (*has_shape)(const TwoLinks&),
                    Instances& found) {
  const bool groups = technique == Technique::empty_rectangle;
  const ChainGraph graph(search.position, {.in_units = search.changes.digits, .groups = groups});
  for_each_link_pair(graph, [&](const Arc& first, const Arc& second) {
    if (!groups && first.from >= second.to) return;  // the same chain backwards
    const auto cells = [&graph](int vertex) { return graph.node(vertex).cells; };
    if (!has_shape({first.source, second.source, cells(first.from), cells(first.to),
                    cells(second.from), cells(second.to)})) {
      return;
    }
    add(conclude_chain(search.position, graph, std::array{first, second}, technique,
                       Loops::ignored),
        found);
  });
}

}  // namespace

void list_skyscrapers(const Search& search, Instances& found) {
  list_two_links(search, Technique::skyscraper, is_skyscraper, found);
}

void list_two_string_kites(const Search& search, Instances& found) {
  list_two_links(search, Technique::two_string_kite, is_kite, found);
}

void list_turbot_fish(const Search& search, Instances& found) {
  list_two_links(search, Technique::turbot_fish, is_turbot_fish, found);
}

void list_empty_rectangles(const Search& search, Instances& found) {
  list_two_links(search, Technique::empty_rectangle, is_empty_rectangle, found);
}

void list_w_wings(const Search& search, Instances& found) {
  const ChainGraph graph(search.position, {CellSet::all(), DigitSet::all()});
  for_each_link_pair(graph, [&](const Arc& first, const Arc& bridge) {
    if (first.kind != LinkKind::cell || bridge.kind != LinkKind::unit) return;
    for (const int rival : graph.rivals(bridge.to)) {
      if (rival <= first.to || rival == bridge.from) continue;
      for (const Arc& last : graph.arcs_from(rival)) {
        if (graph.node(last.to).digit != graph.node(first.from).digit) continue;
        add(conclude_chain(search.position, graph, std::array{first, bridge, last},
                           Technique::w_wing, Loops::ignored),
            found);
      }
    }
  });
}

void list_remote_pairs(const Search& search, Instances& found) {
  const CandidateGrid& position = search.position;
  constexpr int kFewestCells = 4;  // two would be a naked pair
  for (CellSet pairs = position.cells_with(2); !pairs.empty();) {
    const DigitSet digits = position.candidates(pairs.first());
    CellSet alike = pairs;
    for (const Digit digit : digits) alike &= position.places(digit);
    pairs -= alike;
    if (alike.size() < kFewestCells) continue;
    const ChainGraph graph(position, {.in_cells = alike});
    for (const Route& route : shortest_routes(search, graph, {kFewestCells})) {
      Found chain = conclude_chain(position, graph, route, Technique::remote_pair, Loops::ignored);
      if (!chain) continue;
      const CellSet ends = graph.cells_of(route.front()) | graph.cells_of(route.back());
      chain->removals = {position, common_peers(ends), digits};
      found.push_back(std::move(*chain));
    }
  }
}

void list_x_chains(const Search& search, Instances& found) {
  list_shortest(search, Technique::x_chain, {.in_units = search.changes.digits}, {}, found);
}

void list_xy_chains(const Search& search, Instances& found) {
  list_shortest(search, Technique::xy_chain, {.in_cells = CellSet::all()}, {3}, found);
}

void list_short_aics(const Search& search, Instances& found) {
  list_shortest(search, Technique::aic, kAnyLink, {2, kShortChainLinks}, found);
}

void list_aics(const Search& search, Instances& found) {
  list_shortest(search, Technique::aic, kAnyLink, {}, found);
}

void list_aics_with_sets(const Search& search, Instances& found) {
  LinkRules rules = kAnyLink;
  rules.sets = true;
  list_shortest(search, Technique::aic, rules, {}, found);
}

void list_als_xz(const Search& search, Instances& found) {
  const ChainGraph graph(search.position, kSetLinks);
  for_each_link_pair(graph, [&](const Arc& first, const Arc& second) {
    if (first.from > second.to || graph.node(first.from).digit != graph.node(second.to).digit) {
      return;
    }
    // Within one unit, the two would be a naked set.
    const CellSet cells = graph.cells_of(first) | graph.cells_of(second);
    if (share(UnitKind::box, cells) || share(UnitKind::row, cells) ||
        share(UnitKind::column, cells)) {
      return;
    }
    add(conclude_chain(search.position, graph, std::array{first, second}, Technique::als_xz,
                       Loops::used),
        found);
  });
}

void list_als_xy_wings(const Search& search, Instances& found) {
  const ChainGraph graph(search.position, kSetLinks);
  for (const Route& route : shortest_routes(search, graph, {3, 3})) {
    add(conclude_chain(search.position, graph, route, Technique::als_xy_wing, Loops::ignored),
        found);
  }
}

}  // namespace sudoku::internal
