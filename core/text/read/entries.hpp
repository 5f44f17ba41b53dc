#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/read/find.hpp"

namespace sudoku::internal::reading {

/// What is written where one cell could be.
struct Entry {
  enum class Kind : std::uint8_t {
    given,
    /// A sign such as `0` or `.`.
    blank,
    /// Nothing between two delimiters.
    empty,
    /// Several different digits.
    candidates,
    /// A label or a slip of one or two characters.
    slip,
    word,
  };
  /// The sign of `-1`, and of `null` and its like.
  static constexpr char kMinusOne = 'm';
  static constexpr char kNull = 'n';

  Position position;
  Kind kind = Kind::empty;
  Digit digit = kBlank;
  /// For a blank, how it is written.
  char sign = ' ';
  /// For what is not a cell, its place in Entries::quotes.
  std::uint32_t quote = 0;

  bool is_cell() const { return kind <= Kind::empty; }
  bool is_empty() const { return kind == Kind::empty; }
  bool is_text() const { return kind >= Kind::slip; }
};

/// The kind, digit and sign of a token that stands for one cell.
Entry read_entry(std::string_view token);

struct Entries {
  std::vector<Entry> items;
  std::vector<std::string> quotes;

  void add(const Line& line, std::string_view token);
  /// One entry for each symbol.
  void add_each(const Line& line, std::string_view token);

  std::size_t count(Entry::Kind kind) const;
  std::size_t count_cells() const;
};

/// Fills a find's grid entry by entry, and keeps the first that is no cell as its fault.
class GridFiller {
 public:
  explicit GridFiller(Find& find) : find_(find) {}

  /// At most 81 times.
  void add(const Entries& entries, std::size_t index);

 private:
  void refuse(Position position, Cell cell, const std::string& quote);

  Find& find_;
  Cell next_ = 0;
  /// `-1` is a blank only in a grid that has no other sign for one.
  const Entry* minus_one_ = nullptr;
  Cell minus_one_cell_ = 0;
  bool has_other_sign_ = false;
};

/// Cells in reading order, with nothing to mark the rows. `total` includes those not kept.
Find find_of_list(const Entries& entries, std::uint64_t total);

}  // namespace sudoku::internal::reading
