#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "logic/technique.hpp"

namespace sudoku::internal {

enum class Effort : std::uint8_t {
  exact,
  quick,  // stops after dynamic chains, with a lower bound
};

inline constexpr int kNotReached = -1;

/// A puzzle's place on the Sudoku Explainer scale. A full grid rates 0.
struct Rating {
  int tenths = 0;
  bool is_lower_bound = false;
  Technique hardest = Technique::last_value;
  // In tenths, or kNotReached if a lower bound came first.
  int to_first_placement = 0;  // the hardest step up to there: the forums' EP
  int first_step = 0;          // their ED

  bool operator==(const Rating&) const = default;
};

/// Above every rating.
inline constexpr int kNoCeiling = 999;

/// "7.2" for 72.
std::string format_tenths(int tenths);
/// "7.2", or "9.5+" for a lower bound.
std::string to_string(const Rating& rating);
/// The rating's EP or ED. One that was not reached is given as the lower bound.
std::string format_part(const Rating& rating, int tenths);
/// "ED=10.7/10.7/9.7", as the forums write it.
std::string to_forum_string(const Rating& rating);

/// Both ends included, in tenths.
struct RatingRange {
  int low = 0;
  int high = kNoCeiling;

  /// Whether the rating is certain to be inside: a lower bound needs a range with no ceiling.
  constexpr bool holds(const Rating& rating) const {
    return rating.tenths >= low &&
           (rating.is_lower_bound ? high >= kNoCeiling : rating.tenths <= high);
  }
  bool operator==(const RatingRange&) const = default;
};

enum class Level : std::uint8_t { easy, medium, hard, diabolical };

inline constexpr std::array kLevels{Level::easy, Level::medium, Level::hard, Level::diabolical};

constexpr RatingRange range_of(Level level) {
  constexpr std::array<RatingRange, kLevels.size()> kRanges{
      {{0, 14}, {15, 24}, {25, 49}, {50, kNoCeiling}}};
  return kRanges[static_cast<int>(level)];
}

Level level_of(const Rating& rating);

/// "easy", "medium", "hard" or "diabolical".
std::string_view id_of(Level level);
std::optional<Level> level_with_id(std::string_view id);

}  // namespace sudoku::internal
