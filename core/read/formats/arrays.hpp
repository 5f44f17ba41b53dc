#pragma once

#include "read/formats/array_items.hpp"
#include "read/formats/cell_objects.hpp"
#include "read/formats/libresudoku.hpp"

namespace sudoku::internal::reading {

/// Recognises what is in brackets: JSON, and the array literals of programming languages. It
/// follows only brackets, strings and keys, so the code around them need not be understood.
class Arrays {
 public:
  Arrays(LooseText& loose, Records& records)
      : loose_(loose), records_(records), items_(loose, records) {}

  /// Whether the line opens an array or goes on with one.
  bool wants(const Line& line) const;
  /// False when the brackets nest too deep, which it has then reported.
  bool read(const Line& line);
  /// Hands on the last object of a list, if it is whole.
  void pause();
  void finish();

  bool idle() const { return levels_.size() == 1; }

 private:
  struct Level {
    TextPlace place;
    char opener = ' ';
    /// From the key that this level is the value of.
    Caption caption = Caption::none;
    /// What Records had seen when it opened.
    std::uint64_t finds_before = 0;
    std::uint64_t records_before = 0;
    /// What its members say of the rules of every grid in it.
    std::string rules{};
    /// The key now being read in it.
    std::string key{};
    Caption key_caption = Caption::none;
    bool has_keys = false;
    bool has_lists = false;
    /// An object in this list held a grid, so the others should too.
    bool has_records = false;
    std::uint64_t rows = 0;

    Caption caption_of_value() const {
      return key_caption == Caption::none ? caption : key_caption;
    }
  };

  void open(const Line& line, std::string_view bracket);
  void close(const Line& line, std::string_view bracket);
  void close();
  void end_items(bool before_grid);
  void end_record();
  void close_for_cells();
  /// The key whose value the innermost bracket is, if any.
  std::string_view own_key() const;
  bool is_grid_key(std::string_view key) const;
  /// These two return where the line goes on.
  std::size_t read_end_of_text(const Line& line);
  std::size_t read_word(const Line& line, std::size_t at);
  void add_finds();
  void read_member(const Line& line, std::string_view value, bool is_string);
  bool read_rules(const Line& line, std::string_view value);
  void read_value(const Line& line, std::string_view value, bool is_string);
  void describe_next_find();

  LooseText& loose_;
  Records& records_;
  ArrayItems items_;
  LibreSudoku backup_;
  CellObjects cell_objects_;
  /// The first stands for the text outside all brackets.
  std::vector<Level> levels_{Level{}};
  /// The next value belongs to a key, so it is no item of a list.
  bool after_key_ = false;
  /// An object with a grid has closed. The next in a list begins another record.
  bool is_record_whole_ = false;
  /// The key of the last puzzle, under which the next record should have its own.
  std::string grid_key_ = "grid";
  /// The kinds of quote that the rest of this line does not close, so it is searched only once.
  std::string unmatched_quotes_;
  Finds finds_;
};

}  // namespace sudoku::internal::reading
