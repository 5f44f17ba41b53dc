#pragma once

#include <vector>

#include "logic/search.hpp"

// The techniques of the player's ladder that the standard one lacks. Each function adds instances
// to `found`: all of them if the search asks for that, and otherwise at least the shortest.
namespace sudoku::internal {

using Instances = std::vector<Deduction>;
using Lister = void (*)(const Search& search, Instances& found);

void list_skyscrapers(const Search& search, Instances& found);
void list_two_string_kites(const Search& search, Instances& found);
void list_turbot_fish(const Search& search, Instances& found);
void list_empty_rectangles(const Search& search, Instances& found);
void list_w_wings(const Search& search, Instances& found);
void list_als_xz(const Search& search, Instances& found);

// Of these, "all" means one chain for each candidate that can be removed.
void list_remote_pairs(const Search& search, Instances& found);
void list_x_chains(const Search& search, Instances& found);
void list_xy_chains(const Search& search, Instances& found);
void list_short_aics(const Search& search, Instances& found);
void list_aics(const Search& search, Instances& found);
void list_als_xy_wings(const Search& search, Instances& found);
void list_aics_with_sets(const Search& search, Instances& found);

void list_colourings(const Search& search, Instances& found);
void list_finned_fish(const Search& search, int size, Instances& found);
void list_sue_de_coqs(const Search& search, Instances& found);

void list_unique_rectangles(const Search& search, Instances& found);
void list_hidden_rectangles(const Search& search, Instances& found);
void list_avoidable_rectangles(const Search& search, Instances& found);

/// The lightest proof of each conclusion by one kind of cell, region or dynamic chains. Needs the
/// solution.
void list_forcing_chains(const Search& search, Technique kind, Instances& found);

}  // namespace sudoku::internal
