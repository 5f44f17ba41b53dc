#pragma once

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

}  // namespace sudoku::internal
