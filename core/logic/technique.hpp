#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sudoku::internal {

/// Those of the standard scale come first, from the easiest up. Their names are in
/// text/wording/techniques.
enum class Technique : std::uint8_t {
  last_value,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  xy_wing,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  bug,
  aligned_pair_exclusion,
  x_cycle,
  y_cycle,
  turbot_fish,
  x_chain,
  mixed_cycle,
  forcing_chain,
  aligned_triple_exclusion,
  nishio,
  cell_forcing_chains,
  region_forcing_chains,
  dynamic_contradiction_chains,
  dynamic_double_chains,
  dynamic_cell_chains,
  dynamic_region_chains,
  dynamic_plus_chains,
  nested_chains,
  nested_multiple_chains,
  nested_dynamic_chains,
  from_solution,  // no technique in reach applies, so the step takes a digit from the solution

  // Only on the player's ladder. Each has the base rating of the nearest reasoning on the scale.
  skyscraper,
  two_string_kite,
  empty_rectangle,
  w_wing,
  remote_pair,
  simple_colouring,
  finned_x_wing,
  finned_swordfish,
  finned_jellyfish,
  hidden_rectangle,
  avoidable_rectangle,
  xy_chain,
  aic,
  als_xz,
  als_xy_wing,
  sue_de_coq,

  // Only under other rules (variant/logic), with base ratings in the same way.
  intersection,
  leftovers,
  cage_remainder,
  cage_combination,
  cage_digit,
  cage_conflict,
  innies,
  outies,
  innie_outie,
};

inline constexpr int kTechniques = static_cast<int>(Technique::innie_outie) + 1;

struct TechniqueEntry {
  Technique technique;
  std::string_view id;  // public: appears in JSON
  int base_tenths;      // the rating before anything is added for size or length
};

inline constexpr std::array<TechniqueEntry, kTechniques> kCatalogue{{
    {Technique::last_value, "last-value", 10},
    {Technique::hidden_single, "hidden-single", 12},
    {Technique::direct_pointing, "direct-pointing", 17},
    {Technique::direct_claiming, "direct-claiming", 19},
    {Technique::direct_hidden_pair, "direct-hidden-pair", 20},
    {Technique::naked_single, "naked-single", 23},
    {Technique::direct_hidden_triple, "direct-hidden-triple", 25},
    {Technique::pointing, "pointing", 26},
    {Technique::claiming, "claiming", 28},
    {Technique::naked_pair, "naked-pair", 30},
    {Technique::x_wing, "x-wing", 32},
    {Technique::hidden_pair, "hidden-pair", 34},
    {Technique::naked_triple, "naked-triple", 36},
    {Technique::swordfish, "swordfish", 38},
    {Technique::hidden_triple, "hidden-triple", 40},
    {Technique::xy_wing, "xy-wing", 42},
    {Technique::xyz_wing, "xyz-wing", 44},
    {Technique::unique_rectangle, "unique-rectangle", 45},
    {Technique::unique_loop, "unique-loop", 46},
    {Technique::naked_quad, "naked-quad", 50},
    {Technique::jellyfish, "jellyfish", 52},
    {Technique::hidden_quad, "hidden-quad", 54},
    {Technique::bug, "bug", 56},
    {Technique::aligned_pair_exclusion, "aligned-pair-exclusion", 62},
    {Technique::x_cycle, "x-cycle", 65},
    {Technique::y_cycle, "y-cycle", 65},
    {Technique::turbot_fish, "turbot-fish", 66},
    {Technique::x_chain, "x-chain", 66},
    {Technique::mixed_cycle, "mixed-cycle", 70},
    {Technique::forcing_chain, "forcing-chain", 70},
    {Technique::aligned_triple_exclusion, "aligned-triple-exclusion", 75},
    {Technique::nishio, "nishio", 75},
    {Technique::cell_forcing_chains, "cell-forcing-chains", 80},
    {Technique::region_forcing_chains, "region-forcing-chains", 80},
    {Technique::dynamic_contradiction_chains, "dynamic-contradiction-chains", 85},
    {Technique::dynamic_double_chains, "dynamic-double-chains", 85},
    {Technique::dynamic_cell_chains, "dynamic-cell-chains", 85},
    {Technique::dynamic_region_chains, "dynamic-region-chains", 85},
    {Technique::dynamic_plus_chains, "dynamic-plus-chains", 90},
    {Technique::nested_chains, "nested-chains", 95},
    {Technique::nested_multiple_chains, "nested-multiple-chains", 100},
    {Technique::nested_dynamic_chains, "nested-dynamic-chains", 105},
    {Technique::from_solution, "from-solution", 90},
    {Technique::skyscraper, "skyscraper", 66},
    {Technique::two_string_kite, "two-string-kite", 66},
    {Technique::empty_rectangle, "empty-rectangle", 66},
    {Technique::w_wing, "w-wing", 70},
    {Technique::remote_pair, "remote-pair", 66},
    {Technique::simple_colouring, "simple-colouring", 66},
    {Technique::finned_x_wing, "finned-x-wing", 66},
    {Technique::finned_swordfish, "finned-swordfish", 75},
    {Technique::finned_jellyfish, "finned-jellyfish", 75},
    {Technique::hidden_rectangle, "hidden-rectangle", 45},
    {Technique::avoidable_rectangle, "avoidable-rectangle", 45},
    {Technique::xy_chain, "xy-chain", 70},
    {Technique::aic, "aic", 70},
    {Technique::als_xz, "als-xz", 75},
    {Technique::als_xy_wing, "als-xy-wing", 80},
    {Technique::sue_de_coq, "sue-de-coq", 75},
    {Technique::intersection, "intersection", 28},
    {Technique::leftovers, "leftovers", 34},
    {Technique::cage_remainder, "cage-remainder", 10},
    {Technique::cage_combination, "cage-combination", 23},
    {Technique::cage_digit, "cage-digit", 26},
    {Technique::cage_conflict, "cage-conflict", 62},
    {Technique::innies, "innies", 30},
    {Technique::outies, "outies", 30},
    {Technique::innie_outie, "innie-outie", 50},
}};

constexpr std::string_view id_of(Technique technique) {
  return kCatalogue[static_cast<int>(technique)].id;
}
constexpr int base_tenths(Technique technique) {
  return kCatalogue[static_cast<int>(technique)].base_tenths;
}

/// What the scale adds, in tenths, for reasoning that holds this many claims.
constexpr int length_bonus(int claims) {
  // The limits are 4, 6, 8, 12, 16, 24 and so on, and two claims are free.
  int bonus = 0;
  while (claims - 2 > (bonus % 2 == 0 ? 4 : 6) << (bonus / 2)) ++bonus;
  return bonus;
}

constexpr int chain_tenths(Technique technique, int claims) {
  return base_tenths(technique) + length_bonus(claims);
}

}  // namespace sudoku::internal
