#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/find.hpp"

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

  TextPlace position;
  Kind kind = Kind::empty;
  Digit digit = kBlank;
  /// For a blank, how it is written.
  char sign = ' ';
  /// For what is not a cell, which of the quotes in Entries is its own.
  std::uint32_t quote = 0;

  bool is_cell() const { return kind <= Kind::empty; }
  bool is_empty() const { return kind == Kind::empty; }
  bool is_text() const { return kind >= Kind::slip; }
};

/// The kind, digit and sign of a token that stands for one cell.
Entry read_entry(std::string_view token);

class Entries {
 public:
  void add(const Line& line, std::string_view token);
  /// One entry for each symbol.
  void add_each(const Line& line, std::string_view token);
  void add(Entry entry, const Entries& source);
  void clear();

  const std::vector<Entry>& items() const { return items_; }
  /// How an entry that is not a cell was written.
  const std::string& quote(const Entry& entry) const { return quotes_[entry.quote]; }

  std::size_t count(Entry::Kind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
  std::size_t count_cells() const { return items_.size() - quotes_.size(); }

 private:
  Entry& append(const Entry& entry);

  std::vector<Entry> items_;
  std::vector<std::string> quotes_;
  std::array<std::uint32_t, static_cast<std::size_t>(Entry::Kind::word) + 1> counts_{};
};

/// Fills a find's grid entry by entry, and keeps the first that is no cell as its fault.
class GridFiller {
 public:
  explicit GridFiller(Find& find) : find_(find) {}

  /// At most 81 times.
  void add(const Entries& entries, std::size_t index);

 private:
  void refuse(TextPlace position, Cell cell, const std::string& quote);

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
