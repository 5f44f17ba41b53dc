#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "variant/board/rules.hpp"
#include "variant/generate/kind.hpp"

namespace sudoku::internal::variant {

struct GridRequest {
  Kind kind;
  /// The top-left digit, or kBlank for any.
  Digit first_digit = kBlank;
  std::uint64_t seed = 0;
};

std::optional<Obstacle> find_obstacle(const GridRequest& request);

/// Complete grids, no two the same. Grid i depends only on the request and i. Make one for a whole
/// job: threads may share it.
class GridSequence {
 public:
  /// The request must have no obstacle.
  explicit GridSequence(const GridRequest& request);

  std::uint64_t capacity() const { return capacity_; }
  /// Whether it holds every grid that there is, as for 4x4 and 6x6 with boxes.
  bool is_exhaustive() const { return !all_.empty() && !request_.kind.jigsaw; }

  /// Counting from 0, below the capacity. The grid is the position's givens.
  Position at(std::uint64_t index) const;

 private:
  GridRequest request_;
  std::uint64_t capacity_ = 0;
  /// For a small board, every grid whose first row counts up from 1, one after another.
  std::vector<Digit> all_;
};

}  // namespace sudoku::internal::variant
