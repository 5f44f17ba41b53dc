#include <doctest/doctest.h>

#include <algorithm>

#include "board/units.hpp"
#include "examples.hpp"
#include "format_table.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

using Text = std::vector<std::string>;

/// A puzzle with a given in every row, and as much more as the format holds.
Position random_position(Random& random, Holds holds) {
  const Grid solution = random_solvable_puzzle(random, kCells);
  Position game;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const auto fate = cell % 10 == 0 ? 0 : random.below(12);
    if (fate < 3) game.givens[cell] = solution[cell];
    if ((fate == 3 || cell == 41) && fate >= 3 && holds == Holds::game)
      game.entries[cell] = solution[cell];
  }
  if (count_givens(game.givens) < 17) return random_position(random, holds);
  const Grid digits = game.digits();
  for (Cell cell = 0; cell < kCells && holds != Holds::givens; ++cell) {
    if (digits[cell] != kBlank) continue;
    DigitSet marks = DigitSet::all();
    for (const Cell peer : kPeers[cell]) marks.erase(digits[peer]);
    if (marks.size() > 2) marks.erase(marks.first());
    // Several formats cannot tell a last mark from a digit.
    if (marks.size() == 1) return random_position(random, holds);
    game.marks[cell] = marks;
  }
  game.marks_are_puzzle = holds == Holds::candidates;
  return holds == Holds::game && game.entries == Grid{} ? random_position(random, holds) : game;
}

std::vector<Position> positions_in(const Batch& batch) {
  std::vector<Position> found;
  for (const Grid& grid : batch.grids) found.push_back({grid});
  for (const FullRecord& each : batch.full_records) found[each.index] = each.position;
  return found;
}

Text lines_of(std::string_view text) {
  Text lines;
  for (std::size_t at = 0; at < text.size(); at += lines.back().size() + 1) {
    lines.emplace_back(text.substr(at, text.find('\n', at) - at));
  }
  return lines;
}

struct Damage {
  const char* name;
  void (*apply)(Text& lines, std::size_t index, Random& random);
};

std::size_t pick_digit(const std::string& line, Random& random) {
  const std::size_t at =
      line.find_first_of("123456789", random.below(static_cast<unsigned>(line.size())));
  return at == std::string::npos ? line.find_first_of("123456789") : at;
}

/// Four characters and a digit. Less is a title.
std::size_t size_of_least_remnant(const std::string& line) {
  std::size_t size = 0;
  for (int characters = 0; characters < 4 && size < line.size(); ++characters) {
    for (++size; (line[size] & 0xC0) == 0x80;) ++size;
  }
  return std::max(size, line.find_first_of("0123456789") + 1);
}

const Damage kDamages[] = {
    {"cut short",
     [](Text& lines, std::size_t index, Random& random) {
       // Where blanks are left empty, a row without its last digit is another whole row.
       std::string& line = lines[index];
       const std::size_t spare = line.ends_with('"') ? 5 : 2;
       const std::size_t least = size_of_least_remnant(line);
       if (least + spare > line.size()) return;
       line.resize(least + random.below(static_cast<unsigned>(line.size() - spare - least + 1)));
     }},
    {"joined to the next",
     [](Text& lines, std::size_t index, Random&) {
       if (index + 1 == lines.size()) return;
       lines[index] += lines[index + 1];
       lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(index) + 1);
     }},
    {"broken in two",
     [](Text& lines, std::size_t index, Random& random) {
       lines[index].insert(random.below(static_cast<unsigned>(lines[index].size())), "\n");
     }},
    {"a foreign character",
     [](Text& lines, std::size_t index, Random& random) {
       lines[index].replace(pick_digit(lines[index], random), 1, "é");
     }},
    {"garbage",
     [](Text& lines, std::size_t index, Random& random) {
       lines[index].replace(pick_digit(lines[index], random), 1, "-858993460");
     }},
    {"rounded", [](Text& lines, std::size_t index, Random&) { lines[index] = "7.0E+80"; }},
};

/// Each kind of damage, to a line that holds a digit of the middle record of three.
void check_never_silent(std::string_view name, const std::string& text,
                        const std::vector<Grid>& grids, Random& random) {
  const Batch whole = read_all(text);
  REQUIRE(whole.lines.size() == 3);
  const Text lines = lines_of(text);
  for (const Damage& damage : kDamages) {
    const std::size_t first = whole.lines[1] - 1;
    std::size_t index = first + random.below(static_cast<unsigned>(whole.lines[2] - first));
    while (index > first && (index + 1 >= whole.lines[2] ||
                             lines[index].find_first_of("123456789") == std::string::npos))
      --index;
    if (lines[index].find_first_of("123456789") == std::string::npos) continue;
    Text damaged = lines;
    damage.apply(damaged, index, random);
    // Nothing can show that a row's last cell has lost some of its candidates.
    const std::size_t last_cell = lines[index].rfind(' ') + 1;
    if (std::string_view(damage.name) == "cut short" && last_cell > 0 &&
        lines[index].size() - last_cell < kSide && damaged[index].size() > last_cell)
      continue;
    // Nor can 3.97 be told from a rating in a line of its own.
    if (damaged[index].size() <= 4 && damaged[index].rfind('.') == 1) continue;
    std::string joined;
    for (const std::string& line : damaged) joined += line + "\n";
    const Batch batch = read_all(joined);
    INFO(std::string(name), ", line ", index + 1, " ", std::string(damage.name), "\n", joined);
    CHECK((batch.grids == grids || !batch.diagnostics.empty()));
    CHECK(read_in_chunks(joined, random, 200) == batch);
  }
}

/// One letter for each record: `p` for a puzzle that is read and `!` for a fault.
std::string places(const std::string& text, Take take = Take::puzzle) {
  const Batch batch = read_all(text, take);
  std::string letters(batch.grids.size(), 'p');
  for (const Diagnostic& each : batch.diagnostics) {
    if (is_faulty_record(each)) letters.insert(each.puzzle - 1, "!");
  }
  return letters;
}

}  // namespace

TEST_CASE("positions written in any format are read back whole, wherever the stream is cut") {
  Random random(11);
  for (const Format& format : formats()) {
    for (int round = 0; round < rounds(4); ++round) {
      std::vector<Position> games(1 + random.below(3));
      std::string text = format.head;
      for (Position& game : games)
        text += format.write(game = random_position(random, format.holds));
      text = replaced(text + format.tail, "\n", round % 2 == 0 ? "\n" : "\r\n");
      const Batch batch = read_all(text);
      INFO(std::string(format.name), "\n", text, messages(batch.diagnostics));
      CHECK(positions_in(batch) == games);
      for (const Diagnostic& each : batch.diagnostics) CHECK(each.severity == Severity::note);
      CHECK(read_in_chunks(text, random, 50) == batch);
    }
  }
}

TEST_CASE("in any layout, a damaged line gives the original puzzles or a diagnostic") {
  Random random(12);
  for (const Layout& layout : layouts()) {
    for (int round = 0; round < rounds(2) && !layout.open_ended; ++round) {
      std::vector<Grid> grids(3);
      std::vector<Table> tables;
      for (Grid& grid : grids)
        tables.push_back(table_of(grid = random_position(random, Holds::givens).givens));
      check_never_silent(layout.name, write(layout, tables), grids, random);
    }
  }
  for (const Format& format : formats()) {
    for (int round = 0; round < rounds(2); ++round) {
      std::vector<Grid> grids;
      std::string text = format.head;
      while (grids.size() < 3) {
        const Position game = random_position(random, format.holds);
        grids.push_back(game.givens);
        text += format.write(game);
      }
      check_never_silent(format.name, text + format.tail, grids, random);
    }
  }
}

TEST_CASE("a record that breaks the pattern of its file keeps its place") {
  const std::string zeros = replaced(kPuzzle, ".", "0");
  const auto around = [](const std::string& record, const std::string& odd) {
    return record + "\n" + odd + "\n" + record + "\n";
  };
  for (const std::string& text : {
           around(zeros, zeros.substr(0, 13)),
           around(kPuzzle, kPuzzle.substr(0, 7)),
           around(kPuzzle, kPuzzle + kOther),
           around(zeros, "7.0E+80"),
           around(kPuzzle, "null"),
           around(kSolution, std::string(kCells, 'z')),
           around(R"({"grid":)" + as("JSON", kPuzzle) + "}", R"({"grid":[]})"),
           around("1," + kPuzzle, "2,"),
           around("a7 " + zeros + " 1.2", "b8 " + zeros.substr(0, 14)),
           around(kPuzzle + "\t1", "-\t-"),
           "puzzle,solution\n" + around(kPuzzle + "," + kSolution, "-,-"),
           "puzzle\n" + around(kPuzzle, "-"),
           "id,puzzle\n" + around("A1," + kPuzzle, "A2,#N/A"),
           around(R"({"puzzle":")" + kPuzzle + "\"}", R"({"puzzle":null,"solution":null})"),
           around(R"({"board":")" + kPuzzle + "\"}", R"({"board":""})"),
           around(R"({"grid":")" + kSolution + "\"}", R"({"grid":null})"),
           "[\"" + kPuzzle + "\",null,\"" + kOther + "\"]",
           around(as("course", kPuzzle),
                  replaced(as("course", std::string(81, '.')), "0", "-858993460")),
           around(as("course", kSolution), replaced(as("course", std::string(81, '.')), "0", "烫")),
           around(as("course", kPuzzle), replaced(as("course", kPuzzle), "3 8 6 0", "3 8\n6 0")),
           around("<game data=\"" + zeros + "\"/>", "<game data=\"\"/>"),
       }) {
    INFO(text);
    CHECK(places(text) == "p!p");
    CHECK(places(text, Take::solution) == "p!p");
  }
  const std::string pair = R"({"puzzle":")" + kPuzzle + R"(","solution":")" + kSolution + "\"}";
  CHECK(places(around(pair, R"({"solution":")" + replaced(kSolution, "1", "2") + "\"}")) == "p!p");
  CHECK(places(as("course", kPuzzle) + without_last_line(as("course", kOther)) +
               as("course", kOther) + "\n" + kOther) == "!!!p");
}

TEST_CASE("what could be a title or a piece of a puzzle gets a warning with its line") {
  const std::string warning = ": this is not read, though it could be a puzzle or a piece of one";
  const std::string both = kPuzzle + "\n" + kOther + "\n";
  CHECK(outcome(kPuzzle + "\n6700\n" + kOther) == both + "2:1" + warning);
  CHECK(outcome(kPuzzle + "\n# " + kOther + "\n" + kOther) == both + "2:3" + warning);
  CHECK(outcome(kPuzzle + " #easy" + kOther) == kPuzzle + "\n1:88" + warning);
  CHECK(outcome("100000023\n" + as("course", kPuzzle)) == kPuzzle + "\n1:1" + warning);
  CHECK(outcome("{\"grid\":\"" + kPuzzle + "\"}\n{\"id\":2}") == kPuzzle + "\n2:1" + warning);
  CHECK(outcome("puzzle,twin\n" + kPuzzle + "," + kOther) == kPuzzle + "\n2:83" + warning);
  CHECK(outcome("2\n1\n" + kPuzzle + "\n2\n" + kOther) + "\n" == both);
}

TEST_CASE("what is left of a record is told by how the one before it was written") {
  const std::string warning = ": this is not read, though it could be a puzzle or a piece of one";
  const std::string both = kPuzzle + "\n" + kOther + "\n";
  using Writer = std::string (*)(const std::string&);
  const std::pair<Writer, const char*> cases[] = {
      {[](const std::string& line) { return replaced(line, ".", "#"); }, "6##3#"},
      {[](const std::string& line) { return replaced(line, ".", "-"); }, "6------2--"},
      {[](const std::string& line) { return "请解" + line; }, "请解9.7.46.."},
      {[](const std::string& line) { return "#1 " + line; }, "#2 9."},
      {[](const std::string& line) { return as("slashes", line); }, "905004000/06"},
  };
  for (const auto& [written, remnant] : cases) {
    const std::string text = written(kPuzzle) + "\n" + remnant + "\n" + written(kOther);
    INFO(text);
    CHECK(outcome(text).starts_with(both));
    CHECK(outcome(text).ends_with(warning));
    CHECK(outcome(replaced(text, std::string("\n") + remnant + "\n", "\nLevel 2\n")) + "\n" ==
          both);
  }
  CHECK(places("**" + kPuzzle + "**\n**" + kOther.substr(0, kCells - 2)) == "p!");
  CHECK_FALSE(read_all("[3, 0, 0,\n" + as("flat array", kPuzzle)).diagnostics.empty());
  const std::string after_key = ":\"" + kPuzzle + "\"}";
  CHECK(outcome("{\"puzzle\":\"" + kOther + "\",\"entries\"\n" + after_key).ends_with(warning));
}

TEST_CASE("an OpenSudoku export that ends between two games is said to be cut short") {
  const std::string start = "<opensudoku>\n<game data=\"" + replaced(kPuzzle, ".", "0") + "\"/>";
  CHECK(outcome(start + "</opensudoku>") == kPuzzle);
  CHECK(outcome(start) ==
        kPuzzle + "\n1:1: this bracket is never closed; the input may be cut short");
}

TEST_CASE("double bars in a row that is cut short are not its blanks") {
  const std::string rows = without_last_line(as("double bars", kPuzzle));
  CHECK(places(rows + "|| 8 |   | 5 ||   |   | 3 ||  \n") == "!");
}

TEST_CASE("content overrules a heading") {
  for (const std::string& text :
       {"solution,puzzle\n" + kPuzzle + "," + kSolution,
        "\"puzzle\",\"solution\"\n\"1\",\"" + kPuzzle + "\",\"" + kSolution + "\"",
        "Sudoku, 3 puzzles\n" + kPuzzle + "," + kSolution,
        R"({"puzzle":")" + kSolution + R"(","answer":")" + kPuzzle + "\"}",
        R"({"input":[{"content":")" + kPuzzle + R"("}],"ideal":")" + kSolution + "\"}"}) {
    INFO(text);
    CHECK(outcome(text) == kPuzzle);
    CHECK(outcome(text, Take::solution) == kSolution);
  }
}

TEST_CASE("different grids in one record never swallow each other") {
  const std::string easier = "5" + kPuzzle.substr(1);
  const std::string empty(kCells, '.');
  CHECK(outcome(R"({"easy":")" + easier + R"(","hard":")" + kPuzzle + "\"}") ==
        easier + "\n" + kPuzzle);
  CHECK(outcome(R"({"none":")" + empty + R"(","hard":")" + kPuzzle + "\"}") ==
        empty + "\n" + kPuzzle);
  CHECK(places(R"({"a":")" + kSolution + R"(","b":")" + kSolution + "\"}", Take::solution) == "pp");
}

TEST_CASE("a pause hands on every whole record and no other") {
  for (const Layout& layout : layouts()) {
    const std::string text = write(layout, {table_of(grid_of(kPuzzle)), table_of(grid_of(kOther)),
                                            table_of(grid_of(kPuzzle))});
    INFO(std::string(layout.name));
    Reader reader(Take::puzzle, Keep::givens);
    Batch batch;
    for (const std::string& line : lines_of(text)) {
      reader.feed(line + "\n", batch);
      reader.flush(batch);
    }
    CHECK(batch.grids == read_all(text).grids);
    reader.finish(batch);
    CHECK(batch.grids.size() == 3);
  }
}
