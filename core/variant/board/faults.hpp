#pragma once

#include <cstdint>
#include <optional>

#include "variant/board/rules.hpp"

// Rules that come from outside are tidied and checked once. All other code relies on that.
namespace sudoku::internal::variant {

/// Beyond it a cage can have tens of thousands of combinations.
inline constexpr int kLargestKillerSize = 16;

struct RulesFault {
  enum class Kind : std::uint8_t {
    bad_size,            // not one of kSizes
    bad_box,             // box_rows does not cut the board into boxes of several rows and columns
    windoku_size,        // the size is not a square, so there are no windows
    killer_size,         // cages on a board above kLargestKillerSize
    regions_length,      // there are regions for `found` cells, and not for each
    region_size,         // the region at `cell` has `found` cells
    cage_empty,          // `cage` has no cell
    cage_off_board,      // `cage` names a cell that the board lacks
    cages_overlap,       // `cell` is in `cage` and in an earlier one, or in `cage` twice
    cage_too_large,      // `cage`, at `cell`, has `found` cells: more than there are digits
    cage_sum_impossible  // `cage`, at `cell`, has the sum `found`, and not `least` to `most`
  };

  Kind kind = Kind::bad_size;
  Cell cell = 0;
  int cage = 0;
  int found = 0;
  int least = 0;
  int most = 0;

  bool operator==(const RulesFault&) const = default;
};

/// The same rules in the form that Rules describes, so that equal rules compare equal: regions
/// numbered as they first appear, cages and their cells in order. It takes any value.
Rules tidied(Rules rules);

/// The first fault, in the order of their kinds and then of the cages. Regions and cages may be in
/// several pieces. Sums that are possible alone but not together are for the solver to find.
std::optional<RulesFault> find_fault(const Rules& rules);

}  // namespace sudoku::internal::variant
