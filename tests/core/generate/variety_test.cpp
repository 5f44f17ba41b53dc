#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "board/random.hpp"
#include "board/units.hpp"
#include "generate/complete/grid_family.hpp"
#include "generate/grids.hpp"
#include "generate/signature.hpp"
#include "support/arrangements.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

using Mapping = std::array<int, 9>;

std::uint64_t cycle_type(const Mapping& next) {
  std::uint64_t type = 0;
  for (int start = 0; start < 9; ++start) {
    int length = 1;
    for (int at = next[start]; at != start; at = next[at]) ++length;
    type += scramble(length);
  }
  return scramble(type);
}

// Two parallel lines pair up digits, and the lengths of the cycles that result survive every
// symmetry. Sums make the order of lines, bands and directions not matter.
std::uint64_t invariant_of(const Grid& grid) {
  std::uint64_t invariant = 0;
  for (const int first_line : {0, 9}) {
    std::array<std::uint64_t, 3> bands{};
    for (int a = 0; a < 9; ++a) {
      std::uint64_t line = 0;
      for (int b = 0; b < 9; ++b) {
        Mapping next{};
        for (int k = 0; k < 9; ++k) {
          next[grid[kUnitCells[first_line + a][k]] - 1] = grid[kUnitCells[first_line + b][k]] - 1;
        }
        line += scramble(cycle_type(next) + (a / 3 == b / 3 ? 1 : 0));
      }
      bands[a / 3] += scramble(line);
    }
    invariant += scramble(scramble(bands[0]) + scramble(bands[1]) + scramble(bands[2]));
  }
  return invariant;
}

std::size_t count_kinds(const std::vector<Grid>& grids) {
  std::vector<std::uint64_t> invariants(grids.size());
  std::transform(grids.begin(), grids.end(), invariants.begin(), invariant_of);
  return count_distinct(invariants);
}

Grid plain_grid(const Disguise& disguise) {
  Grid grid{};
  apply_disguises({&disguise, 1}, 1, {&grid, 1}, best_instruction_set());
  return grid;
}

// Undoes any order of the last six rows or columns.
template <typename Line>
void sort_both_triples(std::array<Line, 6>& lines) {
  std::sort(lines.begin(), lines.begin() + 3);
  std::sort(lines.begin() + 3, lines.end());
  if (lines[0] > lines[3]) std::rotate(lines.begin(), lines.begin() + 3, lines.end());
}

// Column 1 and the top band.
Grid frame_of(Grid grid) {
  for (Cell cell = 27; cell < kCells; ++cell) {
    if (column_of(cell) != 0) grid[cell] = kBlank;
  }
  return grid;
}

}  // namespace

TEST_CASE("the invariant is the same under every symmetry") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Grid grid = random_solved_grid(random);
    CHECK(invariant_of(randomly_transformed(grid, random)) == invariant_of(grid));
  }
}

TEST_CASE("no symmetry maps two of the first 1,000 grids to each other") {
  std::vector<Grid> grids(1000);
  generate_grids({GridMethod::random, 7, 1}, 0, grids);
  CHECK(count_kinds(grids) == 1000);
}

TEST_CASE("a million grids hold over 10,000 that no symmetry maps to each other") {
  std::vector<Grid> sample;
  for (std::uint64_t index = 0; index < 1'000'000; index += kGridChunk) {
    sample.resize(sample.size() + 16);
    generate_grids({GridMethod::random, 7, 2}, index, std::span(sample).last(16));
  }
  CHECK(count_kinds(sample) > 15'000);
}

TEST_CASE("digits are spread evenly, and a grid says nothing about those after it") {
  for (const GridMethod method : {GridMethod::random, GridMethod::fill}) {
    std::vector<Grid> grids(45'000);
    generate_grids({method, 7, 3}, 0, grids);
    double worst = 0;
    for (Cell cell = 1; cell < kCells; ++cell) {
      // The top-left 7 rules 7 out of its peers, and so makes it likelier elsewhere.
      std::array<double, 10> seen{};
      std::array<double, 2> repeats{};
      for (std::size_t k = 16; k < grids.size(); ++k) {
        ++seen[grids[k][cell]];
        repeats[0] += grids[k][cell] == grids[k - 1][cell] ? 1 : 0;
        repeats[1] += grids[k][cell] == grids[k - 16][cell] ? 1 : 0;
      }
      const double total = static_cast<double>(grids.size()) - 16;
      const double even = (total - seen[7]) / 8;
      for (const int digit : {1, 2, 3, 4, 5, 6, 8, 9}) {
        worst = std::max(worst, std::abs(seen[digit] / even - 1));
      }
      const double by_chance = (8 * even * even + seen[7] * seen[7]) / total;
      for (const double count : repeats) worst = std::max(worst, std::abs(count / by_chance - 1));
    }
    CHECK(worst < 0.08);
  }
}

TEST_CASE("the 36,288 top bands differ however the last six columns are ordered") {
  std::vector<std::array<std::uint8_t, 18>> bands;
  Random random(4);
  for (std::uint32_t band = 0; band < GridFamily::kTopBands; ++band) {
    const BaseGrid base = search_base_grid(band % kNormalSpreads, band / kNormalSpreads, random);
    std::array<std::array<std::uint8_t, 3>, 6> columns{};
    for (int k = 0; k < 18; ++k) columns[k / 3][k % 3] = base[k % 3][3 + k / 3];
    sort_both_triples(columns);
    auto& key = bands.emplace_back();
    for (int k = 0; k < 18; ++k) key[k] = columns[k / 3][k % 3];
  }
  CHECK(count_distinct(bands) == 36'288);
}

TEST_CASE("bases with one top band cannot be turned into each other by ordering rows") {
  // Column 1 holds the same six labels in every base, so it must list each split of them one way.
  std::vector<std::array<std::uint8_t, 6>> orders;
  std::vector<std::array<std::uint8_t, 6>> splits;
  Random random(5);
  for (int round = 0; round < 2000; ++round) {
    const BaseGrid base = search_base_grid(3, 100, random);
    std::array<std::uint8_t, 6> column{};
    for (int k = 0; k < 6; ++k) column[k] = base[3 + k][0];
    orders.push_back(column);
    sort_both_triples(column);
    splits.push_back(column);
  }
  CHECK(count_distinct(splits) == 10);
  CHECK(count_distinct(orders) == 10);
}

TEST_CASE("families with one top band differ in their frames, whatever the searches find") {
  std::vector<Grid> frames;
  for (std::uint64_t lap = 0; lap < 1000; ++lap) {
    Random search(lap);
    const GridFamily family(6, 77 + lap * GridFamily::kTopBands, search);
    for (std::uint32_t member = 0; member < GridFamily::kMembers; ++member) {
      frames.push_back(frame_of(plain_grid(family.member(member))));
    }
  }
  CHECK(count_distinct(frames) == frames.size());
}
