#pragma once

#include "read/arrays.hpp"
#include "read/header.hpp"
#include "read/records.hpp"
#include "read/row_groups.hpp"

namespace sudoku::internal::reading {

/// Offers each line to the recognisers in turn: arrays, whole grids, rows; the rest is titles.
class Layouts {
 public:
  explicit Layouts(Records& records) : records_(records), rows_(records), arrays_(rows_, records) {}

  /// False after a fatal fault.
  bool read(const Line& line);
  void pause() {
    if (arrays_.idle() && rows_.are_whole()) rows_.flush();
  }
  void finish();

  /// No record is begun, so a fast path may take the next.
  bool idle() const {
    return rows_.idle() && arrays_.idle() && records_.idle() && !header_.is_inside_record();
  }
  /// A fast path took records, whose rows were in this style if they had any.
  void catch_up(std::optional<RowStyle> style);

 private:
  bool read_whole_grids(const Line& line);
  bool read_row_or_border(const Line& line);
  void read_title(const Line& line);

  Records& records_;
  RowGroups rows_;
  Arrays arrays_;
  Header header_;
  Finds finds_;
  /// The last rows were not in brackets, so the next array is none of theirs.
  bool has_bare_rows_ = false;
};

}  // namespace sudoku::internal::reading
