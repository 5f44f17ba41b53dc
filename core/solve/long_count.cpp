#include "solve/long_count.hpp"

#include <algorithm>

#include "solve/pieces.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal {

std::uint64_t count_with_progress(const PencilMarks& puzzle, std::uint64_t limit,
                                  const std::function<void(std::uint64_t found)>& on_progress,
                                  InstructionSet set) {
  constexpr std::uint64_t kMostInPiece = 8 * kShortCount;
  Pieces pieces(puzzle, kMostInPiece, set);
  std::uint64_t found = 0;
  while (found < limit) {
    const PencilMarks* const piece = pieces.front();
    if (piece == nullptr) break;
    std::uint64_t count = 0;
    count_batch({piece, 1}, std::min(kMostInPiece, limit - found), {&count, 1}, set);
    if (count == kMostInPiece && count < limit - found) {
      pieces.split_front();
    } else {
      pieces.finish_front(count);
      found += count;
    }
    on_progress(found);
  }
  return found;
}

}  // namespace sudoku::internal
