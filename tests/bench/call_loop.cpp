// Calls the library once for each puzzle, as most programs do.
//
//   call_loop solve|count IN OUT
//
// IN has lines of 81 characters. OUT gets a solution, or the count up to 2, for each.

#include <cstdio>
#include <string>
#include <string_view>
#include <sudoku/sudoku.hpp>
#include <vector>

namespace {

constexpr std::size_t kLineBytes = 82;
constexpr std::size_t kLinesAtOnce = 2000;

void answer(const char* line, bool counts, std::string& out) {
  sudoku::Grid grid;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    grid[cell] = static_cast<std::uint8_t>(line[cell] == '.' ? 0 : line[cell] - '0');
  }
  if (counts) {
    out += static_cast<char>('0' + sudoku::count(grid, 2));
  } else {
    grid = sudoku::solve(grid).value_or(grid);
    for (std::uint8_t& cell : grid) cell += '0';
    out.append(reinterpret_cast<const char*>(grid.data()), grid.size());
  }
  out += '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::FILE* in = argc == 4 ? std::fopen(argv[2], "rb") : nullptr;
  std::FILE* out = in != nullptr ? std::fopen(argv[3], "wb") : nullptr;
  if (out == nullptr) {
    std::fputs("usage: call_loop solve|count IN OUT\n", stderr);
    return 2;
  }
  const bool counts = std::string_view(argv[1]) == "count";
  std::vector<char> lines(kLineBytes * kLinesAtOnce);
  std::string answers;
  while (const std::size_t size = std::fread(lines.data(), kLineBytes, kLinesAtOnce, in)) {
    answers.clear();
    for (std::size_t k = 0; k < size; ++k) answer(&lines[k * kLineBytes], counts, answers);
    std::fwrite(answers.data(), 1, answers.size(), out);
  }
  return std::fclose(out) == 0 ? 0 : 1;
}
