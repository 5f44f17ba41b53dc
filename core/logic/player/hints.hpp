#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/rating.hpp"
#include "logic/search.hpp"
#include "logic/step.hpp"

// Steps by the player's ladder. The puzzle must have one solution, and the position no mistake.
namespace sudoku::internal {

enum class HintScope : std::uint8_t {
  next,      // the easiest step
  distinct,  // that one, then each step that does something which no easier one does
  all,       // every instance; of chains, enough to make every removal
};

struct HintQuery {
  HintScope scope = HintScope::next;
  /// One of player_techniques(). Without it, forcing chains are given only if nothing else applies.
  std::optional<Technique> technique{};
};

/// Easiest first. Each step holds in `position` as it is.
std::vector<Step> find_hints(const CandidateGrid& position, Background background, HintQuery query);

/// The steps from `start` to the solution, which the background must have.
std::vector<Step> walk_as_player(const CandidateGrid& start, Background background,
                                 Effort effort = Effort::exact);

enum class Need : std::uint8_t {
  hardest,  // the walk uses the technique, and no harder one
  any,      // the walk uses it, before any forcing chain that is harder
};

/// Whether the walk of a puzzle needs one of player_techniques().
bool walk_needs(const Grid& puzzle, const Grid& solution, Technique technique, Need need);
/// False if that is certain to be false of every puzzle that rates at most `tenths`.
bool may_need(Technique technique, int tenths);

}  // namespace sudoku::internal
