#include "logic/ladder.hpp"

#include <tuple>

#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

/// Up to XYZ-wing, the order of steps does not change where they end. So once a puzzle has rated
/// enough, these rungs can be passed over.
constexpr Rung shortcut(Technique technique, Finder find, int redundant_from) {
  return {.easiest = technique, .find = find, .redundant_from = redundant_from};
}

constexpr Rung surveyed(Rung rung) {
  rung.is_surveyed = true;
  return rung;
}

constexpr std::array kRungs = [] {
  using enum Technique;
  return std::array{
      shortcut(last_value, find_last_value, 0),
      shortcut(hidden_single, find_hidden_single, 0),
      shortcut(direct_pointing, find_direct_pointing, base_tenths(pointing)),
      shortcut(direct_claiming, find_direct_claiming, base_tenths(claiming)),
      surveyed(
          shortcut(direct_hidden_pair, sized<find_direct_hidden_set, 2>, base_tenths(hidden_pair))),
      shortcut(naked_single, find_naked_single, base_tenths(naked_single)),
      surveyed(shortcut(direct_hidden_triple, sized<find_direct_hidden_set, 3>,
                        base_tenths(hidden_triple))),
      Rung{pointing, find_pointing},
      Rung{claiming, find_claiming},
      surveyed({naked_pair, sized<find_naked_set, 2>}),
      surveyed({x_wing, sized<find_fish, 2>}),
      surveyed({hidden_pair, sized<find_hidden_set, 2>}),
      surveyed({naked_triple, sized<find_naked_set, 3>}),
      surveyed({swordfish, sized<find_fish, 3>}),
      surveyed({hidden_triple, sized<find_hidden_set, 3>}),
      Rung{xy_wing, find_xy_wing},
      Rung{xyz_wing, find_xyz_wing},
      Rung{unique_rectangle, find_unique_loop},
      surveyed({naked_quad, sized<find_naked_set, 4>}),
      surveyed({jellyfish, sized<find_fish, 4>}),
      surveyed({hidden_quad, sized<find_hidden_set, 4>}),
      Rung{bug, find_bug},
      Rung{aligned_pair_exclusion, find_aligned_pair},
      Rung{.easiest = x_cycle, .find = find_simple_chain, .needs_solution = true},
      Rung{aligned_triple_exclusion, find_aligned_triple},
      Rung{.easiest = nishio, .find = find_nishio, .needs_solution = true},
      Rung{.easiest = cell_forcing_chains, .find = find_multiple_chains, .needs_solution = true},
      Rung{.easiest = dynamic_contradiction_chains,
           .find = find_dynamic_chains<Nesting::none>,
           .needs_solution = true,
           .is_budgeted = true},
  };
}();

template <typename... More>
constexpr std::array<Rung, kRungs.size() + sizeof...(More)> followed_by(const More&... more) {
  return std::apply([&](const auto&... first) { return std::array{first..., more...}; }, kRungs);
}

/// These ask for the solution only to be sure that the position is sound.
template <Nesting kNesting>
constexpr Rung nesting(Technique technique) {
  return {.easiest = technique, .find = find_dynamic_chains<kNesting>, .needs_solution = true};
}

constexpr std::array kExactRungs =
    followed_by(nesting<Nesting::patterns>(Technique::dynamic_plus_chains),
                nesting<Nesting::chains>(Technique::nested_chains),
                nesting<Nesting::forcing_chains>(Technique::nested_multiple_chains),
                nesting<Nesting::dynamic>(Technique::nested_dynamic_chains),
                nesting<Nesting::dynamic_patterns>(Technique::nested_dynamic_chains),
                nesting<Nesting::dynamic_chains>(Technique::nested_dynamic_chains));

constexpr std::array kQuickRungs = followed_by(
    Rung{.easiest = Technique::from_solution, .find = find_lower_bound, .needs_solution = true});

}  // namespace

Rungs standard_rungs(Effort effort) {
  return effort == Effort::quick ? Rungs(kQuickRungs) : Rungs(kExactRungs);
}

}  // namespace sudoku::internal
