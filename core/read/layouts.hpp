#pragma once

#include "read/formats/arrays.hpp"
#include "read/formats/data_set.hpp"
#include "read/formats/formats.hpp"
#include "read/loose/comments.hpp"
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

  bool is_between_records() const {
    return ahead_.empty() && loose_.idle() && arrays_.idle() && comments_.idle() &&
           !data_set_.names_rules() && records_.is_between_records();
  }
  /// Nor does the last record bear on the next, so a fast path may take that.
  bool idle() const { return is_between_records() && !records_.last_had_both(); }
  /// A fast path took records, whose rows were in this style if they had any.
  void catch_up(std::optional<RowStyle> style) { loose_.follow(style); }

 private:
  std::size_t read_several(Lines lines, bool are_last);
  std::size_t take_finds(std::size_t taken, std::string_view only_line);
  bool holds_other_size() const;
  bool read_ahead(bool are_last);
  bool read_alone(const Line& line);
  void read_label(const Line& line, std::string_view label);
  bool is_number(const Find& find, std::string_view text) const;
  bool read_heading(const Line& line, std::string_view text);
  void read_comment(const Line& line, std::string_view text);

  Records& records_;
  LooseText loose_;
  Arrays arrays_;
  DataSet data_set_;
  XmlGames xml_games_;
  CommentedGrids comments_;
  /// Lines that may be one grid together, and wait for the next to show it.
  std::vector<Line> ahead_;
  /// Null for read_other_rows.
  std::size_t (*waiting_recogniser_)(Lines, bool, Finds&) = nullptr;
  Finds finds_;
};

}  // namespace sudoku::internal::reading
