#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "generate/puzzles.hpp"
#include "variant/board/level.hpp"
#include "variant/generate/grids.hpp"
#include "variant/generate/kind.hpp"

namespace sudoku::internal::variant {

struct PuzzleRequest {
  Kind kind;
  std::uint64_t seed = 0;
  /// Of the givens, and of a killer's cages.
  Symmetry symmetry = Symmetry::none;
  /// Without it, whatever comes.
  std::optional<Level> level{};
  /// Without it, few givens are left.
  std::optional<BlankRange> blanks{};
};

/// What a request's blanks must lie within.
BlankRange blank_limits(const Kind& kind);
/// Every level up to this one can be asked for.
Level hardest_level(const Kind& kind);
std::optional<Obstacle> find_obstacle(const PuzzleRequest& request);

struct MadePuzzle {
  Position puzzle;
  Digits solution;
};

/// Puzzles with exactly one solution. Puzzle i depends only on the request and i. None comes twice,
/// but for a tiny chance in a long run. Threads may share it.
class PuzzleSequence {
 public:
  /// The request must have no obstacle.
  explicit PuzzleSequence(const PuzzleRequest& request) : request_(request) {}

  std::uint64_t capacity() const;
  /// The budget: the attempts at one puzzle before giving up.
  std::uint32_t attempts() const;

  /// Counting from 0, below the capacity. Nothing if the attempts ran out, or if `keep_going`,
  /// which is asked before each, returned false.
  std::optional<MadePuzzle> at(std::uint64_t index,
                               const std::function<bool()>& keep_going = {}) const;

 private:
  PuzzleRequest request_;
};

}  // namespace sudoku::internal::variant
