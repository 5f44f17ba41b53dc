#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

#include "support/reference.hpp"
#include "writing.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// From sparse to nearly full, and often with an empty row or column at an edge or inside.
Grid awkward_puzzle(Random& random) {
  Grid grid = random_solvable_puzzle(random, 24 + static_cast<int>(random.below(50)));
  const auto line = static_cast<int>(random.below(3) * 4);
  const auto shape = random.below(4);
  for (int along = 0; along < kSide && shape < 2; ++along) {
    grid[shape == 0 ? cell_at(line, along) : cell_at(along, line)] = kBlank;
  }
  // With both outer rows empty, dashes for blanks and borders can be read in two ways.
  const auto is_empty = [&](int row) {
    return std::count(&grid[cell_at(row, 0)], &grid[cell_at(row, 8)] + 1, kBlank) == kSide;
  };
  return is_empty(0) && is_empty(8) ? awkward_puzzle(random) : grid;
}

struct Sample {
  std::vector<Grid> grids;
  std::vector<Table> tables;
};

Sample sample(Random& random, unsigned size) {
  Sample made;
  while (made.grids.size() < size) {
    made.grids.push_back(awkward_puzzle(random));
    made.tables.push_back(table_of(made.grids.back()));
  }
  return made;
}

bool has_error(const Batch& batch) {
  return std::any_of(batch.diagnostics.begin(), batch.diagnostics.end(),
                     [](const Diagnostic& each) { return each.severity == Severity::error; });
}

/// A cell that holds a given, so that damage there shows in every layout.
std::pair<std::size_t, std::size_t> pick_given(const Table& table, Random& random) {
  while (true) {
    const std::size_t row = random.below(kSide);
    const std::size_t column = random.below(kSide);
    if (!table[row][column].empty()) return {row, column};
  }
}

using TableDamage = std::function<void(Table& table, std::size_t row, std::size_t column)>;

/// The damaged puzzle is refused, and nothing is read that was not written.
void check_refused(const TableDamage& damage) {
  Random random(7);
  for (const Layout& layout : layouts()) {
    for (int round = 0; round < rounds(12) && !layout.open_ended; ++round) {
      Sample made = sample(random, 1 + random.below(3));
      const std::size_t victim = random.below(static_cast<unsigned>(made.grids.size()));
      const auto [row, column] = pick_given(made.tables[victim], random);
      damage(made.tables[victim], row, column);
      made.grids.erase(made.grids.begin() + static_cast<std::ptrdiff_t>(victim));
      const std::string text = write(layout, made.tables);
      const Batch batch = read_all(text);
      INFO(std::string(layout.name), "\n", text, "\n", messages(batch.diagnostics));
      CHECK(has_error(batch));
      for (const Grid& grid : batch.grids) {
        CHECK(std::count(made.grids.begin(), made.grids.end(), grid) == 1);
      }
    }
  }
}

template <typename Items>
auto at(Items& items, std::size_t index) {
  return items.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

TEST_CASE("puzzles written in any layout are read back, wherever the stream is cut") {
  Random random(1);
  for (const Layout& layout : layouts()) {
    for (int round = 0; round < rounds(12); ++round) {
      const Sample made = sample(random, 1 + random.below(4));
      constexpr std::array<std::string_view, 3> kNewlines{"\n", "\r\n", "\r"};
      const std::string text = replaced(write(layout, made.tables), "\n", kNewlines[round % 3]);
      const Batch batch = read_all(text);
      INFO(std::string(layout.name), "\n", text, "\n", messages(batch.diagnostics));
      CHECK(batch.grids == made.grids);
      CHECK_FALSE(has_error(batch));
      CHECK(read_in_chunks(text, random, round % 2 == 0 ? 3 : 300) == batch);
    }
  }
}

TEST_CASE("a letter in a cell is refused in every layout") {
  check_refused(
      [](Table& table, std::size_t row, std::size_t column) { table[row][column] = "a"; });
}

TEST_CASE("10 in a cell is refused in every layout") {
  check_refused(
      [](Table& table, std::size_t row, std::size_t column) { table[row][column] = "10"; });
}

TEST_CASE("a missing cell is refused in every layout") {
  check_refused([](Table& table, std::size_t row, std::size_t column) {
    table[row].erase(at(table[row], column));
    // Without a row that ends in a blank, the tabs at the ends could have been trimmed.
    table[(row + 1) % kSide].back() = "";
  });
}

TEST_CASE("an extra cell is refused in every layout") {
  check_refused([](Table& table, std::size_t row, std::size_t column) {
    table[row].insert(at(table[row], column), "4");
    // Nine digits and one space are a full row, in a layout whose blanks are spaces.
    if (std::count(table[row].begin(), table[row].end(), "") == 1) {
      std::replace(table[row].begin(), table[row].end(), std::string(), std::string("4"));
    }
  });
}

TEST_CASE("a missing row is refused in every layout") {
  check_refused([](Table& table, std::size_t row, std::size_t) { table.erase(at(table, row)); });
}

TEST_CASE("an extra row is refused in every layout") {
  check_refused([](Table& table, std::size_t row, std::size_t) {
    table.insert(at(table, row), Table::value_type(table[row]));
    // An empty row at the edge of a spreadsheet would be a spare one.
    table.front()[0] = table.back()[0] = "1";
  });
}

TEST_CASE("the fast paths read what the recognisers read, whatever one byte becomes") {
  // Fed a byte at a time, a fast path never has a whole record before it.
  Random random(3);
  constexpr std::string_view kBytes("0159.:/- \t\r\nx,\x10\x1E\xB0\xAE\0", 19);
  for (const std::string_view name : {"course", "course, trailing spaces", "course, no empty line",
                                      "compact", "compact, no empty line", "line"}) {
    for (const std::string_view newline : {"\n", "\r\n"}) {
      const std::string clean =
          replaced(write(layout_named(name), sample(random, 3).tables), "\n", newline);
      for (std::size_t index = clean.size() / 3 - 2; index <= clean.size() * 2 / 3 + 2; ++index) {
        for (const char byte : kBytes) {
          std::string text = clean;
          text[index] = byte;
          INFO(text);
          CHECK(read_all(text) == read_in_chunks(text, random, 1));
        }
      }
    }
  }
}

TEST_CASE("files longer than the reader holds stay in step") {
  Random random(4);
  const Sample few = sample(random, 7);
  Sample many;
  for (std::size_t index = 0; index < 1400; ++index) {
    many.grids.push_back(few.grids[index % 7]);
    many.tables.push_back(few.tables[index % 7]);
  }
  for (const std::string_view name :
       {"course, no empty line", "compact, no empty line", "double spaced", "bands apart",
        "compact, dashes between", "dashed borders", "ids", "pandas", "Unicode table",
        "Markdown, empty heading", "Markdown, numbered heading", "tabs, spare rows",
        "JSON, minified"}) {
    const Batch batch = read_all(write(layout_named(name), many.tables));
    INFO(std::string(name), "\n", messages(batch.diagnostics).substr(0, 400));
    CHECK(batch.grids == many.grids);
    CHECK_FALSE(has_error(batch));
  }
}

TEST_CASE("lines that are alike read as they do one by one, whatever one byte becomes") {
  Random random(5);
  constexpr std::string_view kBytes = "05.eE+:|#- \t\r\n,\"[}";
  for (const std::string pattern :
       {"P,S\n", "7,\"P\",S,2.5,direct-hidden-triple\r\n", "0a1b2c3d4e5f P  7.180\n",
        "{\"id\": 12, \"solution\": \"S\", \"puzzle\": \"P\", \"ok\": true}\n"}) {
    std::string clean = pattern[0] == '7' ? "id,puzzle,solution,rating,technique\n" : "";
    const std::size_t start = clean.size();
    for (int record = 0; record < 6; ++record) {
      const Grid solution = random_solvable_puzzle(random, kCells);
      Grid puzzle = solution;
      for (Digit& digit : puzzle) digit = random.below(3) == 0 ? digit : kBlank;
      const std::string cells = replaced(to_line(puzzle), ".", record % 2 == 0 ? "." : "0");
      clean += replaced(replaced(pattern, "P", cells), "S", to_line(solution));
    }
    CHECK(read_all(clean).grids.size() == 6);
    const std::size_t size = (clean.size() - start) / 6;
    for (std::size_t index = start + 2 * size; index < start + 3 * size; ++index) {
      for (const char byte : kBytes) {
        std::string text = clean;
        text[index] = byte;
        INFO(text);
        CHECK(read_all(text) == read_in_chunks(text, random, 40));
      }
    }
  }
}
