#include "variant/generate/grids.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>

#include "variant/board/clashes.hpp"
#include "variant/board/faults.hpp"
#include "variant/generate/kinds.hpp"

namespace sudoku::internal::variant {
namespace {

/// Checks the first so many, and returns how many of them differ.
std::size_t count_different(const GridRequest& request, std::uint64_t count) {
  const GridSequence sequence(request);
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < std::min(count, sequence.capacity()); ++index) {
    const Position grid = sequence.at(index);
    REQUIRE_FALSE(find_fault(grid.rules));
    REQUIRE(is_solved(grid.rules, grid.givens));
    CHECK(grid.rules.regions.empty() != request.kind.jigsaw);
    if (request.first_digit != kBlank) CHECK(grid.givens[0] == request.first_digit);
    seen.emplace(grid.givens.begin(), grid.givens.end());
  }
  return seen.size();
}

TEST_CASE("grids of every kind are valid, differ, and start with the first digit") {
  for (const Kind& kind : all_kinds()) {
    INFO(name_of(kind));
    if (!kind.killer) CHECK(count_different({kind, 3, 1}, 2) == 2);
  }
}

TEST_CASE("a small board's sequence is all of its grids") {
  CHECK(count_different({{4}, kBlank, 5}, 1000) == 288);
  CHECK(count_different({{4}, 2, 5}, 1000) == 72);
  CHECK(count_different({{.size = 6, .diagonal = true}, 6, 5}, 10'000) == 8640 / 6);
  const GridSequence six({.kind = Kind{6}});
  CHECK(six.is_exhaustive());
  CHECK(six.capacity() == 28'200'960);
}

TEST_CASE("every opening can be completed, and a million grids are to be had") {
  for (const Kind& kind : all_kinds()) {
    if (kind.size < 8 || kind.size > 10 || kind.jigsaw || kind.killer) continue;
    INFO(name_of(kind));
    const GridSequence sequence({kind, 1, 1});
    CHECK(sequence.capacity() > 1'000'000);
    // The cells below the first row, under the names of the digits above them.
    const std::size_t openings = kind.size == 8 ? 576 : kind.size == 9 ? 720 : 120;
    std::set<std::string> seen;
    for (std::uint64_t index = 0; index < 20'000 && seen.size() < (tests_all() ? openings : 30);
         ++index) {
      const Digits grid = sequence.at(index).givens;
      const CellList cells = kind.size == 9   ? CellList{9, 10, 11, 18, 19, 20}
                             : kind.size == 8 ? CellList{8, 9, 10, 11, 12, 13, 14, 15}
                                              : CellList{10, 11, 12, 13, 14};
      std::string opening;
      for (const Cell cell : cells) {
        opening +=
            static_cast<char>(std::find(grid.begin(), grid.end(), grid[cell]) - grid.begin());
      }
      seen.insert(opening);
    }
    CHECK(seen.size() == (tests_all() ? openings : 30));
  }
}

TEST_CASE("requests for grids that cannot be are refused") {
  CHECK(find_obstacle(GridRequest{{7}}) == Obstacle::bad_size);
  CHECK(find_obstacle(GridRequest{{.size = 6, .windoku = true}}) == Obstacle::windoku_size);
  CHECK(find_obstacle(GridRequest{{.killer = true}}) == Obstacle::cages_on_grids);
  CHECK(find_obstacle(GridRequest{{4}, 7}) == Obstacle::bad_first_digit);
}

}  // namespace
}  // namespace sudoku::internal::variant
