#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "examples.hpp"
#include "text/write/record_writer.hpp"
#include "variant/board/faults.hpp"
#include "variant/notation/line.hpp"
#include "variant/notation/solo.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

using AnyPuzzle = variant::Position;
using WrittenAs = sudoku::internal::Format;

/// Rows that are shifted copies of one another, with their digits renamed.
variant::Digits full_grid(int size, Random& random) {
  const int height = variant::usual_box_rows(size);
  variant::Digits names(size);
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  variant::Digits grid;
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    grid.push_back(names[(cell + row % height * (size / height) + row / height) % size]);
  }
  return grid;
}

AnyPuzzle plain_puzzle(int size, Random& random) {
  AnyPuzzle puzzle{{size}, full_grid(size, random)};
  std::vector<Cell> cells(puzzle.givens.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (const Cell cell : std::span(cells).first(cells.size() / 2)) puzzle.givens[cell] = kBlank;
  // Without two digits above 9, it is refused as a 9x9 with margins.
  const auto large = std::count_if(puzzle.givens.begin(), puzzle.givens.end(),
                                   [](Digit digit) { return digit > kSide; });
  return size > kSide && large < 2 ? plain_puzzle(size, random) : puzzle;
}

/// The reader does not ask whether it has a solution.
AnyPuzzle any_puzzle(Random& random) {
  const int size = variant::kSizes[random.below(variant::kSizes.size())];
  AnyPuzzle puzzle = plain_puzzle(size, random);
  variant::Rules& rules = puzzle.rules;
  if (random.below(8) == 0) std::fill(puzzle.givens.begin() + 2, puzzle.givens.end(), kBlank);
  if (random.below(2) == 0) return puzzle;
  rules.diagonal = random.below(2) == 0;
  rules.windoku = rules.box_rows == rules.box_columns() && random.below(3) == 0;
  if (random.below(4) == 0) rules.box_rows = rules.box_columns();
  for (Cell cell = 0, is_jigsaw = static_cast<int>(random.below(2));
       cell < rules.cells() && is_jigsaw != 0; ++cell) {
    rules.regions.push_back(static_cast<std::uint8_t>(cell / size));
  }
  if (size <= variant::kLargestKillerSize && random.below(2) == 0) {
    for (Cell cell = 0; cell < rules.cells(); cell += rules.cages.back().cells.size()) {
      const bool is_pair = cell % size < size - 1 && random.below(4) != 0;
      rules.cages.push_back({3 + static_cast<int>(random.below(size - 2)), {cell}});
      if (is_pair) rules.cages.back().cells.push_back(cell + 1);
    }
  }
  rules = tidied(rules);
  return puzzle;
}

std::vector<AnyPuzzle> puzzles_in(const Batch& batch) {
  std::vector<AnyPuzzle> all;
  for (std::size_t k = 0; k < batch.grids.size(); ++k) {
    const VariantRecord* const other = variant_at(batch, k);
    all.push_back(other != nullptr ? other->position
                                   : AnyPuzzle{{}, {batch.grids[k].begin(), batch.grids[k].end()}});
  }
  return all;
}

std::string written(const std::vector<AnyPuzzle>& puzzles, WrittenAs format, bool names_size) {
  RecordWriter out;
  out.start({}, {format}, true);
  for (const AnyPuzzle& puzzle : puzzles) {
    Grid grid{};
    std::copy_n(puzzle.givens.begin(), puzzle.rules.is_classic() ? kCells : 0, grid.begin());
    puzzle.rules.is_classic() ? out.puzzles({&grid, 1}) : out.grid({0, puzzle, names_size});
  }
  return std::string(out.text());
}

/// Each puzzle's line, and then the codes of the diagnostics.
std::string reading_of(std::string_view text, Assumed assumed = {}, Take take = Take::puzzle) {
  const Batch batch = read_all(text, take, Keep::positions, assumed);
  std::string all;
  for (const AnyPuzzle& puzzle : puzzles_in(batch))
    all += to_line(puzzle.rules, puzzle.givens) + ' ';
  for (const Diagnostic& each : batch.diagnostics) all += std::string(name_of(each.code)) + ' ';
  return all.substr(0, all.size() - 1);
}

Table table_with(const AnyPuzzle& puzzle, std::string_view symbols) {
  Table table(puzzle.rules.size);
  for (Cell cell = 0; cell < puzzle.rules.cells(); ++cell) {
    const Digit digit = puzzle.givens[cell];
    table[cell / puzzle.rules.size].push_back(digit == kBlank ? ""
                                              : symbols.empty()
                                                  ? std::to_string(digit)
                                                  : std::string(1, symbols[digit - 1]));
  }
  return table;
}

constexpr std::string_view kFromOne = "123456789ABCDEFGHIJKLMNOP";

struct RowLayout {
  std::string_view symbols, blank, open, row_open, between_cells, between_boxes, row_close,
      between_bands, close;
};

constexpr auto kRowLayouts = std::to_array<RowLayout>({
    {"", "0", "", "", " ", " ", "\n", "", ""},
    {"", ".", "", "", " ", " | ", "\n", "-----+-----\n", ""},
    {"", "_", "Puzzle\n", "  ", " ", "  ", "\n", "\n", ""},
    {kFromOne, ".", "", "", "", "", "\n", "", ""},
    {kFromOne, "0", "", "", "", "", "\n", "", ""},
    {kFromOne, ".", "+---+---+\n", "|", "", "|", "|\n", "+---+---+\n", "+---+---+\n"},
    {kFromOne, "·", "┌───┬───┐\n", "│ ", " ", " │ ", " │\n", "├───┼───┤\n", "└───┴───┘\n"},
    {"", "", "", "", ",", ",", "\n", "", ""},
    {"", "", "", "", "\t", "\t", "\n", "", ""},
    {"", " ", "", "| ", " | ", " | ", " |\n", "", ""},
    {"", "0", "grid = [\n", "[", ", ", ", ", "],\n", "", "]\n"},
    {"", "0", "{\"puzzle\": [", "[", ",", ",", "],", "", "]}\n"},
    {kFromOne, ".", "", "", "", "", "", "", "\n"},
    {kFromOne, "0", "7,", "", "", "", "", "", ",hard\n"},
});

std::string laid_out(const Table& table, int size, const RowLayout& layout) {
  const int height = variant::usual_box_rows(size);
  std::string text(layout.open);
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (row > 0 && row % height == 0) text += layout.between_bands;
    text += layout.row_open;
    for (std::size_t column = 0; column < table[row].size(); ++column) {
      if (column > 0)
        text += column % (size / height) == 0 ? layout.between_boxes : layout.between_cells;
      text += table[row][column].empty() ? layout.blank : table[row][column];
    }
    text += layout.row_close;
  }
  return text.append(layout.close);
}

const std::string kFour = "1..4.4.22.4..3.1";
const std::string kFourSolved = "1234341221434321";
const std::string kOtherFour = ".2.43.1..1.34.2.";
const std::string kPointers =
    "G<<L<K<L<^G>^>^E^^>^IJ<G^<G^>^^I^<>^HC<C^<B^N^^G^<>^>^^E^<DF<^PG^<>^^J<^^<H<<>^>^";
const std::string kRegions =
    "111222333111222333111222333444555666444555666444555669777888699777888999777888999";

}  // namespace

TEST_CASE("what we write of any rules is read back, in any mix and wherever the stream is cut") {
  Random random(11);
  for (int round = 0; round < rounds(30); ++round) {
    std::vector<AnyPuzzle> puzzles(1 + random.below(5));
    for (AnyPuzzle& puzzle : puzzles)
      puzzle = random.below(4) == 0 ? plain_puzzle(kSide, random) : any_puzzle(random);
    for (const WrittenAs format :
         {WrittenAs::grid, WrittenAs::line, WrittenAs::json, WrittenAs::csv}) {
      const std::string text = written(puzzles, format, true);
      const Batch batch = read_all(text);
      INFO(text, "\n", messages(batch.diagnostics));
      CHECK(puzzles_in(batch) == puzzles);
      CHECK(batch.diagnostics.empty());
      CHECK(read_in_chunks(text, random, round % 2 == 0 ? 5 : 300) == batch);
      CHECK(puzzles_in(read_all(written({puzzles[0]}, format, false))) == std::vector{puzzles[0]});
    }
    const AnyPuzzle& puzzle = puzzles[0];
    CHECK(std::get<AnyPuzzle>(variant::from_line(to_line(puzzle.rules, puzzle.givens))) == puzzle);
    if (const auto id = to_solo(puzzle.rules, puzzle.givens)) {
      INFO(*id);
      CHECK(puzzles_in(read_all(*id)) == std::vector{puzzle});
    }
  }
}

TEST_CASE(
    "plain grids of each size are read as people write them, and a damaged one never in silence") {
  Random random(12);
  for (int round = 0; round < rounds(2); ++round) {
    for (const RowLayout& layout : kRowLayouts) {
      for (const int size : variant::kSizes) {
        const std::vector puzzles{plain_puzzle(size, random), plain_puzzle(size, random),
                                  plain_puzzle(size, random)};
        const auto text_with = [&](const Table& second) {
          const std::string gap = layout.row_close.empty() ? "" : "\n";
          return laid_out(table_with(puzzles[0], layout.symbols), size, layout) + gap +
                 laid_out(second, size, layout) + gap +
                 laid_out(table_with(puzzles[2], layout.symbols), size, layout);
        };
        const Table whole = table_with(puzzles[1], layout.symbols);
        const Batch batch = read_all(text_with(whole));
        {
          INFO(text_with(whole), "\n", messages(batch.diagnostics));
          CHECK(puzzles_in(batch) == puzzles);
          CHECK(read_in_chunks(text_with(whole), random, 50) == batch);
        }
        const std::size_t row = random.below(size);
        std::array<Table, 4> damaged{whole, whole, whole, whole};
        damaged[0].erase(damaged[0].begin() + static_cast<std::ptrdiff_t>(row));
        damaged[1][row].erase(damaged[1][row].begin());
        damaged[2][row].insert(damaged[2][row].begin() + 1, "1");
        damaged[2][row].back() = "2";
        damaged[3][row][1] = "z";
        for (const Table& table : damaged) {
          const Batch broken = read_all(text_with(table));
          INFO(text_with(table), "\n", messages(broken.diagnostics));
          CHECK(
              std::any_of(broken.diagnostics.begin(), broken.diagnostics.end(),
                          [](const Diagnostic& each) { return each.severity != Severity::note; }));
          for (const AnyPuzzle& read : puzzles_in(broken))
            CHECK((read == puzzles[0] || read == puzzles[2]));
        }
      }
    }
  }
}

TEST_CASE("a 9x9 that has lost any stretch of its line is no puzzle of another size") {
  Random random(13);
  for (int round = 0; round < rounds(60); ++round) {
    const std::string line =
        to_line(random_solvable_puzzle(random, 17 + static_cast<int>(random.below(20))));
    for (const std::size_t left : {16U, 36U, 64U}) {
      const std::size_t start = random.below(static_cast<unsigned>(left) + 1);
      const std::string piece = std::string(line).erase(start, kCells - left) + '\n';
      INFO(piece);
      CHECK(read_all(piece + kPuzzle).variants.empty());
      CHECK(read_all(kPuzzle + '\n' + piece).variants.empty());
      // Alone, one in several thousand is a proper 4x4 by chance, and a note says so.
      const Batch alone = read_all(piece);
      CHECK(
          (alone.variants.empty() || (left == 16 && reading_of(piece).ends_with("size-assumed"))));
    }
  }
}

TEST_CASE("a small line needs a neighbour of its size, a solution or the user's word among 9x9s") {
  CHECK(reading_of(kFour) == kFour + " size-assumed");
  CHECK(reading_of(kFour + '\n' + kOtherFour) == kFour + ' ' + kOtherFour);
  CHECK(reading_of(kFour + '\n' + kPuzzle) == kPuzzle + " doubtful-size");
  CHECK(reading_of("4x4:" + kFour + '\n' + kPuzzle) == kFour + ' ' + kPuzzle);
  CHECK(read_all("4x4:" + kFour + '\n' + kPuzzle).variants[0].names_size);
  CHECK_FALSE(read_all("4x4:" + kFour).variants[0].names_size);
  CHECK(reading_of("1,0,0,4,0,4,0,2,2,0,4,0,0,3,0,1") == kFour + " size-assumed");
  CHECK(reading_of("1...............") == "doubtful-size");
  CHECK(reading_of("1...............", {.size = 4}) == "4x4:1...............");
  CHECK(reading_of("1000000000000001;" + kFourSolved) == "4x4:1..............1");
  CHECK(reading_of("1000000000000001;" + kFourSolved, {}, Take::solution) == kFourSolved);
  CHECK(reading_of("0000000000001234," + kPuzzle) == kPuzzle);
  CHECK(reading_of("2024010112000001\n" + as("course", kPuzzle)) == kPuzzle + " passed-over");
  CHECK(reading_of(R"({"id":"0000000000001234","puzzle":")" + kPuzzle + "\"}") == kPuzzle);
  CHECK(reading_of(R"({"puzzle":[1,0,0,4,0,4,0,2,2,0,4,0,0,3,0,1]})") == kFour + " size-assumed");
}

TEST_CASE("16x16 comes in three alphabets, and the output says which it was") {
  Random random(14);
  const AnyPuzzle puzzle = plain_puzzle(16, random);
  const std::string line = variant::cells_text(puzzle.givens);
  for (const RowLayout& layout : {kRowLayouts[3], kRowLayouts[6], kRowLayouts[12]}) {
    const auto in = [&](std::string_view symbols) {
      return reading_of(laid_out(table_with(puzzle, symbols), 16, layout));
    };
    CHECK(in("123456789abcdefg") == line);
    CHECK(in("123456789ABCDEF0") == line + " symbols-renamed");
    CHECK(in("ABCDEFGHIJKLMNOP") == line + " symbols-renamed");
  }
  const std::string dashes =
      replaced(laid_out(table_with(puzzle, "abcdefghijklmnop"), 16, kRowLayouts[12]), ".", "-");
  CHECK(read_all(kPuzzle + '\n' + std::string(20, '-') + dashes.substr(20) + kOther).grids.size() ==
        3);
}

TEST_CASE("bars show that the boxes stand upright") {
  CHECK(reading_of("1 .|. .|. .\n. .|2 .|. .\n. .|. .|3 .\n. 4|. .|. .\n. .|. 5|. .\n. .|. .|. 6\n")
            .starts_with("6x6+boxes=3x2:1.......2"));
}

TEST_CASE("the user's size and rules go for every puzzle") {
  const std::string two = kPuzzle + '\n' + kOther + '\n';
  CHECK(reading_of(two, {.diagonal = true}) == "diagonal:" + kPuzzle + " diagonal:" + kOther);
  CHECK(reading_of(as("course", kPuzzle) + '\n', {.windoku = true}) == "windoku:" + kPuzzle);
  CHECK(reading_of(two, {.size = 6}) == "wrong-size wrong-size");
  CHECK(reading_of(kFourSolved, {.size = 9}) == "wrong-size");
  CHECK(reading_of(kPuzzle, {.killer = true}) == "rule-missing");
  CHECK(reading_of(kPointers, {.diagonal = true}).starts_with("diagonal+killer="));
}

TEST_CASE("a heading gives its rules to one grid, and a title to none") {
  const std::string rows = as("course", kPuzzle);
  CHECK(reading_of("Diagonal:\n" + rows + '\n' + rows) == "diagonal:" + kPuzzle + ' ' + kPuzzle);
  CHECK(reading_of(rows + "\ndiagonal:\n") == kPuzzle + " row-count");
  CHECK(reading_of("thermo:\n" + rows) == "other-rules");
  CHECK(reading_of("Killer:\n" + rows) == kPuzzle);
  CHECK(reading_of("Diagonal Sudoku\n" + rows + '\n') == kPuzzle + " rule-in-title");
  CHECK(reading_of("# 对角线数独\n" + kPuzzle + '\n') == kPuzzle + " rule-in-title");
  CHECK(reading_of("Sudoku X\n" + rows, {.diagonal = true}) == "diagonal:" + kPuzzle);
}

TEST_CASE("a heading is read when quoted or bold, and a broken one leaves no classic puzzle") {
  const std::string rows = as("course", kPuzzle);
  const std::string cages = "killer=8A1A2.10A3A4.15A5A6";
  for (const std::string heading : {"> diagonal:", "> > diagonal:", "**diagonal:**"})
    CHECK(reading_of(heading + '\n' + rows) == "diagonal:" + kPuzzle);
  CHECK(reading_of("diagonal,windoku:\n" + rows) == "diagonal+windoku:" + kPuzzle);
  CHECK(reading_of("diagonal,windoku:" + kPuzzle) == "diagonal+windoku:" + kPuzzle);
  CHECK(reading_of("thermo,diagonal:" + kPuzzle) == "other-rules");
  for (std::size_t cut = cages.find('A') + 1; cut < cages.size(); ++cut) {
    const std::string broken = std::string(cages).insert(cut, "\n") + ':';
    INFO(broken);
    CHECK(read_all(broken + '\n' + rows).grids.empty());
    CHECK(read_all(broken + kPuzzle).grids.empty());
  }
  for (const std::string& title : std::initializer_list<std::string>{
           "Sudoku X", "Sudoku X 1", "1. diagonal:", "Diagonal (hard)", "X-Sudoku", "Thermo",
           "Rules: anti-knight", "diagonal", "# diagonal:", "# " + cages + ':'}) {
    INFO(title);
    CHECK(reading_of(title + '\n' + rows) == kPuzzle + " rule-in-title");
  }
  for (const std::string& heading :
       {cages + ": (hard)", cages + ": easy", "Puzzle 1: " + cages + ':'})
    CHECK(reading_of(heading + '\n' + rows) == cages + ':' + kPuzzle);
  CHECK(reading_of("diagonal\t" + kPuzzle) == kPuzzle + " rule-in-title");
}

TEST_CASE("a classic puzzle stays one beside the words for rules") {
  const std::string rows = as("course", kPuzzle);
  for (const std::string title : {"Skyscraper:", "Symmetry: diagonal", "killer=false", "Killer 3"})
    CHECK(reading_of(title + '\n' + rows) == kPuzzle);
  CHECK(reading_of("killer=" + kPuzzle) == kPuzzle);
  CHECK(reading_of(kPuzzle + ",killer:") == kPuzzle);
  CHECK(reading_of(R"({"variant":")" + kPuzzle + "\"}") == kPuzzle);
  std::string wide = "12";
  for (const char cell : kPuzzle + kSolution) wide += {',', cell};
  CHECK(reading_of(wide) == kPuzzle);
}

TEST_CASE("a variant's line that is cut short keeps its number") {
  for (const std::string& line : {kPointers, "killer=8A1A2.10A3A4:" + kPuzzle}) {
    for (std::size_t left = 9; left < line.size(); ++left) {
      INFO(line.substr(0, left));
      const Batch batch = read_all(line + '\n' + line.substr(0, left) + '\n' + line);
      CHECK(batch.numbers == std::vector<std::uint64_t>{1, 3});
    }
  }
}

TEST_CASE("a data set's field of rules is heeded") {
  const auto in_each_form = [](const std::string& rules, const std::string& puzzle) {
    const std::string before = "classic," + kOther + '\n';
    const std::string read = reading_of("variant,puzzle\n" + before + before + before + '"' +
                                        rules + "\"," + puzzle + '\n' + before);
    const std::string alone = reading_of("puzzle,Rules\n" + puzzle + ",\"" + rules + "\"\n");
    CHECK(read.find(alone) != std::string::npos);
    CHECK(reading_of(R"({"rules":")" + rules + R"(","initial_board":")" + puzzle + "\"}") == alone);
    return alone;
  };
  const std::string killer = "killer=8A1A2:" + kPuzzle;
  CHECK(in_each_form("diagonal", kPuzzle) == "diagonal:" + kPuzzle);
  CHECK(in_each_form("diagonal, windoku", kPuzzle) == "diagonal+windoku:" + kPuzzle);
  CHECK(in_each_form("killer=8A1A2", kPuzzle) == killer);
  CHECK(in_each_form("killer", killer) == killer);
  for (const std::string rules :
       {"Each row must sum to 45. A dot is a blank.", "Classic, no diagonals"})
    CHECK(in_each_form(rules, kPuzzle) == kPuzzle);
  CHECK(in_each_form("sudoku_x", kPuzzle) == "diagonal:" + kPuzzle);
  CHECK(reading_of(R"({"variant":{"0":"classic","1":"diagonal"},"puzzle":{"0":")" + kPuzzle +
                   R"(","1":")" + kOther + "\"}}") == "other-rules other-rules");
  for (const std::string rules :
       {"killer", "Thermo", "KillerSudoku", "anti_knight", "对角线",
        "Normal rules apply. Lines have one sum.", "Digits along an arrow sum to its circle.",
        "Digits differ on the marked diagonal."})
    CHECK(in_each_form(rules, kPuzzle) == "other-rules");
  const std::string list =
      R"("list":[{"puzzle":")" + kPuzzle + R"("},{"puzzle":")" + kOther + "\"}]";
  CHECK(reading_of(R"({"rules":"diagonal",)" + list + '}') ==
        "diagonal:" + kPuzzle + " diagonal:" + kOther);
  CHECK(reading_of('{' + list + R"(,"rules":"diagonal"})").ends_with("other-rules"));
  CHECK(reading_of(R"({"variant":[null,"diagonal"],"puzzle":[")" + kPuzzle + "\",\"" + kOther +
                   "\"]}") == "other-rules other-rules");
  CHECK(reading_of(R"({"rules":["killer"],"puzzle":")" + killer + "\"}") == killer);
  CHECK(reading_of("symmetry,puzzle\ndiagonal,windoku:" + kPuzzle) == "windoku:" + kPuzzle);
  CHECK(reading_of(R"([{"puzzle":")" + kPuzzle + R"(","rules":"diagonal"},{"puzzle":")" + kOther +
                   "\"}]") == "diagonal:" + kPuzzle + ' ' + kOther);
}

TEST_CASE("NumPy's lines and pandas' tables are read at every size") {
  Random random(16);
  for (const int size : variant::kSizes) {
    const AnyPuzzle puzzle = plain_puzzle(size, random);
    AnyPuzzle full{{size}, full_grid(size, random)};
    for (Digit& digit : full.givens) digit = digit == 2 ? kBlank : digit;
    full.givens.front() = full.givens.back() = static_cast<Digit>(size);
    std::string line;
    for (const Digit digit : full.givens) line += std::to_string(digit) + ',';
    line.back() = '\n';
    INFO(line);
    CHECK(puzzles_in(read_all(line + line, Take::puzzle, Keep::positions, {size})) ==
          std::vector{full, full});
    for (const bool has_index : {false, true}) {
      for (const std::string fraction : {"", ".0"}) {
        std::string text = has_index ? ",0" : "0";
        for (int column = 1; column < size; ++column) text += ',' + std::to_string(column);
        for (Cell cell = 0; cell < size * size; ++cell) {
          text += cell % size != 0 ? ","
                  : has_index      ? '\n' + std::to_string(cell / size) + ','
                                   : "\n";
          text += std::to_string(puzzle.givens[cell]) + fraction;
        }
        INFO(text);
        CHECK(puzzles_in(read_all(text)) == std::vector{puzzle});
      }
    }
  }
}

TEST_CASE("the forums' killers and jigsaws are read") {
  CHECK(reading_of(kPointers).starts_with(
      "killer=16A1A2A3B1.21A4A5B3B4.20A6A7B5B6.21A8A9B8B9.16B2C1C2"));
  CHECK(reading_of("12," + kPointers + ",hard") == reading_of(kPointers));
  CHECK(reading_of(
            "ORH9GOCG<I```````^I````N```8``````9`I````DA``K`O`OL```C```L````I``3`````^<```````")
            .starts_with("killer=24A1B2C3D4"));
  CHECK(reading_of(kPointers.substr(1)) == "bad-format");
  CHECK(reading_of("<" + kPointers.substr(1)) == "bad-format");
  std::string numbered = "3x3:d:k:769:769:1282:";
  for (Cell cell = 3; cell < kCells; ++cell) numbered += "0:";
  CHECK(reading_of(numbered) == "diagonal+killer=3A1A2.5A3:" + std::string(kCells, '.'));
  CHECK(reading_of(numbered.substr(0, numbered.size() - 2)) == "bad-format");
  for (const std::string between : {"", " ", ",", ":"}) {
    CHECK(reading_of(kPuzzle + between + kRegions) ==
          "jigsaw="
          "aaabbbcccaaabbbcccaaabbbcccdddeeefffdddeeefffdddeeeffghhhiiifgghhhiiiggghhhiiiggg:" +
              kPuzzle);
  }
  CHECK(reading_of(kPuzzle + " 2" + kRegions.substr(1)) == "bad-rules");
}

TEST_CASE("Solo's ids are read with their rules, and written the same") {
  for (const std::string id :
       {"2x2:c2c4_1c2c", "6j:b6d1_2c3j2c2_5d6b,_acaa_a___b__accccba_aaaacb",
        "3x3x:9e6e9d8d8_7a4a3a6c2b2g5b7c9a6a9a3_7d6d4e5e2",
        "2x3k:zj,a__b_____________a___aaa_a__aabaaaaaaaaa,6a10_4_12a11c7a5b11a7a13_10a4d7a12_7e"}) {
    const std::vector<AnyPuzzle> read = puzzles_in(read_all("solo.html#" + id + '\n'));
    REQUIRE(read.size() == 1);
    CHECK(to_solo(read[0].rules, read[0].givens) == id);
    CHECK(read_all(id.substr(0, id.size() - 1) + "zz").grids.empty());
  }
  CHECK(read_all(replaced(std::string(20, 'X'), "X", "2x2:d2a3b1a3d\n")).variants.size() == 20);
  CHECK(reading_of("7j:b6d1_2c3j2c2_5d6b,_acaa") == "other-size");
}

TEST_CASE("LibreSudoku's other sizes and killers are read with their games") {
  const auto backup = [](const std::string& cages) {
    return R"({"appVersionName":"2.0","boards":[{"uid":1,"initialBoard":"c)" +
           std::string(143, '0') + R"(","type":"Killer12x12","killerCages":)" + cages +
           R"(}],"savedGames":[{"uid":1,"currentBoard":"ca)" + std::string(142, '0') +
           R"(","notes":"b,b,c;"}]})";
  };
  const std::string cages =
      R"("[{\"id\":0,\"sum\":22,\"cells\":[{\"row\":0,\"col\":0,\"value\":12},{\"row\":0,\"col\":1}]}]")";
  CHECK(reading_of(backup(cages)) == "12x12+killer=22A1A2:C" + std::string(143, '.'));
  const AnyPuzzle game = puzzles_in(read_all(backup(cages))).at(0);
  CHECK(game.entries.at(1) == 10);
  CHECK(game.marks.at(143) == 1U << 11U);
  CHECK(reading_of(backup("null")) == "rule-missing");
}

TEST_CASE("a solution and a game go with the rules of their puzzle") {
  const std::string record =
      R"({"puzzle":"diagonal:)" + kPuzzle + R"(","solution":")" + kSolution + "\"}\n";
  CHECK(reading_of(record + record + record) ==
        reading_of(record) + ' ' + reading_of(record) + ' ' + reading_of(record));
  CHECK(reading_of(record, {}, Take::solution) == "diagonal:" + kSolution);
  const AnyPuzzle game =
      puzzles_in(
          read_all(R"({"puzzle":")" + kFour +
                   R"(","entries":".2..............","marks":[0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0]})"))
          .at(0);
  CHECK(game.entries.at(1) == 2);
  CHECK(game.marks.at(2) == 4);
  const std::string finished = R"({"puzzle":"killer=8A1A2:)" + std::string(kCells, '.') +
                               R"(","entries":")" + kSolution + "\"}";
  CHECK(variant::cells_text(puzzles_in(read_all(finished)).at(0).entries) == kSolution);
  CHECK(reading_of("4x4:" + kFour + ',' + kFourSolved, {}, Take::solution) == kFourSolved);
  for (const int size : variant::kSizes) {
    const std::string blanks(size * size - 1, '.');
    const std::string text =
        R"({"puzzle":")" +
        to_line(variant::Rules{.size = size, .diagonal = true}, variant::Digits(size * size)) +
        R"(","entries":")" + variant::symbol_of(static_cast<Digit>(size)) + blanks + "\"}";
    CHECK(puzzles_in(read_all(text)).at(0).entries.at(0) == size);
  }
}

TEST_CASE("other rules are refused by name") {
  const std::pair<std::string, std::string> kCases[] = {
      {"diagonal+thermo=A1A2:" + kPuzzle, "\"thermo\""},
      {"antiknight: " + kPuzzle, "\"antiknight\""},
      {"kiler=3A1A2.7A3A4.9B1B2:" + kPuzzle, "\"kiler\""},
      {R"({"grid":")" + kPuzzle + R"(","arrows":[[1,2,3]]})", "\"arrows\""},
      {R"({"puzzle":")" + kPuzzle + R"(","variant":"sandwich"})", "\"sandwich\""},
      {".Thermo~R4C1~R3C1~R2C1.~R1C1_4", "\"Thermo\""},
      {"killer=3A1A2.4A2A3:" + kPuzzle, "r1c2 in two cages"},
      {"killer=18A1A2:" + kPuzzle, "has the sum 18"},
      {"6x6+windoku:" + std::string(36, '.'), "windows fit only"},
      {"6x6:" + kPuzzle, "81 cells, expected 36"},
      {"killer=3A1A2.7A3A4.9B1B2.4C1C2.5D1D", "damaged or incomplete"},
  };
  for (const auto& [text, words] : kCases) {
    const Batch batch = read_all(text);
    const std::string read = outcome(text);
    INFO(read);
    CHECK(batch.grids.empty());
    CHECK(messages(batch.diagnostics).find(words) != std::string::npos);
  }
}

TEST_CASE("a whole puzzle of another size is answered at a pause") {
  Random random(15);
  for (const int size : {4, 6, 8, 16}) {
    for (const WrittenAs format : {WrittenAs::grid, WrittenAs::line}) {
      Reader reader;
      Batch batch;
      reader.feed(written({plain_puzzle(size, random)}, format, false), batch);
      reader.flush(batch);
      CHECK(batch.variants.size() == 1);
    }
  }
}
