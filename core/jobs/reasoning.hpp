#pragma once

#include <optional>
#include <span>
#include <vector>

#include "jobs/solving.hpp"
#include "logic/reasoner.hpp"

// Rating and explaining, which only a puzzle with exactly one solution allows.
namespace sudoku::internal {

/// The rest means nothing unless the outcome is `one`.
struct Rated {
  Outcome outcome = Outcome::none;
  Rating rating{};
};

/// Where `recalled` has an item for a puzzle, that is its result. `goes_on` is asked after each
/// puzzle that needed chains; if it returns false, the later ones are left out.
std::vector<Rated> rate_puzzles(Puzzles puzzles, Effort effort = Effort::exact,
                                InstructionSet set = best_instruction_set(),
                                std::span<const std::optional<Rated>> recalled = {},
                                const std::function<bool()>& goes_on = {});
std::optional<Rating> rating_of(const Position& puzzle, Effort effort = Effort::exact);

/// The rest means nothing unless the outcome is `one`.
struct Explained {
  Outcome outcome = Outcome::none;
  Grid solution{};
  Explanation explanation{};
};

Explained explain_puzzle(const Position& puzzle, Effort effort = Effort::exact,
                         InstructionSet set = best_instruction_set());

/// The digits and candidates that each of the puzzle's steps starts from.
std::vector<CandidateGrid> boards_before(const Position& puzzle, const std::vector<Step>& steps);

}  // namespace sudoku::internal
