#include "jobs/files/tally.hpp"

#include "text/wording/verdicts.hpp"

namespace sudoku::internal {

Tally& Tally::operator+=(const Tally& other) {
  puzzles += other.puzzles;
  clash += other.clash;
  none += other.none;
  one += other.one;
  several += other.several;
  solved += other.solved;
  stripped += other.stripped;
  for (std::size_t tenths = 0; tenths < ratings.size(); ++tenths) {
    ratings[tenths] += other.ratings[tenths];
  }
  return *this;
}

std::string describe(const Unsolvable& puzzle, Language language) {
  const std::string number = std::to_string(puzzle.number);
  if (!puzzle.clash) return say(kPuzzleImpossible, language, {number});
  return say(kPuzzleClashes, language, {number, clash_clause(*puzzle.clash, language)});
}

}  // namespace sudoku::internal
