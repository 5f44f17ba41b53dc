#include "text/write/writer.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

std::vector<Grid> some_puzzles() {
  Random random(1);
  std::vector<Grid> puzzles;
  for (const int givens : {0, 17, 40, 80, 81}) {
    puzzles.push_back(random_solvable_puzzle(random, givens));
  }
  return puzzles;
}

std::string plainly_written(const std::vector<Grid>& grids, OutputStyle style,
                            const std::string& key) {
  const std::string newline = style.newline == Newline::lf ? "\n" : "\r\n";
  std::string text;
  for (const Grid& grid : grids) {
    if (style.format == Format::line) text += to_line(grid) + newline;
    if (style.format == Format::json)
      text += "{\"" + key + "\":\"" + to_line(grid) + "\"}" + newline;
    if (style.format != Format::grid) continue;
    if (!text.empty()) text += newline;
    for (Cell cell = 0; cell < kCells; ++cell) {
      text += std::to_string(grid[cell]) + (column_of(cell) == 8 ? newline : " ");
    }
  }
  return text;
}

}  // namespace

TEST_CASE("batches join into the same file wherever they are cut") {
  const std::vector<Grid> grids = some_puzzles();
  const std::span<const Grid> all(grids);
  for (const Format format : {Format::grid, Format::line, Format::json}) {
    for (const Newline newline : {Newline::lf, Newline::crlf}) {
      const OutputStyle style{format, newline};
      for (std::size_t cut = 0; cut <= grids.size(); ++cut) {
        ByteBuffer out;
        write_grids(all.first(cut), style, true, out);
        CHECK(out.size() == output_size(OutputKind::grids, cut, style));
        write_grids(all.subspan(cut), style, cut == 0, out);
        CHECK(std::string(out.view()) == plainly_written(grids, style, "grid"));
      }
      ByteBuffer out;
      write_puzzles(grids, style, true, out);
      CHECK(std::string(out.view()) == plainly_written(grids, style, "puzzle"));
      CHECK(out.size() == output_size(OutputKind::puzzles, grids.size(), style));
      out.clear();
      write_answers(grids, grids, {}, style, true, out);
      CHECK(out.size() == output_size(OutputKind::answers, grids.size(), style));
    }
  }
}

TEST_CASE("the course layout takes 163 N - 1 bytes, also past 4 GiB") {
  CHECK(output_size(OutputKind::grids, 1'000'000'000, {}) == 162'999'999'999);
}

TEST_CASE("answers name their puzzle in JSON, and a missing solution is null") {
  const std::vector<Grid> some = some_puzzles();
  const std::vector<Grid> puzzles{some[1], some[2]};
  const std::vector<Grid> answers{some[1], some[4]};
  const std::vector<std::uint8_t> found{0, 1};
  ByteBuffer out;
  write_answers(puzzles, answers, found, {Format::json, Newline::lf}, true, out);
  CHECK(std::string(out.view()) == "{\"puzzle\":\"" + to_line(some[1]) + "\",\"solution\":null}\n" +
                                       "{\"puzzle\":\"" + to_line(some[2]) + "\",\"solution\":\"" +
                                       to_line(some[4]) + "\"}\n");
  out.clear();
  write_answers(puzzles, answers, found, {}, true, out);
  CHECK(std::string(out.view()) == plainly_written(answers, {}, ""));
}

TEST_CASE("a buffer keeps its text as it grows and moves") {
  ByteBuffer buffer;
  std::string expected;
  for (int number = 0; number < 1000; ++number) {
    buffer.append(std::to_string(number));
    expected += std::to_string(number);
  }
  const ByteBuffer moved = std::move(buffer);
  CHECK(std::string(moved.view()) == expected);
}
