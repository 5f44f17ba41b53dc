#pragma once

#include "read/loose/leftovers.hpp"
#include "read/loose/row.hpp"
#include "read/records.hpp"

namespace sudoku::internal::reading {

/// Gathers the lines that could be rows into blocks, and accounts for the lines that cannot.
class LooseText {
 public:
  explicit LooseText(Records& records) : records_(records) {}

  LineKind read(const Line& line, std::string_view part);
  /// A row that was in brackets.
  void add_row(Row row);
  void add_gap();
  /// For a line that is no row, but with others like it may stand in a grid's place. Returns
  /// whether it completed such a grid.
  bool watch_for_garbage(const Line& line, std::string_view text, LineKind kind);
  /// Whole grids, and their line cut where the first begins. Both parts are empty for several
  /// lines.
  void add_record(Finds& finds, std::string_view before, std::string_view from_grid);
  bool is_like_last_record(std::string_view text) const {
    return leftovers_.is_like_last_record(text);
  }

  /// Something came that no grid reaches across.
  void flush();
  /// Flushes only if the rows so far end with a whole grid.
  void pause();

  bool idle() const { return rows_.empty(); }
  bool is_inside_grid() const { return solid_rows_ % kSide != 0; }
  bool follows_row() const { return solid_rows_ > 0; }
  bool has_bare_rows() const { return !rows_.empty() && is_last_row_bare_; }
  /// A record was read elsewhere, in rows of that style or else as a whole line.
  void follow(std::optional<RowStyle> style);

 private:
  void flush_older_rows();

  Records& records_;
  Leftovers leftovers_;
  Rows rows_;
  Finds finds_;
  int gap_ = 0;
  /// The rows since the last gap that are no borders and have cells enough.
  int solid_rows_ = 0;
  bool is_last_row_bare_ = false;
  /// Of the last grid, for telling a cut-off grid from a number after it.
  std::optional<RowStyle> style_;
};

}  // namespace sudoku::internal::reading
