#pragma once

#include <cstdint>

#include "jobs/solving.hpp"

// Why a puzzle has no solution. A grid of candidates is mostly a game that its player is stuck in,
// so there the fault is looked for among a player's mistakes first.
namespace sudoku::internal {

/// What the cells of a diagnosis's conflict are.
enum class Blame : std::uint8_t {
  givens,      // digits that cannot stand together
  candidates,  // cells whose candidates cannot, where the digits alone have several solutions
  notes,       // cells whose marks lack their digit in the one solution that the digits alone have
  digits,      // by the marks, one of these was most likely entered wrongly
};

struct Slip {
  Blame blame = Blame::givens;
  Diagnosis diagnosis;
};

/// The puzzle must have no solution.
Slip find_slip(const Position& puzzle);

}  // namespace sudoku::internal
