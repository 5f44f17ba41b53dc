#include <doctest/doctest.h>

#include "examples.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// Each grid's source in a line: a row after its heading and `>`.
std::string sources_in(const std::string& text) {
  const Batch batch = read_all(text, Take::puzzle, Keep::sources);
  REQUIRE(batch.sources.size() == batch.grids.size());
  Reader reader(Take::puzzle, Keep::sources);
  Batch cut;
  for (std::size_t at = 0; at < text.size(); at += 7) reader.feed(text.substr(at, 7), cut);
  reader.finish(cut);
  CHECK(cut == batch);
  cut.sources.clear();
  CHECK(cut == read_all(text));
  std::string joined;
  for (const Source& source : batch.sources) {
    if (source.kind == Source::Kind::none) joined += "none";
    if (source.kind == Source::Kind::inseparable) joined += "inseparable";
    if (source.kind == Source::Kind::row) joined += source.heading + ">";
    joined += source.text + "\n";
  }
  return joined;
}

}  // namespace

TEST_CASE("a row is kept as it was written, under its own heading") {
  const std::string first = "1," + kPuzzle + ",\"难, \"\"very\"\"\"";
  const std::string second = kOther + ",," + "x";
  CHECK(sources_in("id,puzzle,note\r\n" + first + "\r\nquizzes,solutions,by\n" + second) ==
        "id,puzzle,note>" + first + "\nquizzes,solutions,by>" + second + "\n");
}

TEST_CASE("a row gets commas for its delimiter, and a heading if it had none") {
  CHECK(sources_in("puzzle;rating\n" + kPuzzle + ";1,5\n") ==
        "puzzle,rating>" + kPuzzle + ",\"1,5\"\n");
  CHECK(sources_in("7\t" + kPuzzle + "\t" + kSolution + "\n") ==
        "column1,puzzle,column3>7," + kPuzzle + "," + kSolution + "\n");
}

TEST_CASE("a row may have several lines, brackets, or a column for each cell") {
  std::string rows;
  std::string heading = "id";
  std::string cells = "4";
  for (std::size_t cell = 0; cell < 81; ++cell) {
    rows += kPuzzle.substr(cell, 1) + (cell % 9 == 8 ? "\n" : "");
    heading += ",c" + std::to_string(cell);
    cells += "," + kPuzzle.substr(cell, 1);
  }
  for (const std::string& row : {"1,\"" + rows + "\",easy", "1," + kPuzzle + ",\"two\n\nlines\"",
                                 "1,\"[" + cells.substr(2) + "]\",easy"}) {
    CHECK(sources_in("id,puzzle,note\n" + row + "\n2," + kOther + ",\n") ==
          "id,puzzle,note>" + row + "\nid,puzzle,note>2," + kOther + ",\n");
  }
  CHECK(sources_in(heading + "\n" + cells + "\n") == heading + ">" + cells + "\n");
}

TEST_CASE("an object becomes one line of JSON, wherever it stood") {
  const auto pretty = [](const std::string& line) {
    return "{\n  \"by\": \"李 \\\"}\",\n  \"game\": {\"puzzle\": \"" + line +
           "\"},\n  \"tags\": [ -1.5e3, null ]\n}";
  };
  const auto tight = [](const std::string& line) {
    return R"({"by":"李 \"}","game":{"puzzle":")" + line + "\"},\"tags\":[-1.5e3,null]}\n";
  };
  const std::string expected = tight(kPuzzle) + tight(kOther);
  CHECK(sources_in(expected) == expected);
  CHECK(sources_in("[" + pretty(kPuzzle) + ", " + pretty(kOther) + "]") == expected);
  CHECK(sources_in("{\"data\": [" + pretty(kPuzzle) + ",\n" + pretty(kOther) + "]}") == expected);
  CHECK(sources_in("{\"a\": " + pretty(kPuzzle) + ", \"b\": " + pretty(kOther) + "}") == expected);
}

TEST_CASE("a record that cannot stand for one puzzle says so") {
  CHECK(sources_in("puzzle1,puzzle2\n" + kPuzzle + "," + kOther) == "inseparable\ninseparable\n");
  CHECK(sources_in("{\"a\":\"" + kPuzzle + "\",\"b\":\"" + kOther + "\"}") ==
        "inseparable\ninseparable\n");
  CHECK(sources_in("{'puzzle': '" + kPuzzle + "', 'hard': True}") == "inseparable\n");
  CHECK(sources_in("puzzle\n" + kPuzzle + "\n" + kOther + "\n" + kPuzzle + " 7.2\n") ==
        "none\nnone\nnone\n");
}

TEST_CASE("a source is UTF-8, and tells of the input's byte order mark") {
  std::string wide = "\xFF\xFE";
  for (const char byte : "puzzle\tid\r\n" + kPuzzle + "\t7\r\n") wide += {byte, '\0'};
  CHECK(read_all(wide, Take::puzzle, Keep::sources).sources ==
        std::vector<Source>{{Source::Kind::row, kPuzzle + ",7", "puzzle,id", true}});
}
