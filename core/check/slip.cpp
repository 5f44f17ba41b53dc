#include "check/slip.hpp"

#include "board/rules.hpp"

namespace sudoku::internal {
namespace {

/// One fitting pair proves little: files repeat puzzles, and a sparse one fits many answers.
constexpr int kPairsCompared = 8;

bool pair_fits(RecordWindow& answers, RecordWindow& puzzles, Slip at) {
  const PlacedRecord* const answer = answers.peek(at.answers);
  const PlacedRecord* const puzzle = puzzles.peek(at.puzzles);
  // Two files that end together are in step.
  if (answer == nullptr || puzzle == nullptr) return answer == puzzle;
  return is_meant_for(*answer, *puzzle);
}

int fitting_pairs(RecordWindow& answers, RecordWindow& puzzles, Slip from) {
  int pairs = 0;
  for (std::size_t step = 0; step < kPairsCompared; ++step) {
    pairs += pair_fits(answers, puzzles, {from.answers + step, from.puzzles + step}) ? 1 : 0;
  }
  return pairs;
}

}  // namespace

bool is_meant_for(const PlacedRecord& answer, const PlacedRecord& puzzle) {
  return !answer.fault && !puzzle.fault && keeps_givens(puzzle.grid, answer.grid);
}

Slip find_slip(RecordWindow& answers, RecordWindow& puzzles) {
  Slip best;
  int most_pairs = fitting_pairs(answers, puzzles, {1, 1});
  for (std::size_t length = 1; length <= kLongestSlip && most_pairs < kPairsCompared; ++length) {
    for (const Slip slip : {Slip{0, length}, Slip{length, 0}}) {
      if (!pair_fits(answers, puzzles, slip)) continue;
      const int pairs = fitting_pairs(answers, puzzles, slip);
      if (pairs <= most_pairs) continue;
      most_pairs = pairs;
      best = slip;
    }
  }
  return best;
}

}  // namespace sudoku::internal
