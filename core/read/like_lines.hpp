#pragma once

#include <string>
#include <vector>

#include "read/records.hpp"

namespace sudoku::internal::reading {

/// The fast path for data sets and JSON lines. Once the recognisers have read a line as one puzzle,
/// a line that differs only in its grids and in short values can mean nothing else.
class LikeLines {
 public:
  /// `puzzle` is all that the line gave.
  void learn(std::string_view line, const Grid& puzzle);
  /// Takes such lines off `bytes`, if it has just learnt one. It leaves the last of them, since the
  /// recognisers judge what follows by the line before.
  void take(std::string_view& bytes, std::uint64_t& line, Records& records);
  void forget() { pieces_.clear(); }

 private:
  enum class Slot : std::uint8_t { value, puzzle, solution, end };
  struct Piece {
    /// The separators and keys before the slot.
    std::string opening;
    Slot slot;
  };

  /// The size of the line that begins `bytes`, with its ending, or 0 if it is not alike.
  std::size_t match(std::string_view bytes, Grid& puzzle) const;

  std::vector<Piece> pieces_;
  bool has_solution_ = false;
};

}  // namespace sudoku::internal::reading
