#pragma once

#include "variant/logic/techniques/search.hpp"

// Each finds every instance of its technique. A few find several techniques in one sweep.
namespace sudoku::internal::variant::finders {

void find_last_values(Search& search);
void find_singles_in_blocks(Search& search);
void find_singles_in_other_houses(Search& search);
void find_naked_singles(Search& search);

/// Pointing, claiming, and the like for any two houses.
void find_locked_digits(Search& search);
/// Cells that see a digit's places in a house through a cage, or through several units.
void find_digits_in_sight(Search& search);
void find_leftovers(Search& search);

/// Of 2 to 4.
template <int kSize>
void find_naked_sets(Search& search);
template <int kSize>
void find_hidden_sets(Search& search);
template <int kSize>
void find_fish(Search& search);

void find_xy_wings(Search& search);
void find_xyz_wings(Search& search);

/// Skyscrapers, two-string kites and other turbot fish.
void find_two_link_chains(Search& search);
void find_w_wings(Search& search);
void find_x_chains(Search& search);
void find_xy_chains(Search& search);
void find_aics(Search& search);
void find_contradictions(Search& search);

void find_cage_remainders(Search& search);
void find_small_combinations(Search& search);
void find_large_combinations(Search& search);
void find_cage_digits(Search& search);
void find_cage_conflicts(Search& search);

/// Innies and outies of so many blanks.
void find_overhangs(Search& search, int fewest, int most);
void find_differences(Search& search);

}  // namespace sudoku::internal::variant::finders
