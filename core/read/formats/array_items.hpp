#pragma once

#include "read/loose/loose_text.hpp"

namespace sudoku::internal::reading {

/// The plain values of the innermost array, which are a row, several rows, a grid or none of these.
class ArrayItems {
 public:
  ArrayItems(LooseText& loose, Records& records) : loose_(loose), records_(records) {}

  void add(const Line& line, std::string_view value);
  /// A new line or a semicolon, either of which may begin a row.
  void start_segment() { starts_segment_ = true; }
  /// Hands on what the items are, and forgets them. `key` is the array's own, if it has one.
  /// `grids_beside`: on how many of their two sides the array has a whole grid.
  void end(std::string_view key, int grids_beside);

  void clear();

  const Tokens& tokens() const { return tokens_; }
  std::uint64_t size() const { return size_; }
  /// Whether there are items, and most of them are cells.
  bool are_cells() const { return cells_ * 2 > size_; }

 private:
  bool are_segments_rows() const;
  void add_row(std::size_t first, std::size_t end, bool is_keyed);
  Find find_of_marks() const;

  LooseText& loose_;
  Records& records_;
  /// Only the first items of a very long array are kept.
  Tokens tokens_;
  std::vector<std::size_t> segment_starts_;
  bool starts_segment_ = true;
  std::uint64_t size_ = 0;
  std::uint64_t cells_ = 0;
};

}  // namespace sudoku::internal::reading
