#include <doctest/doctest.h>

#include <set>

#include "examples.hpp"
#include "read/limits.hpp"
#include "text/diagnostic.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string with(std::string text, std::size_t at, std::string_view cell) {
  return text.replace(at, 1, cell);
}

DiagnosticCode fatal_code(std::string_view text) {
  Reader reader;
  Batch batch;
  reader.feed(text, batch);
  REQUIRE(reader.failed());
  reader.feed("\n" + kPuzzle + "\n", batch);
  reader.finish(batch);
  CHECK(batch.grids.empty());
  REQUIRE(batch.diagnostics.size() == 1);
  CHECK(is_fatal(batch.diagnostics[0].code));
  return batch.diagnostics[0].code;
}

const std::string kExpectedDigit = ", expected a digit from 1 to 9 or a blank";

}  // namespace

TEST_CASE("a refusal names the place and the cause") {
  const std::string course = as("course", kPuzzle);
  CHECK(outcome(kPuzzle.substr(1)) == "1:1: puzzle 1 has 80 cells, expected 81");
  CHECK(outcome("7, " + kPuzzle + "0") == "1:4: puzzle 1 has 82 cells, expected 81");
  CHECK(outcome(with(kPuzzle, 10, "o")) == "1:11: puzzle 1 has \"o\" in r2c2" + kExpectedDigit);
  CHECK(outcome(with(kPuzzle, 40, " ")) == "1:41: puzzle 1 has \" \" in r5c5" + kExpectedDigit);
  CHECK(outcome(with(course, 22, "12")) == "2:5: puzzle 1 has \"12\" in r2c3" + kExpectedDigit);
  CHECK(outcome(with(course, 0, "n/a")) == "1:1: puzzle 1 has \"n/a\" in r1c1" + kExpectedDigit);
  CHECK(outcome(with(course, 22, "-1")) == "2:5: puzzle 1 has \"-1\" in r2c3" + kExpectedDigit);
  CHECK(outcome(with(course, 22, "")) == "2:1: row 2 of puzzle 1 has 8 cells, expected 9");
  CHECK(outcome(replaced(course, "3 8 6 0 7 0 0 0 1", "3 8")) ==
        "4:1: row 4 of puzzle 1 has 2 cells, expected 9");
  CHECK(outcome(replaced(as("ASCII borders", kPuzzle), "2 9 4 | 3", "2 9 | 4 3")) ==
        "3:3: row 2 of puzzle 1 is not divided into three groups of three cells");
  CHECK(outcome(replaced(course, " ", ",").substr(0, 36)) ==
        "1:1: puzzle 1 has 2 rows, expected 9");
}

TEST_CASE("columns count characters, and quotes are safe to print") {
  CHECK(outcome("题目：" + with(kPuzzle, 2, "七")) ==
        "1:6: puzzle 1 has \"七\" in r1c3" + kExpectedDigit);
  CHECK(outcome(with(kPuzzle, 2, "\x1B")) ==
        "1:3: puzzle 1 has \"\\x1B\" in r1c3" + kExpectedDigit);
  CHECK(outcome(with(kPuzzle, 2, "\xE2\x80\xAE")) ==
        "1:3: puzzle 1 has \"\\u202E\" in r1c3" + kExpectedDigit);
  CHECK(outcome(with(kPuzzle, 2, "\xFF")) ==
        "1:3: puzzle 1 has bytes that cannot be decoded; save the file as UTF-8");
  CHECK(outcome(with(as("course", kPuzzle), 22, repeated("ab", 99))) ==
        "2:5: puzzle 1 has \"abababababababab...\" in r2c3" + kExpectedDigit);
}

TEST_CASE("a faulty record keeps its number, and the others are read") {
  const Batch batch = read_all(as("course", kPuzzle) + "\n" +
                               without_last_line(as("course", kPuzzle)) + "\n" + kOther + "\n");
  CHECK(batch.numbers == std::vector<std::uint64_t>{1, 3});
  CHECK(batch.lines == std::vector<std::uint64_t>{1, 20});
  CHECK(messages(batch.diagnostics) == "11:1: puzzle 2 has 8 rows, expected 9");
}

TEST_CASE("a line that is no row never makes eight rows whole") {
  const std::pair<const char*, const char*> kCases[] = {
      {"1 2 3 4 5 6 7 8 9", "course"}, {"123456789", "course"},       {"100000023", "SadMan"},
      {"2024-1-15", "compact"},        {"Seed 123456789", "compact"}, {"---------", "compact"},
      {"_________", "SadMan"},         {",,,,,,,,", "course"},        {"530070000\n", "compact"},
      {"- - - - - - - - -", "course"}};
  for (const auto& each : kCases) {
    const std::string rows =
        replaced(without_last_line(as(each.second, kPuzzle)), "[Puzzle]\n", "");
    INFO(std::string(each.first));
    CHECK(outcome(each.first + ("\n" + rows)).ends_with("puzzle 1 has 8 rows, expected 9"));
  }
}

TEST_CASE("81 cells are not enough when the rows are not nine of nine") {
  for (const char* layout :
       {"course", "JSON", "C, flat", "MATLAB", "slashes", "array in a field"}) {
    Table table = table_of(grid_of(kPuzzle));
    table[1].insert(table[1].begin(), table[0].back());
    table[0].pop_back();
    INFO(std::string(layout));
    CHECK(read_all(write(layout_named(layout), {table})).grids.empty());
  }
}

TEST_CASE("a grid of 8 rows does not borrow from one of 10") {
  for (const char* layout :
       {"course", "bands apart", "double spaced", "titled", "ASCII borders", "JSON", "commas"}) {
    Table first = table_of(grid_of(kPuzzle));
    Table second = table_of(grid_of(kOther));
    second.insert(second.begin(), first.back());
    first.pop_back();
    INFO(std::string(layout));
    CHECK(read_all(write(layout_named(layout), {first, second})).grids.empty());
  }
}

TEST_CASE("grids with nothing between them are refused together when a row is missing") {
  CHECK(outcome(without_last_line(as("course", kPuzzle)) + as("course", kOther) +
                as("course", kOther))
            .starts_with("1:1: puzzle 1 is in a run of 26 rows that do not divide into grids"));
}

TEST_CASE("nine short rows are not passed over") {
  CHECK(outcome(repeated("0030206\n", 9) + kPuzzle) ==
        kPuzzle + "\n1:1: row 1 of puzzle 1 has 7 cells, expected 9");
}

TEST_CASE("a file that is cut short says so") {
  CHECK(outcome(as("course", kPuzzle) + "\n6 7 0 0") ==
        kPuzzle + "\n11:1: puzzle 2 has 1 row, expected 9");
  CHECK(outcome(kPuzzle + "\n" + kOther.substr(0, 12)) ==
        kPuzzle + "\n2:1: puzzle 2 has 12 cells, expected 81");
  CHECK(outcome("[\"" + kPuzzle + "\",") ==
        kPuzzle + "\n1:1: this bracket is never closed; the input may be cut short");
}

TEST_CASE("the solution is never taken for a damaged puzzle") {
  CHECK(outcome(kPuzzle.substr(0, 20) + "," + kSolution) ==
        "1:1: puzzle 1 has 20 cells, expected 81");
  CHECK(outcome("id,solution,puzzle\n1," + kSolution) == "2:84: puzzle 1 has 0 cells, expected 81");
  CHECK(outcome("puzzle,solution\n," + kSolution) == "2:1: puzzle 1 has 0 cells, expected 81");
  CHECK(outcome(R"({"puzzle":"123","solution":")" + kSolution + "\"}") ==
        "1:12: puzzle 1 has 3 cells, expected 81");
}

TEST_CASE("a file with no puzzle is refused as a whole") {
  for (const std::string& text :
       {std::string(), std::string("\n\n"), std::string("\xFF\xFE"),
        std::string("5 puzzles, 2024-01-31\n"), repeated("-", 81), repeated(",,,,,,,,\n", 9),
        std::string("[1, 2, 3, 4, 5, 6, 7, 8, 9]")}) {
    INFO(text);
    CHECK(outcome(text).starts_with("0:0: no puzzle found"));
  }
}

TEST_CASE("binary input and input past a limit stop the reader at once") {
  CHECK(fatal_code(std::string_view("PK\3\4\24\0\0\0\n", 9)) == DiagnosticCode::binary_input);
  CHECK(fatal_code(std::string(reading::kMaxRecordBytes + 1, '\0')) ==
        DiagnosticCode::binary_input);
  CHECK(fatal_code(std::string(reading::kMaxRecordBytes + 1, '5')) ==
        DiagnosticCode::record_too_long);
  CHECK(fatal_code(repeated("[", reading::kMaxNesting + 1) + "\n") ==
        DiagnosticCode::nested_too_deep);
}

TEST_CASE("input at a limit is read") {
  CHECK(outcome(kPuzzle + std::string(reading::kMaxRecordBytes - kCells, ' ') + "\n") == kPuzzle);
  CHECK(outcome(repeated("[", reading::kMaxNesting) + '"' + kPuzzle + '"' +
                repeated("]", reading::kMaxNesting)) == kPuzzle);
}

TEST_CASE("one line of JSON may hold more than a record's limit") {
  const std::string record = R"({"puzzle":")" + kPuzzle + R"(","solution":")" + kSolution + "\"},";
  const std::string text = "[" + repeated(record, 12000) + R"({"puzzle":"1"}])";
  const Batch batch = read_all(text);
  CHECK(batch.grids == std::vector(12000, grid_of(kPuzzle)));
  CHECK(messages(batch.diagnostics) ==
        "1:" + std::to_string(text.size() - 3) + ": puzzle 12001 has 1 cell, expected 81");
  Random random(1);
  CHECK(read_in_chunks(text, random, 100000) == batch);
}

TEST_CASE("every code has its own name, and a whole sentence in both languages") {
  std::set<std::string> texts;
  for (int code = 0; code < kDiagnosticCodes; ++code) {
    const Diagnostic diagnostic{
        static_cast<DiagnosticCode>(code), Severity::error, 1, 1, 8, {2, 3, 4}, "?"};
    CHECK_FALSE(name_of(diagnostic.code).empty());
    texts.emplace(name_of(diagnostic.code));
    for (const Language language : {Language::english, Language::chinese}) {
      CHECK(describe(diagnostic, language).find('{') == std::string::npos);
      texts.insert(describe(diagnostic, language));
    }
  }
  CHECK(texts.size() == 3 * kDiagnosticCodes);
  const Diagnostic rows{DiagnosticCode::row_count, Severity::error, 71, 1, 8, {8}};
  CHECK(name_of(rows.code) == "row-count");
  CHECK(describe(rows, Language::chinese) == "第 8 题有 8 行，应为 9 行");
}

TEST_CASE("the cap counts each code by itself") {
  DiagnosticCap cap(2);
  const Diagnostic rows{DiagnosticCode::row_count};
  CHECK((cap.admit(rows) && cap.admit(rows)));
  CHECK_FALSE((cap.admit(rows) || cap.admit(rows)));
  CHECK(cap.admit({DiagnosticCode::bad_cell}));
  CHECK(cap.describe_hidden(Language::english) == "2 more messages like these are not shown");
}

TEST_CASE("an empty row after one band alone is no spacer") {
  std::string rows = replaced(replaced(as("course", kPuzzle), " ", ","), "0", "");
  const auto after_row = [&rows](int row) {
    std::size_t at = 0;
    while (row-- > 0) at = rows.find('\n', at) + 1;
    return at;
  };
  CHECK(read_all(rows.insert(after_row(6), ",,,,,,,,\n")).grids.empty());
  CHECK(read_all(rows.insert(after_row(3), ",,,,,,,,\n")).grids == read_all(kPuzzle).grids);
}
