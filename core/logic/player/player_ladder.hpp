#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "logic/ladder.hpp"

namespace sudoku::internal {

/// Techniques in the order that people learn them, and last the standard ladder's forcing chains.
/// A rung costs one more than the one before.
Rungs player_rungs(Effort effort = Effort::exact);

/// Those of its techniques that can be asked for by name, in its order: all but the chains that
/// hold other steps, which can be searched for only where nothing else applies.
std::span<const Technique> player_techniques();
std::optional<Technique> player_technique_with_id(std::string_view id);
/// Every technique: first those, in their order.
std::span<const Technique> listed_techniques();

constexpr bool is_forcing_chain(Technique technique) {
  return technique >= Technique::cell_forcing_chains && technique < Technique::skyscraper;
}

}  // namespace sudoku::internal
