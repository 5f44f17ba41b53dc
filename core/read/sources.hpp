#pragma once

#include <deque>
#include <optional>
#include <string>

#include "read/batch.hpp"
#include "read/find.hpp"

namespace sudoku::internal::reading {

/// For Keep::sources: holds the latest text, and where the rows and objects in it lie.
class Sources {
 public:
  void saw_byte_order_mark() { had_byte_order_mark_ = true; }
  /// `goes_on`: the line before left a quote or a bracket open.
  void add_line(const Line& line, bool goes_on);
  /// These are about the last line added.
  void take_as_heading(const Line& line, char delimiter);
  void open_object(const Line& line, std::string_view brace);
  void close_object(const Line& line, std::string_view brace, bool has_grid);

  /// The widest row or object around the find that, read by itself, gives just that position.
  Source source_of(const Find& find);

 private:
  struct Mark {
    TextPlace place;
    /// Counted over all the text that was ever added.
    std::uint64_t offset = 0;
  };
  struct Span {
    Source::Kind kind;
    Mark start;
    Mark end;
    /// What it gives, once that has been asked.
    std::optional<Source> source{};
    Position position{};
  };

  Mark mark_at(const Line& line, std::string_view part) const;
  void read_back(Span& span) const;

  std::string text_;
  std::uint64_t forgotten_ = 0;
  std::uint64_t line_start_ = 0;
  std::deque<Span> spans_;
  std::optional<Span> row_;
  std::vector<Mark> open_objects_;
  std::string heading_;
  char delimiter_ = ',';
  bool had_byte_order_mark_ = false;
};

}  // namespace sudoku::internal::reading
