#include "logic/player/player_ladder.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "logic/ladder.hpp"
#include "logic/player/listers.hpp"
#include "logic/player/ranking.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

Found choose(const Search& search, Instances& found) {
  if (search.all != nullptr) {
    std::move(found.begin(), found.end(), std::back_inserter(*search.all));
    return std::nullopt;
  }
  Deduction* best = nullptr;
  Preference lowest;
  for (Deduction& deduction : found) {
    const Preference preference = preference_of(deduction, search.position);
    if (best != nullptr && lowest <= preference) continue;
    best = &deduction;
    lowest = preference;
  }
  return best == nullptr ? Found() : std::move(*best);
}

/// The finder that takes the shortest and most useful of what is listed.
template <Lister kList>
Found best(const Search& search) {
  Instances found;
  kList(search, found);
  return choose(search, found);
}

template <Finder kFind>
void every(const Search& search, Instances& found) {
  Search for_all = search;
  for_all.all = &found;
  if (Found only = kFind(for_all)) found.push_back(std::move(*only));
}

template <Found (*kFind)(const Search&, int), int kSize>
constexpr Finder kBestOfSize = best<every<sized<kFind, kSize>>>;

template <int kSize>
void finned(const Search& search, Instances& found) {
  list_finned_fish(search, kSize, found);
}

void list_longer_loops(const Search& search, Instances& found) {
  every<find_unique_loop>(search, found);
  std::erase_if(found,
                [](const Deduction& loop) { return loop.technique != Technique::unique_loop; });
}

// A special case comes before what includes it, or it would never be met: remote pairs before
// skyscrapers, colouring before X-chains, ALS-XZ before chains with sets.
constexpr std::array kOwnRungs = [] {
  using enum Technique;
  return std::array{
      Rung{last_value, find_last_value},
      Rung{hidden_single, find_hidden_single},
      Rung{naked_single, find_naked_single},
      Rung{pointing, best<every<find_pointing>>},
      Rung{claiming, best<every<find_claiming>>},
      Rung{naked_pair, kBestOfSize<find_naked_set, 2>},
      Rung{hidden_pair, kBestOfSize<find_hidden_set, 2>},
      Rung{naked_triple, kBestOfSize<find_naked_set, 3>},
      Rung{hidden_triple, kBestOfSize<find_hidden_set, 3>},
      Rung{x_wing, kBestOfSize<find_fish, 2>},
      Rung{remote_pair, best<list_remote_pairs>},
      Rung{skyscraper, best<list_skyscrapers>},
      Rung{two_string_kite, best<list_two_string_kites>},
      Rung{xy_wing, best<every<find_xy_wing>>},
      Rung{unique_rectangle, best<list_unique_rectangles>},
      Rung{bug, best<every<find_bug>>},
      Rung{naked_quad, kBestOfSize<find_naked_set, 4>},
      Rung{swordfish, kBestOfSize<find_fish, 3>},
      Rung{turbot_fish, best<list_turbot_fish>},
      Rung{empty_rectangle, best<list_empty_rectangles>},
      Rung{xyz_wing, best<every<find_xyz_wing>>},
      Rung{w_wing, best<list_w_wings>},
      Rung{simple_colouring, best<list_colourings>},
      Rung{finned_x_wing, best<finned<2>>},
      Rung{hidden_rectangle, best<list_hidden_rectangles>},
      Rung{avoidable_rectangle, best<list_avoidable_rectangles>},
      Rung{unique_loop, best<list_longer_loops>},
      Rung{hidden_quad, kBestOfSize<find_hidden_set, 4>},
      Rung{jellyfish, kBestOfSize<find_fish, 4>},
      Rung{x_chain, best<list_x_chains>},
      Rung{finned_swordfish, best<finned<3>>},
      Rung{xy_chain, best<list_xy_chains>},
      Rung{finned_jellyfish, best<finned<4>>},
      Rung{sue_de_coq, best<list_sue_de_coqs>},
      Rung{aic, best<list_short_aics>},
      Rung{als_xz, best<list_als_xz>},
      Rung{aic, best<list_aics>},
      Rung{als_xy_wing, best<list_als_xy_wings>},
      Rung{aic, best<list_aics_with_sets>},
  };
}();

std::vector<Rung> make_rungs(Effort effort) {
  std::vector<Rung> rungs(kOwnRungs.begin(), kOwnRungs.end());
  for (const Rung& rung : standard_rungs(effort)) {
    if (is_forcing_chain(rung.easiest)) rungs.push_back(rung);
  }
  int cost = 0;
  for (Rung& rung : rungs) rung.own_cost = ++cost;
  return rungs;
}

std::vector<Technique> make_techniques() {
  using enum Technique;
  std::vector<Technique> all;
  for (const Rung& rung : kOwnRungs) {
    if (std::find(all.begin(), all.end(), rung.easiest) == all.end()) all.push_back(rung.easiest);
  }
  all.insert(all.end(), {cell_forcing_chains, region_forcing_chains, dynamic_contradiction_chains,
                         dynamic_double_chains, dynamic_cell_chains, dynamic_region_chains});
  return all;
}

}  // namespace

Rungs player_rungs(Effort effort) {
  static const std::array rungs{make_rungs(Effort::exact), make_rungs(Effort::quick)};
  return rungs[static_cast<int>(effort)];
}

std::span<const Technique> player_techniques() {
  static const std::vector<Technique> techniques = make_techniques();
  return techniques;
}

std::optional<Technique> player_technique_with_id(std::string_view id) {
  for (const Technique technique : player_techniques()) {
    if (id_of(technique) == id) return technique;
  }
  return std::nullopt;
}

std::span<const Technique> listed_techniques() {
  static const auto listed = [] {
    std::vector<Technique> all(player_techniques().begin(), player_techniques().end());
    for (const TechniqueEntry& entry : kCatalogue) {
      if (!player_technique_with_id(entry.id)) all.push_back(entry.technique);
    }
    return all;
  }();
  return listed;
}

}  // namespace sudoku::internal
