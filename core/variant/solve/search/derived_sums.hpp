#pragma once

#include <vector>

#include "variant/board/houses.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// Longer sums seldom rule anything out.
inline constexpr int kMostTerms = 8;

/// The innies of some houses add up to `difference` more than their outies.
struct DerivedSum {
  CellList innies;
  CellList outies;
  int difference = 0;
};

/// What the rule of 45 gives for unions of houses, those with the fewest cells first. One without
/// any cell is a contradiction.
std::vector<DerivedSum> derive_sums(const Rules& rules, const std::vector<House>& houses);

}  // namespace sudoku::internal::variant
