#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/array_items.hpp"
#include "read/records.hpp"
#include "read/row_groups.hpp"

namespace sudoku::internal::reading {

/// Recognises what is in brackets: JSON, and the array literals of programming languages. It
/// follows only brackets, strings and keys, so the code around them need not be understood.
class Arrays {
 public:
  Arrays(RowGroups& rows, Records& records)
      : rows_(rows), records_(records), items_(rows, records) {}

  /// Whether the line opens an array or goes on with one.
  bool wants(const Line& line) const;
  /// False when the brackets nest too deep, which it has then reported.
  bool read(const Line& line);
  void finish();

  bool idle() const { return levels_.size() == 1; }

 private:
  struct Level {
    TextPlace position;
    char opener = ' ';
    /// From the key that this level is the value of, and from the key now being read in it.
    Role role = Role::unknown;
    Role key_role = Role::unknown;
    bool has_keys = false;
    bool has_lists = false;
    std::uint64_t rows = 0;

    Role role_of_value() const { return key_role == Role::unknown ? role : key_role; }
  };

  void open(const Line& line, std::string_view bracket);
  void close();
  void end_items();
  /// These two return where the line goes on.
  std::size_t read_end_of_text(const Line& line);
  std::size_t read_token(const Line& line, std::size_t at);
  bool read_whole_grids(const Line& line, std::string_view value, bool is_keyed);
  void read_value(const Line& line, std::string_view value, bool is_string);
  void describe_next_find();

  RowGroups& rows_;
  Records& records_;
  ArrayItems items_;
  /// The first stands for the text outside all brackets.
  std::vector<Level> levels_{Level{}};
  /// The next value belongs to a key, so it is no item of a list.
  bool after_key_ = false;
  /// The kinds of quote that the rest of this line does not close, so it is searched only once.
  std::string unmatched_quotes_;
  Finds finds_;
};

}  // namespace sudoku::internal::reading
