#include "writing.hpp"

#include <algorithm>
#include <stdexcept>

#include "text/diagnostic.hpp"

namespace sudoku::testing {

using namespace internal;

namespace {

std::string write_row(const Layout& layout, const std::vector<std::string>& cells, int row) {
  std::string text(layout.row_open);
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (column > 0) {
      text += column == 3 || column == 6 ? layout.between_boxes : layout.between_cells;
    }
    text += cells[column].empty() ? layout.blank : cells[column];
  }
  text += layout.row_close;
  text = replaced(replaced(text, "{r}", std::to_string(row + 1)), "{i}", std::to_string(row));
  return replaced(text, "{R}", std::string(1, static_cast<char>('A' + row)));
}

}  // namespace

const Layout& layout_named(std::string_view name) {
  for (const Layout& layout : layouts()) {
    if (layout.name == name) return layout;
  }
  throw std::invalid_argument("no such layout");
}

Table table_of(const Grid& grid) {
  Table table(kSide);
  for (Cell cell = 0; cell < kCells; ++cell) {
    table[row_of(cell)].push_back(grid[cell] == kBlank ? "" : std::to_string(grid[cell]));
  }
  return table;
}

std::string write(const Layout& layout, const std::vector<Table>& tables) {
  constexpr std::string_view kSolved =
      "712345689345689712689712345123456897456897123897123456231564978564978231978231564";
  std::string text(layout.head);
  for (std::size_t index = 0; index < tables.size(); ++index) {
    std::string record(layout.open);
    for (int row = 0; row < std::ssize(tables[index]); ++row) {
      if (row > 0) record += row == 3 || row == 6 ? layout.between_bands : layout.between_rows;
      record += write_row(layout, tables[index][row], row);
    }
    record += layout.close;
    if (index > 0) text += layout.between_records;
    text += replaced(replaced(record, "{n}", std::to_string(index + 1)), "{s}", kSolved);
  }
  return text += layout.tail;
}

std::string write(std::string_view layout_name, const Grid& grid) {
  return write(layout_named(layout_name), {table_of(grid)});
}

std::string replaced(const std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = text.find(from, start)) != std::string::npos;
       start = at + from.size()) {
    result.append(text, start, at - start).append(to);
  }
  return start == 0 ? text : result.append(text, start);
}

Batch read_in_chunks(std::string_view text, Random& random, unsigned longest) {
  Reader reader;
  Batch batch;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, random.below(longest + 1));
    const std::vector<char> chunk(part.begin(), part.end());
    reader.feed({chunk.data(), chunk.size()}, batch);
    text.remove_prefix(part.size());
  }
  reader.finish(batch);
  return batch;
}

std::string messages(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& each : diagnostics) {
    if (!text.empty()) text += '\n';
    text += std::to_string(each.line) + ":" + std::to_string(each.column) + ": " +
            describe(each, Language::english);
  }
  return text;
}

}  // namespace sudoku::testing
