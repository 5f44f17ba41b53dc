#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "variant/logic/grader.hpp"
#include "variant/logic/techniques/search.hpp"

namespace sudoku::internal::variant {

/// One sweep of the board. A technique may have an easy rung and a harder one.
struct Rung {
  void (*find)(finders::Search&);
  std::vector<Technique> techniques;  // easiest first
  Level level;
  bool needs_cages = false;

  /// Cages call for pencil marks from the start, and with those every single is easy.
  Level level_for(const UnitTable& units) const {
    return units.has_cages() && !needs_cages && level == Level::medium ? Level::easy : level;
  }
  bool has(Technique technique) const {
    return std::find(techniques.begin(), techniques.end(), technique) != techniques.end();
  }
  bool suits(const UnitTable& units) const { return !needs_cages || units.has_cages(); }
};

/// Easiest first, so no level comes after a higher one.
std::span<const Rung> rungs();

/// The first so many rungs are the plainest singles.
inline constexpr int kBeginnerRungs = 3;
/// And so many take little time where little has changed.
inline constexpr int kQuickRungs = 6;

/// The work that chains may do for one grade, hint or walk, in inferences: a few seconds' worth.
inline constexpr std::int64_t kChainAllowance = 200'000'000;

}  // namespace sudoku::internal::variant
