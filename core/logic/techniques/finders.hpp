#pragma once

#include <cstdint>
#include <vector>

#include "logic/deduction.hpp"
#include "logic/search.hpp"

namespace sudoku::internal {

/// Asks `find(unit)` about boxes, then columns, then rows, which is the scale's order.
template <typename Find>
Found find_in_changed_units(const Search& search, const Find& find) {
  for (const UnitKind kind : {UnitKind::box, UnitKind::column, UnitKind::row}) {
    for (UnitMask rest = search.changes.units & mask_of(kind, kAllSlots); rest != 0;
         rest &= rest - 1) {
      if (Found found = find(first_of(rest))) return found;
    }
  }
  return std::nullopt;
}

inline constexpr int kHiddenSingleInLineTenths = 15;

Found find_last_value(const Search& search);
Found find_hidden_single(const Search& search);
Found find_naked_single(const Search& search);

Found find_direct_pointing(const Search& search);
Found find_direct_claiming(const Search& search);
Found find_pointing(const Search& search);
Found find_claiming(const Search& search);

// These take the size of the set, or the number of lines.
Found find_direct_hidden_set(const Search& search, int size);
Found find_hidden_set(const Search& search, int size);
Found find_naked_set(const Search& search, int size);
Found find_fish(const Search& search, int size);

Found find_xy_wing(const Search& search);
Found find_xyz_wing(const Search& search);

Found find_unique_loop(const Search& search);
Found find_bug(const Search& search);

Found find_aligned_pair(const Search& search);
Found find_aligned_triple(const Search& search);

Found find_simple_chain(const Search& search);
Found find_nishio(const Search& search);
Found find_multiple_chains(const Search& search);

/// What a dynamic chain may use as a link when singles run out. The scale tries these in order.
enum class Nesting : std::uint8_t {
  none,
  patterns,          // locked candidates, pairs and X-wings, as all below may too
  chains,            // cycles and chains
  forcing_chains,    // those, then cell and region chains
  dynamic,           // dynamic chains that have `none` as their own nesting
  dynamic_patterns,  // ... that have `patterns`
  dynamic_chains,    // ... that have `chains`
};

Found find_dynamic_chains(const Search& search, Nesting nesting);

template <Nesting kNesting>
Found find_dynamic_chains(const Search& search) {
  return find_dynamic_chains(search, kNesting);
}

/// Where dynamic chains end: Technique::from_solution, with the least that the next step can rate.
Found find_lower_bound(const Search& search);

/// Every way to fill the cells that uses a removed candidate, and why it fails.
std::vector<DeadEnd> list_dead_ends(const Exclusion& exclusion, const CandidateSet& removals,
                                    const CandidateGrid& position);

}  // namespace sudoku::internal
