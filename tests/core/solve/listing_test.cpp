#include "solve/listing.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "board/rules.hpp"
#include "solve/ordered.hpp"
#include "solve/solver.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

struct Listed {
  std::vector<Grid> solutions;
  bool was_cut = false;
  std::size_t parts = 0;
};

Listed list_all(const PencilMarks& puzzle, std::uint64_t limit,
                InstructionSet set = best_instruction_set()) {
  SolutionList list(puzzle, limit, set);
  Listed listed;
  for (auto part = list.next(); !part.empty(); part = list.next(), ++listed.parts) {
    listed.solutions.insert(listed.solutions.end(), part.begin(), part.end());
  }
  listed.was_cut = list.was_cut();
  return listed;
}

std::uint64_t count_of(const Grid& puzzle, std::uint64_t limit) {
  std::uint64_t count = 0;
  count_batch({&puzzle, 1}, limit, {&count, 1});
  return count;
}

Grid puzzle_with(std::uint64_t fewest, std::uint64_t most, int givens, Random& random) {
  while (true) {
    const Grid puzzle = random_solvable_puzzle(random, givens);
    const std::uint64_t count = count_of(puzzle, most);
    if (count >= fewest && count < most) return puzzle;
  }
}

std::vector<Grid> sorted_reference(const Grid& puzzle, std::size_t limit) {
  std::vector<Grid> solutions = reference_solutions(puzzle, limit);
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

}  // namespace

TEST_CASE("short lists are the reference's, sorted, and longer ones are left out") {
  Random random(1);
  std::vector<Grid> puzzles{Grid{1, 1}, Grid{}};
  for (int k = 0; k < 300; ++k) puzzles.push_back(random_solvable_puzzle(random, 30 + k % 15));
  ShortLists lists;
  lists.find(puzzles);
  std::size_t left_out = 0;
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    const std::vector<Grid> expected = sorted_reference(puzzles[k], ShortLists::kLongest + 1);
    const auto list = lists.list(k);
    REQUIRE(list.has_value() == (expected.size() <= ShortLists::kLongest));
    if (list) REQUIRE(std::vector(list->begin(), list->end()) == expected);
    left_out += list ? 0 : 1;
  }
  CHECK((left_out > 20 && left_out < 200));
}

TEST_CASE("a long list has every solution once, ascending, on every instruction set") {
  Random random(2);
  const Grid puzzle = puzzle_with(20'000, 40'000, 25, random);
  const Listed listed = list_all(marks_of(puzzle), UINT64_MAX);
  CHECK(listed.solutions.size() == count_of(puzzle, 40'000));
  CHECK(listed.parts > 4);
  CHECK_FALSE(listed.was_cut);
  CHECK(std::adjacent_find(listed.solutions.begin(), listed.solutions.end(),
                           std::greater_equal<>()) == listed.solutions.end());
  CHECK(std::all_of(listed.solutions.begin(), listed.solutions.end(), [&](const Grid& grid) {
    return is_solved(grid) && keeps_givens(puzzle, grid);
  }));
  const std::vector<Grid> start(listed.solutions.begin(), listed.solutions.begin() + 300);
  for (const InstructionSet set : usable_instruction_sets()) {
    CHECK(list_all(marks_of(puzzle), start.size(), set).solutions == start);
  }
  CHECK_FALSE(list_all(marks_of(puzzle), listed.solutions.size()).was_cut);
  CHECK(list_all(marks_of(puzzle), listed.solutions.size() - 1).was_cut);
}

TEST_CASE("a limit keeps the first solutions, and says whether there are more") {
  Random random(3);
  const Grid puzzle = puzzle_with(270, 400, 28, random);
  const std::vector<Grid> all = sorted_reference(puzzle, 400);
  for (std::size_t limit = 1; limit <= all.size() + 1;
       limit += limit < 70 || limit + 9 > all.size() ? 1 : 7) {
    const Listed listed = list_all(marks_of(puzzle), limit);
    const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(limit, all.size()));
    REQUIRE(listed.solutions == std::vector(all.begin(), end));
    REQUIRE(listed.was_cut == (limit < all.size()));
  }
  CHECK(list_all({}, 100).solutions == first_solutions(Grid{}, 100));
  CHECK(list_all(marks_of(Grid{1, 1}), 1).solutions.empty());
}

TEST_CASE("a list keeps within candidates") {
  PencilMarks puzzle{};
  for (Cell cell = 0; cell < kCells; cell += 4) puzzle[cell] = DigitSet::from_bits(0x1B6);
  const Listed listed = list_all(puzzle, 70);
  CHECK(listed.solutions.size() == 70);
  CHECK(listed.solutions == first_solutions(puzzle, 70));
}

TEST_CASE("a piece that is too large is split, and no solution is lost") {
  Random random(4);
  const Grid puzzle = puzzle_with(2000, 4000, 27, random);
  constexpr std::uint64_t kMost = 64;
  Pieces pieces(marks_of(puzzle), 16 * kMost, best_instruction_set());
  std::uint64_t total = 0;
  int splits = 0;
  while (const PencilMarks* const piece = pieces.front()) {
    const std::uint64_t count = count_of(givens_of(*piece), kMost);
    if (count == kMost) {
      pieces.split_front();
      ++splits;
    } else {
      pieces.finish_front(count);
      total += count;
    }
  }
  CHECK(splits > 5);
  CHECK(total == count_of(puzzle, 4000));
}

TEST_CASE("a count with progress is the plain count, and its progress only grows") {
  Random random(5);
  const Grid puzzle = puzzle_with(10'000, 30'000, 25, random);
  for (const std::uint64_t limit : {1, 777, 30'000}) {
    std::vector<std::uint64_t> reports;
    const std::uint64_t count =
        count_with_progress(marks_of(puzzle), limit, [&](std::uint64_t found) {
          reports.push_back(found);
          return true;
        });
    CHECK(count == count_of(puzzle, limit));
    CHECK(std::is_sorted(reports.begin(), reports.end()));
    CHECK(reports.size() > (limit == 1 ? 0 : 3));
    CHECK(reports.back() == count);
  }
  int calls = 0;
  count_with_progress(marks_of(puzzle), 30'000, [&](std::uint64_t) { return ++calls < 2; });
  CHECK(calls == 2);
}
