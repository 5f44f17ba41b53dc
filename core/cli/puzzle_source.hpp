#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cli/system/file.hpp"
#include "read/reader.hpp"

namespace sudoku::internal {

/// Reads a file, and deals out its puzzles and diagnostics in batches of any size.
class PuzzleSource {
 public:
  /// Unless it is to keep going, the input ends with its first error.
  PuzzleSource(File file, bool keep_going);

  /// Replaces the content of `batch` with up to `wanted` puzzles. It gives fewer rather than keep
  /// them waiting for a person or a slow program.
  void take(std::size_t wanted, Batch& batch);
  bool exhausted() const { return ended_ && drained(); }
  /// The part of the file that has been dealt out, if its size is known.
  std::optional<double> fraction() const;

 private:
  bool drained() const {
    return next_grid_ == pending_.grids.size() && next_diagnostic_ == pending_.diagnostics.size();
  }
  void refill();
  void end_at_first_error();
  void deal(std::size_t most, Batch& batch);

  File file_;
  std::optional<std::uint64_t> size_;
  bool keep_going_;
  std::vector<char> bytes_;
  std::uint64_t bytes_read_ = 0;
  std::size_t last_read_ = 0;
  bool ended_ = false;

  Reader reader_;
  Batch pending_;  // from the last read
  std::size_t next_grid_ = 0;
  std::size_t next_diagnostic_ = 0;
};

}  // namespace sudoku::internal
