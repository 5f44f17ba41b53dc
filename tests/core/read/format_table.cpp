#include "format_table.hpp"

#include <vector>

#include "board/units.hpp"
#include "writing.hpp"

namespace sudoku::testing {

using namespace internal;
using std::string;
using std::to_string;

namespace {

string listed(DigitSet digits) {
  string text;
  for (const Digit digit : digits) text += to_string(digit);
  return text;
}

/// The digit of a filled cell, or else its marks.
DigitSet shown(const Position& game, Cell cell) {
  return game.marks[cell] | DigitSet::of(game.digits()[cell]);
}

string each_cell(const std::function<string(Cell)>& write, const string& between = "",
                 const string& after_row = "") {
  string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    text += write(cell);
    text += column_of(cell) == 8 && !after_row.empty() ? after_row : cell < 80 ? between : "";
  }
  return text;
}

string givens(const Position& game, const string& blank, const string& between = "",
              const string& after_row = "") {
  return each_cell([&](Cell at) { return game.givens[at] ? to_string(game.givens[at]) : blank; },
                   between, after_row);
}

string without_end(const string& text, std::size_t size) {
  return text.substr(0, text.size() - size);
}

string trimmed(string text, const string& end) {
  while (text.find(end + "\n") != string::npos) text = replaced(text, end + "\n", "\n");
  return text;
}

string wrapped(const string& line, std::size_t width) {
  return line.size() <= width ? line + "\n"
                              : line.substr(0, width) + "\n" + wrapped(line.substr(width), width);
}

string hodoku(const Position& game) {
  string deleted;
  for (Cell cell = 0; cell < kCells; ++cell) {
    DigitSet gone = DigitSet::all() - game.marks[cell];
    for (const Cell peer : kPeers[cell]) gone.erase(game.digits()[peer]);
    for (const Digit digit : game.digits()[cell] ? DigitSet{} : gone) {
      deleted += to_string(digit * 100 + row_of(cell) * 10 + column_of(cell) + 11) + " ";
    }
  }
  const auto cell = [&](Cell at) {
    return game.entries[at] ? "+" + to_string(game.entries[at])
                            : to_line(game.givens).substr(at, 1);
  };
  return ":0901-1:47:" + each_cell(cell) + ":" + deleted + ":412::\n";
}

string opensudoku(const Position& game, int version) {
  const auto cell = [&](Cell at) {
    string marks = to_string(game.marks[at].bits());
    if (version == 1) marks = game.marks[at].empty() ? "-" : "";
    for (const Digit digit : version == 1 ? game.marks[at] : DigitSet{}) {
      marks += to_string(digit) + ",";
    }
    const string more = version == 2 ? "||" : version == 4 ? "|0|" : version == 5 ? "|0|3|" : "|";
    return to_string(game.digits()[at]) + "|" + marks + more + (game.givens[at] ? "0|" : "1|");
  };
  return "<game state=\"0\" data=\"version: " + to_string(version) + "&#10;" + each_cell(cell) +
         "\" note=\"\" />\n";
}

string solo(const Position& game) {
  string text = "3x3:";
  int run = 0;
  for (Cell cell = 0; cell <= kCells; ++cell) {
    const bool is_blank = cell < kCells && game.givens[cell] == kBlank;
    if (is_blank && ++run < 26) continue;
    if (run > 0) text += static_cast<char>('a' + run - 1);
    if (!is_blank && cell < kCells)
      text += (run == 0 && cell > 0 ? "_" : "") + to_string(game.givens[cell]);
    run = 0;
  }
  return text + "\n";
}

constexpr std::string_view kBase60 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

string exchange(const Position& game) {
  string text = "https://sudokuexchange.com/play/?s=";
  for (Cell cell = 0; cell < kCells;) {
    int value = game.givens[cell++];
    for (; value < 50 && cell < kCells && game.givens[cell] == kBlank; ++cell) value += 10;
    text += kBase60[value];
  }
  return text + "\n";
}

string sudokuwiki(const Position& game, unsigned base) {
  const auto cell = [&](Cell at) {
    unsigned value = shown(game, at).bits() * 2 + (game.givens[at] ? 1 : 0);
    if (base == 36) value = game.givens[at] ? game.givens[at] : game.entries[at] + 9U;
    if (base == 36 && !game.marks[at].empty()) value = game.marks[at].bits() + 18;
    constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
    return string{kDigits[value / base], kDigits[value % base]};
  };
  return "https://www.sudokuwiki.org/sudoku.htm?bd=" + string(base == 36 ? "S9B" : "") +
         each_cell(cell) + "\n";
}

string pencilled(const Position& game) {
  return each_cell([&](Cell at) { return listed(shown(game, at)) + (at % 3 == 2 ? " |" : ""); },
                   " ", "\n");
}

string simple_sudoku(const Position& game) {
  const auto framed = [](const Grid& grid) {
    return replaced(write("Simple Sudoku", grid), "X", ".");
  };
  const string edge = "*" + string(40, '-') + "*\n";
  const string rows = "|" + replaced(pencilled(game), "\n", "\n|");
  return framed(game.givens) + "\n\n" + framed(game.digits()) + "\n \n" + edge +
         rows.substr(0, rows.size() - 1) + edge + "\n";
}

string hodoku_frames(const Position& game) {
  const auto framed = [](const string& rows, const string& box) {
    const auto edge = [&](const string& corner) { return replaced("c-c-c-c\n", "c", corner); };
    return replaced(edge("."), "-", box) + "| " + without_end(replaced(rows, "\n", "\n| "), 2) +
           replaced(edge("'"), "-", box) + "\n";
  };
  const auto digits = [](const Grid& grid) {
    return each_cell([&](Cell at) { return to_string(grid[at]) + (at % 3 == 2 ? " |" : ""); }, " ",
                     "\n");
  };
  return framed(digits(game.givens), string(9, '-')) +
         framed(digits(game.digits()), string(9, '-')) + framed(pencilled(game), string(20, '-'));
}

string nines(const Position& game, const string& between, const string& after_row) {
  const auto cell = [&](Cell at) {
    string text(kSide, '.');
    for (const Digit digit : shown(game, at)) text[digit - 1] = static_cast<char>('0' + digit);
    return text;
  };
  return each_cell(cell, between, after_row) + "\n";
}

string json(const Position& game) {
  return R"({"puzzle":")" + to_line(game.givens) + R"(","entries":")" + to_line(game.entries) +
         R"(","marks":[)" +
         each_cell([&](Cell at) { return to_string(game.marks[at].bits()); }, ",") +
         (game.marks_are_puzzle ? "],\"marksArePuzzle\":true}\n" : "]}\n");
}

std::vector<Format> make_formats() {
  using P = const Position&;
  const string columns = each_cell([](Cell at) { return "c" + to_string(at); }, ",");
  std::vector<Format> all{
      {"JSON game", Holds::game, json},
      {"JSON candidates", Holds::candidates, json},
      {"HoDoKu", Holds::game, hodoku},
      {"SudoCue", Holds::game,
       [](P game) {
         return each_cell(
                    [&](Cell at) {
                      return (game.entries[at] ? "u" : "") + listed(shown(game, at));
                    },
                    " ", "\n") +
                "\n";
       }},
      {"Simple Sudoku", Holds::game, simple_sudoku},
      {"HoDoKu's three grids", Holds::game, hodoku_frames},
      {"SudokuWiki", Holds::game, [](P game) { return sudokuwiki(game, 36); }},
      {"older SudokuWiki", Holds::game, [](P game) { return sudokuwiki(game, 32); }},
      {"Solo", Holds::givens, solo},
      {"Sudoku Exchange", Holds::givens, exchange},
      {"729", Holds::candidates, [](P game) { return nines(game, "", ""); }},
      {"729 in rows", Holds::candidates, [](P game) { return nines(game, " ", "\n"); }},
      {"729 in rows, unspaced", Holds::candidates, [](P game) { return nines(game, "", "\n"); }},
      {"lists", Holds::candidates,
       [](P game) {
         return each_cell([&](Cell at) { return listed(shown(game, at)); }, ",") + "\n";
       }},
      {"pencil marks", Holds::candidates, [](P game) { return pencilled(game) + "\n"; }},
      {"81 columns", Holds::givens, [](P game) { return "7," + givens(game, "0", ",") + "\n"; },
       "id," + columns + "\n"},
      {"quoted rows", Holds::givens,
       [](P game) {
         return replaced("7,\"" + givens(game, "0", " ", "\n") + "\",easy\n", "\n\"", "\"");
       },
       "id,puzzle,level\n"},
      {"colons", Holds::givens, [](P game) { return givens(game, ":") + "\n"; }},
      {"colons in rows", Holds::givens, [](P game) { return givens(game, ":", "", "\n") + "\n"; }},
      {"hashes", Holds::givens, [](P game) { return givens(game, "#") + "\n"; }},
      {"wrapped by mail", Holds::givens, [](P game) { return wrapped(givens(game, "."), 72); }},
      {"wrapped in three", Holds::givens,
       [](P game) { return wrapped(givens(game, "0"), 27) + "\n"; }},
      {"spaces", Holds::givens, [](P game) { return givens(game, " ", "", "\n") + "\n"; }},
      {"spaces, trimmed", Holds::givens,
       [](P game) { return trimmed(givens(game, " ", " ", "\n"), " ") + "\n"; }},
      {"tabs, trimmed", Holds::givens,
       [](P game) { return trimmed(givens(game, "", "\t", "\n"), "\t") + "\n"; }},
      {"question", Holds::givens,
       [](P game) { return "Who can solve " + givens(game, ".") + "? Not I.\n"; }},
      {"Chinese sentence", Holds::givens,
       [](P game) { return "请解" + givens(game, ".") + "。谢谢\n"; }},
  };
  for (int version = 1; version <= 5; ++version) {
    all.push_back({"OpenSudoku", Holds::game, [=](P game) { return opensudoku(game, version); },
                   "<opensudoku version=\"2\">\n", "</opensudoku>\n"});
  }
  return all;
}

}  // namespace

std::span<const Format> formats() {
  static const std::vector<Format> all = make_formats();
  return all;
}

}  // namespace sudoku::testing
