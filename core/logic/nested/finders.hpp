#pragma once

#include <cstdint>

#include "logic/search.hpp"

namespace sudoku::internal {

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

}  // namespace sudoku::internal
