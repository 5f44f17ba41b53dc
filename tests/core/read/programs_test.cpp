#include <doctest/doctest.h>

#include "examples.hpp"

// What other programs save and copy, written here from their grammars.

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// kPuzzle with the entry 5 in r1c1, and the marks 1 and 5 in r1c3.
Position played() {
  Position game{grid_of(kPuzzle), Grid{5}};
  game.marks[2] = DigitSet::of(1) | DigitSet::of(5);
  return game;
}

void check_is_played(const std::string& text) {
  const Batch batch = read_all(text);
  INFO(text, "\n", messages(batch.diagnostics));
  CHECK(batch.grids.size() == 1);
  CHECK(batch.diagnostics.empty());
  CHECK(batch.full_records == std::vector<FullRecord>{{0, played()}});
}

/// The codes of all that is said, and then how many grids are read.
std::string codes_of(const std::string& text, Take take = Take::puzzle) {
  const Batch batch = read_all(text, take);
  std::string codes;
  for (const Diagnostic& each : batch.diagnostics) codes += std::string(name_of(each.code)) + " ";
  return codes + std::to_string(batch.grids.size());
}

std::string f_puzzles(const std::string& more) {
  Table cells = table_of(grid_of(kPuzzle));
  for (auto& row : cells) {
    for (auto& cell : row) cell = cell.empty() ? "{}" : R"({"value":)" + cell + R"(,"given":true})";
  }
  cells[0][0] = R"({"value":5})";
  cells[0][2] = R"({"centerPencilMarks":[1],"cornerPencilMarks":[5]})";
  const Layout rows{.name = "",
                    .row_open = "[",
                    .between_cells = ",",
                    .row_close = "]",
                    .between_rows = ",",
                    .close = ""};
  return R"({"size":9,"grid":[)" + write(rows, {cells}) + R"(],"solution":)" +
         as("flat array", kSolution) + more + "}";
}

}  // namespace

TEST_CASE("f-puzzles has an object for each cell, and perhaps other rules") {
  check_is_played(f_puzzles(""));
  check_is_played(
      f_puzzles(R"(,"antiknight":false,"arrow":[],"text":[{"cells":["R1C1"],"value":"5"}])"));
  CHECK(outcome(f_puzzles(""), Take::solution) == kSolution);
  CHECK(codes_of("[" + f_puzzles("") + "," + f_puzzles("") + "]") == "2");
  CHECK(codes_of(f_puzzles(R"(,"diagonal+":true)")) == "other-rules 0");
  CHECK(codes_of(f_puzzles(R"(,"killercage":[{"cells":["R1C1"],"value":"5"}])")) ==
        "other-rules 0");
  CHECK(codes_of(replaced(f_puzzles(""), R"({"value":5})", R"({"region":3})")) == "other-rules 0");
  CHECK(codes_of(replaced(f_puzzles(""), R"({"value":5},)", "")) == "row-length 0");
  CHECK(codes_of(replaced(f_puzzles(""), R"({"value":5})", R"({"value":10})")) == "bad-cell 0");
  CHECK(codes_of(kPuzzle + "\nhttps://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5g\n") ==
        "passed-over 1");
}

TEST_CASE("GNOME Sudoku saves only the cells that hold something") {
  std::string cells;
  const Position game = played();
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (game.digits()[cell] == kBlank && cell != 2) continue;
    cells += ",\n{\n\"position\" : [\n" + std::to_string(cell / 9) + ",\n" +
             std::to_string(cell % 9) + "\n],\n\"value\" : " + std::to_string(game.digits()[cell]) +
             ",\n\"fixed\" : " + (game.givens[cell] ? "true" : "false") + ",\n\"earmarks\" : [" +
             (cell == 2 ? "\n1,\n5\n" : "") + "]\n}";
  }
  check_is_played("{\n\"time_elapsed\" : 3.5,\n\"cells\" : [" + cells.substr(1) + "\n]\n}\n");
  CHECK(codes_of("{\"cells\":[" + cells.substr(1) + cells + "]}") == "bad-format 0");
  CHECK(outcome(R"({"puzzle":")" + kOther + R"(","moves":[)" + cells.substr(1) + "]}") == kOther);
}

TEST_CASE("GNOME Sudoku's code begins as a comment does") {
  std::array<int, 10> counts{};
  std::string places;
  for (std::size_t digit = 0; digit < 9; ++digit) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (grid_of(kPuzzle)[cell] != digit + 1) continue;
      places += static_cast<char>('!' + cell / 9 + cell % 9 * 9);
      ++counts[digit];
    }
  }
  std::string code = "#";
  for (std::size_t at = 0; at < 10; at += 2)
    code += static_cast<char>('!' + counts[at] + 9 * counts[at + 1]);
  CHECK(outcome(kOther + "\n" + code + places + "\n") == kOther + "\n" + kPuzzle);
  CHECK(codes_of(code + places.substr(1)) == "bad-format 0");
  CHECK(outcome("########################\n#HARD-PUZZLES-OF-THE-YEAR\n" + kOther) == kOther);
}

TEST_CASE("a code of sudoku.coach is inflated, and its checksum holds") {
  const std::string code =
      "SCv7_32_f3dcr3qb1b1j0324tuh7a373nuemquk3jgg60oo4465i9rd2klrqu6mijqg8mfhd8o9261htl2mlohlu"
      "avl76hsddtqris73fmhpso11cg9kqti7he4282u0r4a6805kgo8gju0gadt1nh7247rgi6hpf0s5301qn9n7bv86"
      "f3u9gcr0l3pjoj2bs4pertfo8h0lj9vgnt2su5oicta1j";
  check_is_played(code);
  check_is_played("https://sudoku.coach/en/play/" + code + "\n");
  for (std::size_t at = 8; at + 1 < code.size(); ++at) {
    std::string slipped = code;
    slipped[at] = code[at] == '7' ? '8' : '7';
    const Batch batch = read_all(slipped);
    CHECK((batch.grids.empty() || batch.full_records == read_all(code).full_records));
    CHECK(codes_of(code.substr(0, std::max<std::size_t>(at - 1, 30))) == "bad-format 0");
  }
  CHECK(
      codes_of(
          "SCv7_32_f3damlia5v54o2eelh55bcliqh8kljpc9f6n7jmf5cn2iimcpgliillihan5cal95g0ckah5sqam8un7"
          "cmj6f518qn3dc0g09gr194f") == "other-rules 0");
}

TEST_CASE("KSudoku goes column by column, and keeps the moves") {
  std::string values;
  for (std::size_t index = 0; index < 81; ++index) {
    const char cell = kPuzzle[index % 9 * 9 + index / 9];
    values += cell == '.' ? '_' : static_cast<char>(cell - '0' + 'a');
  }
  const std::string game =
      "<ksudoku>\n<game>\n<puzzle>\n<graph order=\"9\" type=\"sudoku\" "
      "specific-type=\"Plain\"/>\n<values>" +
      values +
      "</values>\n</puzzle>\n<history>\n<simple-event index=\"0\" value=\"4\"/>\n<simple-event "
      "value=\"5\" index=\"0\"/>\n"
      "<simple-event index=\"18\" markers=\"100010000\"/>\n</history>\n</game>\n</ksudoku>\n";
  check_is_played(game);
  check_is_played(replaced(game, "\n", ""));
  CHECK(codes_of(replaced(game, "Plain", "XSudoku")) == "other-rules 0");
}

TEST_CASE("Open Sudoku's third export has cells_data, with its last fields in either order") {
  const Position game = played();
  for (const std::string fields : {"|0|2|E|", "|0|E|0|"}) {
    std::string data;
    for (Cell cell = 0; cell < kCells; ++cell) {
      data += std::to_string(game.digits()[cell]) + "|" + std::to_string(game.marks[cell].bits()) +
              replaced(fields, "E", game.givens[cell] ? "0" : "1");
    }
    for (const std::string& givens : {std::string(), " original_values=\"" + kPuzzle + "\""}) {
      check_is_played("<opensudoku2 version=\"3\"><game time=\"0\"" + givens +
                      " cells_data=\"version: 5&#10;" + data + "\" command_stack=\"" + data +
                      "\" /></opensudoku2>");
    }
  }
}

TEST_CASE("HoDoKu's board is known by its entries, which are the puzzle if nothing else is") {
  CHECK(read_all("+5" + kPuzzle.substr(1)).full_records.at(0).position.entries == Grid{5});
  CHECK(outcome("+5" + kPuzzle.substr(1) + ":113 516") == kPuzzle);
  CHECK(outcome(":0000:x:+5" + std::string(80, '.') + ":::") == "5" + std::string(80, '.'));
}

TEST_CASE("a grid of candidates may show a step") {
  const std::string marks = replaced(as("ASCII borders", kPuzzle), ".", "259");
  const Batch plain = read_all(marks);
  for (const char* cell : {"*259", "#259", "@2-59", "A-2-5-9", "-259"}) {
    CHECK(read_all(replaced(marks, "259", cell)).full_records == plain.full_records);
  }
  for (const char* sign : {"*", "#", "-", "B"}) {
    for (const std::string digit : {"1", "7"}) {
      CHECK(read_all(replaced(marks, " " + digit, " " + (sign + digit))).full_records ==
            plain.full_records);
    }
  }
}

TEST_CASE("a rounded number is named wherever it stands") {
  const std::string zeros = replaced(kPuzzle, ".", "0");
  for (const std::string number :
       {"7.120000060005E+078", "5.31864E+80", "8E+080", "5.318649272943578E80",
        "5.318649272943578168e+80", "\"5,31864927294358E+080\""}) {
    INFO(number);
    for (const char* heading : {"", "grid\n"}) {
      for (const Take take : {Take::puzzle, Take::solution}) {
        CHECK(codes_of(heading + number + "\n" + kOther + "\n" + number + "\n", take) ==
              "rounded-number rounded-number 1");
      }
    }
    for (const std::string record :
         {"P,S\n", "1;P;S;2.5\n", "puzzle,solution\nP,S\n", "id\tanswer\tquiz\n1\tS\tP\n",
          "{\"puzzle\":P,\"solution\":S}"}) {
      INFO(record);
      const auto with = [&](const std::string& puzzle, const std::string& solution) {
        return replaced(replaced(record, "P", puzzle), "S", solution);
      };
      CHECK(outcome(with(zeros, number)) == kPuzzle);
      CHECK(codes_of(with(zeros, number), Take::solution) == "rounded-number 0");
      CHECK(codes_of(with(number, kSolution)) == "rounded-number 0");
      CHECK(codes_of(with(number, number)) == "rounded-number 0");
      CHECK(codes_of(with(number, number), Take::solution) == "rounded-number 0");
    }
  }
  CHECK(codes_of("id,puzzle\n1," + zeros.substr(0, 15) + std::string(66, '0')) ==
        "rounded-number 0");
}

TEST_CASE("a spreadsheet may have a spare row and column between its boxes") {
  Layout sheet{
      .name = "", .between_cells = ",", .between_boxes = ",,", .between_bands = "\n,,,,,,,,,,\n"};
  std::string narrow = kPuzzle;
  for (std::size_t row = 0; row < 81; row += 9) narrow[row] = narrow[row + 8] = '.';
  for (const char* blank : {"", "0"}) {
    sheet.blank = blank;
    for (const std::string& puzzle : {kPuzzle, narrow}) {
      const std::string text = write(sheet, {table_of(grid_of(puzzle))});
      const std::string spare = ",,,,,,,,,,\n,,,,,,,,,,\n";
      CHECK(outcome(text) == puzzle);
      CHECK(outcome(spare + text + spare + text) == puzzle + "\n" + puzzle);
    }
  }
}

TEST_CASE("a grid in comments gets a warning, in any layout") {
  for (const char* layout : {"course", "compact", "ASCII borders", "JSON", "spaced line"}) {
    for (const std::string sign : {"# ", "// ", "% "}) {
      const std::string comments = sign + replaced(as(layout, kPuzzle), "\n", "\n" + sign) + "\n";
      INFO(comments);
      CHECK(codes_of(comments + kOther + "\n" + comments) == "passed-over passed-over 1");
    }
  }
}

TEST_CASE("a grid in a form that is not read gets a warning") {
  const Layout html{.name = "",
                    .row_open = "<tr>\n<td>",
                    .between_cells = "</td>\n<td>",
                    .row_close = "</td></tr>",
                    .blank = ""};
  const Layout latex{
      .name = "", .row_open = "\\setrow {", .between_cells = "}{", .row_close = "}", .blank = " "};
  const Layout objects{.name = "",
                       .open = "[",
                       .row_open = "{\"v\":",
                       .between_cells = "},{\"v\":",
                       .row_close = "}",
                       .between_rows = ",",
                       .close = "]\n"};
  const Layout keyed{.name = "",
                     .open = "{",
                     .row_open = "\"{R}1\":",
                     .between_cells = ",\"A2\":",
                     .between_rows = ",",
                     .close = "}\n"};
  for (const Layout& layout : {html, latex, objects, keyed}) {
    const std::string text = write(layout, {table_of(grid_of(kPuzzle))});
    INFO(text);
    CHECK(codes_of(kOther + "\n" + text + kOther) == "passed-over 2");
  }
  CHECK(codes_of(R"({"puzzle":")" + kPuzzle + R"(","cages":[{"sum":3,"cells":[0,1]}]})") ==
        "other-rules 0");
}

TEST_CASE("a remark may follow a row") {
  const std::string rows = as("compact", kPuzzle);
  CHECK(outcome(rows.substr(0, rows.size() - 1) + " [solved]\n") == kPuzzle);
  CHECK(outcome(replaced(rows.substr(0, rows.size() - 1), "0", ".") + " thanks\n") == kPuzzle);
}
