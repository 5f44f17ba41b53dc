#pragma once

#include "read/formats/arrays.hpp"
#include "read/formats/data_set.hpp"
#include "read/loose/loose_text.hpp"
#include "read/records.hpp"

namespace sudoku::internal::reading {

/// Hands each line to the format that it belongs to, or else to the loose text. The calls that
/// return a bool give false after a fatal fault.
class Layouts {
 public:
  explicit Layouts(Records& records)
      : records_(records), loose_(records), arrays_(loose_, records), data_set_(loose_, records) {}

  bool read(const Line& line);
  /// Hands on the records that are whole so far.
  bool pause();
  bool finish();

  /// No record is begun, so a fast path may take the next.
  bool idle() const { return ahead_.empty() && loose_.idle() && arrays_.idle() && records_.idle(); }
  /// A fast path took records, whose rows were in this style if they had any.
  void catch_up(std::optional<RowStyle> style) { loose_.follow(style); }

 private:
  std::size_t read_several(Lines lines, bool are_last);
  bool read_ahead(bool are_last);
  bool read_alone(const Line& line);
  void read_comment(const Line& line, std::string_view text);

  Records& records_;
  LooseText loose_;
  Arrays arrays_;
  DataSet data_set_;
  /// Lines that may be one grid together, and wait for the next to show it.
  std::vector<Line> ahead_;
  Finds finds_;
  std::optional<TextPlace> unclosed_export_;
};

}  // namespace sudoku::internal::reading
