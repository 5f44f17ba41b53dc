#include <doctest/doctest.h>

#include <vector>

#include "jobs/solving.hpp"
#include "solve/listing.hpp"

using namespace sudoku::internal;

TEST_CASE("only a long count tells its progress, and it still stops at its limit") {
  const std::vector<Grid> puzzles{Grid{1, 1}, Grid{}};
  std::vector<std::uint64_t> told(2);
  const auto counts =
      count_solutions(kShortCount + 1, std::span<const Grid>(puzzles), best_instruction_set(),
                      [&](std::size_t k, std::uint64_t found) { return told[k] = found, true; });
  CHECK(counts == std::vector<std::uint64_t>{0, kShortCount + 1});
  CHECK(told == counts);
}
