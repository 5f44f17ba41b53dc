#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "read/records.hpp"
#include "read/row_groups.hpp"

namespace sudoku::internal::reading {

/// The plain values of the innermost array, which are a row, several rows, a grid or none of these.
class ArrayItems {
 public:
  ArrayItems(RowGroups& rows, Records& records) : rows_(rows), records_(records) {}

  void add(const Line& line, std::string_view value);
  /// A new line or a semicolon, either of which may begin a row.
  void start_segment() { starts_segment_ = true; }
  /// Hands on what the items are, and forgets them. `is_keyed`: the array is the value of a key.
  void end(bool is_keyed);

  std::uint64_t size() const { return size_; }
  /// Whether there are items, and most of them are cells.
  bool are_cells() const { return cells_ * 2 > size_; }

 private:
  bool are_segments_rows() const;
  void add_row(std::size_t first, std::size_t end, bool is_keyed);

  RowGroups& rows_;
  Records& records_;
  /// Only the first items of a very long array are kept.
  Entries entries_;
  std::vector<std::size_t> segment_starts_;
  bool starts_segment_ = true;
  std::uint64_t size_ = 0;
  std::uint64_t cells_ = 0;
};

}  // namespace sudoku::internal::reading
