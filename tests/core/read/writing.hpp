#pragma once

#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/random.hpp"
#include "read/reader.hpp"

// Writes puzzles as people have them, whole or damaged, for the reader's tests.
namespace sudoku::testing {

inline int rounds(int usual) {
  return std::getenv("SUDOKU_TEST_ALL") == nullptr ? usual : 20 * usual;
}

/// Rows of cells as text; "" is a blank.
using Table = std::vector<std::vector<std::string>>;

/// The text around and between cells. {n} stands for the record's number, {r} and {R} for the
/// row's number and letter, {i} for its index, and {s} for a solved grid in one word.
struct Layout {
  std::string_view name;
  std::string_view head{};
  std::string_view open{};
  std::string_view row_open{};
  std::string_view between_cells{};
  std::string_view between_boxes = between_cells;
  std::string_view row_close{};
  std::string_view between_rows = "\n";
  std::string_view between_bands = between_rows;
  std::string_view close = "\n";
  std::string_view between_records = "\n";
  std::string_view tail{};
  std::string_view blank = "0";
  /// Nothing marks where a row ends, so one that is a cell short or long may be another whole one.
  bool open_ended = false;
};

std::span<const Layout> layouts();
const Layout& layout_named(std::string_view name);

Table table_of(const internal::Grid& grid);
std::string write(const Layout& layout, const std::vector<Table>& tables);
std::string write(std::string_view layout_name, const internal::Grid& grid);

std::string replaced(const std::string& text, std::string_view from, std::string_view to);

/// Feeds the reader chunks of 0 to `longest` bytes, each from a buffer of its own.
internal::Batch read_in_chunks(std::string_view text, internal::Random& random, unsigned longest);

/// "LINE:COLUMN: message", one a line.
std::string messages(const std::vector<internal::Diagnostic>& diagnostics);

}  // namespace sudoku::testing
