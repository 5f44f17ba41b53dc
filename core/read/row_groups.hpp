#pragma once

#include <optional>

#include "read/records.hpp"
#include "read/row.hpp"

namespace sudoku::internal::reading {

/// Gathers rows and decides where their grids begin, by the gaps between them. It never just
/// counts to nine: rows that do not divide into grids at their gaps are refused.
class RowGroups {
 public:
  explicit RowGroups(Records& records) : records_(records) {}

  void add(Row row);
  /// An empty line, a border or a comment, which may lie inside a grid.
  void add_gap();
  /// Something came that no grid reaches across.
  void flush();

  bool are_whole() const { return rows_.size() % kSide == 0; }
  bool idle() const { return rows_.empty(); }
  /// How the last record was written, for telling a cut-off grid from a number after it.
  void follow(std::optional<RowStyle> style) { previous_style_ = style; }

 private:
  void flush_older_half();
  void settle_between_walls(RowSpan rows);
  void settle(RowSpan rows);
  void settle_parts(RowSpan rows);
  void add_labelled_grid(RowSpan rows);
  void add_grid(RowSpan rows, std::optional<Diagnostic> note = {});
  void refuse(RowSpan rows);
  bool is_fragment_of_grid(RowSpan rows) const;
  bool is_lone_row(const Row& row) const;

  Records& records_;
  Rows rows_;
  int gap_ = 0;
  /// Rows since the last gap that cannot be borders.
  int solid_rows_ = 0;
  std::optional<RowStyle> previous_style_;
};

}  // namespace sudoku::internal::reading
