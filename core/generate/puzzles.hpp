#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"
#include "logic/rating.hpp"

// Sequences of puzzles. Each has exactly one solution, puzzle i depends only on the request and i,
// and no two puzzles of a sequence have the same solution. See docs/generation.md.
namespace sudoku::internal {

/// Of the pattern of givens. `mirror` is left to right; `diagonal` is about r1c1 to r9c9.
enum class Symmetry : std::uint8_t { none, rotate180, rotate90, mirror, diagonal };

/// On a board of any size.
constexpr Cell image_of(int row, int column, int size, Symmetry symmetry) {
  const int last = size - 1;
  switch (symmetry) {
    case Symmetry::rotate180: return (last - row) * size + last - column;
    case Symmetry::rotate90: return column * size + last - row;
    case Symmetry::mirror: return row * size + last - column;
    case Symmetry::diagonal: return column * size + row;
    case Symmetry::none: break;
  }
  return row * size + column;
}

/// Both ends included.
struct BlankRange {
  int low = 0;
  int high = 0;
};

inline constexpr BlankRange kBlankLimits{20, 55};

struct PuzzleRequest {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  /// Within kBlankLimits. Without it puzzles are minimal: no given (with a symmetry, no set of
  /// matching givens) can go.
  std::optional<BlankRange> blanks;
  /// If it ends below 1.5, puzzles are dug only as far as they stay that easy, so not to minimal.
  std::optional<RatingRange> rating;
  /// One of player_techniques(), which the walk by the player's ladder must use.
  std::optional<Technique> needs{};
  /// The walk must also use no harder one, however rare such puzzles are.
  bool nothing_harder = false;
  /// 36 to 40 givens, and only last values and hidden singles in boxes. Not with blanks or a
  /// rating.
  bool beginner = false;
};

/// Why no puzzle can meet a request.
enum class PuzzleObstacle : std::uint8_t {
  blanks_break_symmetry,  // rotate90 needs 4k or 4k + 1 blanks, and the range has no such number
  no_such_rating,         // no technique has a rating in the range
  too_easy_to_need,       // the walk of no puzzle with such a rating gets as far as the technique
  rating_too_high,        // it takes chains inside chains, which the generator does not look for
};

std::optional<PuzzleObstacle> find_obstacle(const PuzzleRequest& asked);

/// The length of every request's sequence.
inline constexpr std::uint64_t kPuzzleCapacity = 1'000'000'000;

/// The budget: the grids dug for one puzzle before giving up.
std::uint32_t attempts_per_puzzle(const PuzzleRequest& request);

/// A number of puzzles that keeps the solver's lanes full, yet takes a small part of a second.
std::size_t puzzle_chunk_size(const PuzzleRequest& request);

/// What a search has seen so far: a puzzle, too little to tell, or many attempts that all failed.
enum class Outlook : std::uint8_t { proven, open, doubtful };
/// Asked before each round of a few hundred attempts. False ends the search.
using KeepDigging = std::function<bool(Outlook)>;

/// Sets puzzles[k] and solutions[k] to puzzle `first_index + k`, counting from 0, and returns how
/// many it made: fewer than asked if the next one ran out of budget, or it was told to stop. The
/// request must have no obstacle, and the range must lie within the capacity.
std::size_t generate_puzzles(const PuzzleRequest& request, std::uint64_t first_index,
                             std::span<Grid> puzzles, std::span<Grid> solutions,
                             InstructionSet set = best_instruction_set(),
                             const KeepDigging& keep_digging = {});

/// Takes givens from each puzzle until no more can go without giving it a second solution.
/// solutions[k] is the only solution of puzzles[k]. The cells are tried in one fixed, scattered
/// order, so the result depends on the puzzle alone.
void remove_spare_givens(std::span<Grid> puzzles, std::span<const Grid> solutions,
                         InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
