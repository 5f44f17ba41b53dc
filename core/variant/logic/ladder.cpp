#include "variant/logic/ladder.hpp"

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant {
namespace {

template <int kFewest, int kMost>
void find_overhangs_of(finders::Search& search) {
  find_overhangs(search, kFewest, kMost);
}

std::vector<Rung> make_rungs() {
  using namespace finders;
  using enum Technique;
  using enum Level;
  constexpr bool kCages = true;
  return {
      {find_last_values, {last_value}, easy},
      {find_cage_remainders, {cage_remainder}, easy, kCages},
      {find_singles_in_blocks, {hidden_single}, easy},
      {find_singles_in_other_houses, {hidden_single}, medium},
      {find_naked_singles, {naked_single}, medium},
      {find_small_combinations, {cage_combination}, easy, kCages},
      {find_overhangs_of<1, 1>, {innies, outies}, medium, kCages},
      {find_large_combinations, {cage_combination}, medium, kCages},
      {find_cage_digits, {cage_digit}, medium, kCages},
      {find_locked_digits, {pointing, claiming, intersection}, hard},
      {find_naked_sets<2>, {naked_pair}, hard},
      {find_hidden_sets<2>, {hidden_pair}, hard},
      {find_overhangs_of<2, 3>, {innies, outies}, hard, kCages},
      {find_leftovers, {leftovers}, hard},
      {find_digits_in_sight, {intersection}, hard},
      {find_naked_sets<3>, {naked_triple}, hard},
      {find_hidden_sets<3>, {hidden_triple}, hard},
      {find_fish<2>, {x_wing}, hard},
      {find_xy_wings, {xy_wing}, hard},
      {find_fish<3>, {swordfish}, hard},
      {find_xyz_wings, {xyz_wing}, hard},
      {find_cage_conflicts, {cage_conflict}, diabolical, kCages},
      {find_differences, {innie_outie}, diabolical, kCages},
      {find_overhangs_of<4, 6>, {innies, outies}, diabolical, kCages},
      {find_two_link_chains, {skyscraper, two_string_kite, turbot_fish}, diabolical},
      {find_naked_sets<4>, {naked_quad}, diabolical},
      {find_w_wings, {w_wing}, diabolical},
      {find_hidden_sets<4>, {hidden_quad}, diabolical},
      {find_fish<4>, {jellyfish}, diabolical},
      {find_x_chains, {x_chain}, diabolical},
      {find_xy_chains, {xy_chain}, diabolical},
      {find_aics, {aic}, diabolical},
      {find_contradictions, {dynamic_contradiction_chains}, diabolical},
  };
}

}  // namespace

std::span<const Rung> rungs() {
  static const std::vector<Rung> all = make_rungs();
  return all;
}

}  // namespace sudoku::internal::variant
