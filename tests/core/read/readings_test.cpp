#include <doctest/doctest.h>

#include "examples.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char each : ascii) {
    bytes += big_endian ? std::string{'\0', each} : std::string{each, '\0'};
  }
  return bytes;
}

/// Each blank becomes three candidates.
std::string pencil_marks(const std::string& puzzle) {
  return replaced(as("ASCII borders", puzzle), ".", "259");
}

/// The outcome without the warnings for text that is passed over.
std::string read(const std::string& text) {
  Batch batch = read_all(text);
  std::erase_if(batch.diagnostics,
                [](const Diagnostic& each) { return each.code == DiagnosticCode::passed_over; });
  std::string joined = messages(batch.diagnostics);
  for (const Grid& grid : batch.grids) joined += (joined.empty() ? "" : "\n") + to_line(grid);
  return joined;
}

const std::string kBoth = kPuzzle + "\n" + kOther;

}  // namespace

TEST_CASE("encodings") {
  const std::string course = as("course", kPuzzle);
  Random random(1);
  for (const std::string& text :
       {"\xEF\xBB\xBF" + course, "\xFF\xFE" + utf16(course, false),
        "\xFE\xFF" + utf16(course, true), replaced(course, " ", "\u00A0"),
        replaced(course, " ", "\u3000"), replaced(course, "7", "７"),
        replaced(course, "0", "\x1B[2m0\x1B[0m"), replaced(course, "\n", "\r\r\n"),
        replaced(kPuzzle, "...", "…"), replaced(kPuzzle, "9", "9\u200B"), course + "\x1A"}) {
    INFO(text);
    CHECK(outcome(text) == kPuzzle);
    CHECK(read_in_chunks(text, random, 1) == read_all(text));
  }
}

TEST_CASE("every sign for a blank") {
  for (const char* sign : {"0", ".", "_", "-", "*", "x", "X", "?", "$", "·", "□"}) {
    INFO(std::string(sign));
    CHECK(outcome(replaced(kPuzzle, ".", sign)) == kPuzzle);
    CHECK(outcome(replaced(as("course", kPuzzle), "0", sign)) == kPuzzle);
    CHECK(outcome(replaced(as("compact", kPuzzle), "0", sign)) == kPuzzle);
  }
}

TEST_CASE("grids that break the rules, are empty or begin like labels are read as they are") {
  for (const std::string& puzzle :
       {std::string(kCells, '.'), std::string(kCells, '5'), "123456789" + std::string(72, '.'),
        ".12345678" + std::string(72, '.'), "1234567891" + std::string(71, '.'),
        std::string(72, '.') + "123456789"}) {
    for (const char* layout :
         {"course", "compact", "line", "ASCII borders", "letter labels", "JSON"}) {
      INFO(as(layout, puzzle));
      CHECK(outcome(as(layout, puzzle)) == puzzle);
    }
  }
}

TEST_CASE("column labels that are written like a row") {
  CHECK(outcome("1 2 3 4 5 6 7 8 9\n" + as("course", kPuzzle)) == kPuzzle);
  CHECK(outcome("0,1,2,3,4,5,6,7,8\n" + as("commas", kPuzzle)) == kPuzzle);
  const std::string sparse = std::string(80, '.') + "1";
  CHECK(outcome("1 2 3 4 5 6 7 8 9\n" + as("course", sparse)) ==
        sparse + "\n1:1: this line is taken as column labels, not as a row of puzzle 1");
}

TEST_CASE("spreadsheets") {
  const std::string sheet = as("commas", kPuzzle);
  CHECK(outcome(",,,,,,,,\n,,,,,,,,\n" + sheet + ",,,,,,,,\n,,,,,,,,\n" + as("commas", kOther)) ==
        kBoth);
  CHECK(outcome(replaced(sheet, "\n", ",,,\n")) == kPuzzle);
  const std::string labelled =
      replaced(as("labelled sheet", kPuzzle), "A,B,C,D,E,F,G,H,I", "1,2,3,4,5,6,7,8,9");
  CHECK(outcome("Report,,,,,,,,,\n,,,,,,,,,\n" + labelled + ",,,,,,,,,\n") == kPuzzle);
  CHECK(outcome(replaced(sheet, "\n2,9", "\n\n2,9")) == kPuzzle);
  const std::string ends_empty = kPuzzle.substr(0, 72) + ".........";
  CHECK(outcome("1,2,3,4,5,6,7,8,9\n" + as("commas", ends_empty)) == ends_empty);
  CHECK(outcome(replaced(sheet, "7", "7E+00")) == kPuzzle);
  const std::string decimals = "..3.2.6.." + kPuzzle.substr(9);
  std::string text = as("commas", decimals);
  for (char digit = '1'; digit <= '9'; ++digit) {
    text = replaced(text, {&digit, 1}, std::string{digit} + ".0");
  }
  CHECK(outcome(text) == decimals);
}

TEST_CASE("numbers in the text around the grids are not puzzles") {
  for (const char* text :
       {"9 9", "1000000", "13800138000", "v1.2.3", "0.123 0.456 0.789", "2024-01-15 12:30:45",
        "Case #1:", "--- 2 ---", "Naked Pair: 1,7 in r1c23 => r1c4<>1",
        "550e8400-e29b-41d4-a716-446655440000", "Contents .............................. 12",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        R"({"cells": [4, 1, 2, 3, 5, 8, 7, 7, 0]})"}) {
    INFO(std::string(text));
    const std::string line = text + std::string("\n");
    CHECK(read(line + as("course", kPuzzle) + line + as("course", kOther) + line) == kBoth);
    CHECK(read(line + kPuzzle + "\n" + line + kOther + "\n" + line) == kBoth);
  }
}

TEST_CASE("a long id beside a puzzle is not a damaged one") {
  CHECK(outcome(R"({"id":"123456789012345678901234567890","grid":")" + kPuzzle + "\"}") == kPuzzle);
  CHECK(outcome("123456789012345678901234567890," + kPuzzle) == kPuzzle);
}

TEST_CASE("a puzzle in a comment is not read") {
  CHECK(read("#" + kOther + "\n// " + kOther + "\n" + kPuzzle + " # was " + kOther) == kPuzzle);
}

TEST_CASE("pencil marks") {
  const std::string note = " is a pencil-mark grid; its single digits are taken as the givens";
  CHECK(outcome(pencil_marks(kPuzzle)) == kPuzzle + "\n2:3: puzzle 1" + note);
  CHECK(outcome(kPuzzle + "\n" + pencil_marks("5" + kPuzzle.substr(1))) == kPuzzle);
  CHECK(outcome(kPuzzle + "\n" + replaced(pencil_marks(kPuzzle), "259", "123456789")) == kPuzzle);
  CHECK(outcome(replaced(pencil_marks(std::string(kCells, '.')), "259", "123456789"))
            .starts_with(std::string(kCells, '.')));
  CHECK(outcome(kPuzzle + "\n" + pencil_marks(kOther)) == kBoth + "\n3:3: puzzle 2" + note);
}

TEST_CASE("a solution by itself is a puzzle, unless it is named as the last one's solution") {
  const std::string note = ":1: this full grid looks like a solution, but it is read as puzzle 2";
  CHECK(outcome(kPuzzle + "\n" + kSolution + "\n") == kPuzzle + "\n" + kSolution + "\n2" + note);
  CHECK(outcome(kOther + "\nSolution:\n" + kSolution) == kOther + "\n" + kSolution + "\n3" + note);
  CHECK(read_all(as("JSON", kPuzzle) + "Solution\n" + as("JSON", kSolution)).grids.size() == 1);
  CHECK(outcome(as("bands apart", kOther) + as("flat array", kSolution)) ==
        kOther + "\n" + kSolution);
  for (const char* title : {"Solution:\n", "# solved\n", "答案\n", "answer = "}) {
    INFO(std::string(title));
    CHECK(outcome(kPuzzle + "\n" + title + kSolution)
              .ends_with("this grid is puzzle 1 filled in, so it is not read as another puzzle"));
  }
}

TEST_CASE("the puzzle or the solution is taken from a record that has both") {
  for (const std::string& text :
       {kPuzzle + "," + kSolution, kSolution + "\t" + kPuzzle,
        "quiz,answer\n" + replaced(as("spaced line", kPuzzle), "\n", ",") + kSolution,
        "quiz;answer\n" + kPuzzle + ";" + kSolution,
        "answer,note,quiz\n" + kSolution + ",\"a \"\"note\"\"\non three,\nlines\"," + kPuzzle,
        R"({"puzzle":")" + kPuzzle + R"(","solution":")" + kSolution + "\"}",
        "{\"solved\": " + as("JSON", kSolution) + ", \"board\": " + as("flat array", kPuzzle) + "}",
        replaced(as("spaced line", kPuzzle), "\n", " ") + as("spaced line", kSolution)}) {
    INFO(text);
    CHECK(outcome(text) == kPuzzle);
    CHECK(outcome(text, Take::solution) == kSolution);
  }
  CHECK(outcome(R"({"puzzle":")" + kPuzzle + R"(","solution":null})", Take::solution) == kPuzzle);
}

TEST_CASE("a title with a comma is not held against the records") {
  CHECK(outcome("Puzzles, with no answers\n1," + kPuzzle) == kPuzzle);
}

TEST_CASE("a stray quote in a data set loses no puzzle") {
  CHECK(outcome("puzzle,solution\n" + kPuzzle + ",\"" + kSolution + "\n" + kOther + ",\n") ==
        kBoth);
}

TEST_CASE("several puzzles in one record are all read") {
  CHECK(outcome(kPuzzle + " " + kOther) == kBoth);
  CHECK(outcome(R"({"easy":")" + kPuzzle + R"(","hard":")" + kOther + "\"}") == kBoth);
  CHECK(outcome("[\"" + kPuzzle + "\",\"" + kPuzzle + "\"]") == kPuzzle + "\n" + kPuzzle);
}
