#include "variant/generate/puzzles.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "board/random.hpp"
#include "support/variant_reference.hpp"
#include "variant/board/clashes.hpp"
#include "variant/board/faults.hpp"
#include "variant/generate/kinds.hpp"
#include "variant/logic/grader.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal::variant {
namespace {

int blanks_in(const Position& puzzle) {
  return static_cast<int>(std::count(puzzle.givens.begin(), puzzle.givens.end(), kBlank));
}

bool is_connected(CellList cells, int size) {
  CellList reached{cells.back()};
  cells.pop_back();
  for (std::size_t k = 0; k < reached.size(); ++k) {
    const Cell from = reached[k];
    std::erase_if(cells, [&](Cell to) {
      const bool touches =
          std::abs(from / size - to / size) + std::abs(from % size - to % size) == 1;
      if (touches) reached.push_back(to);
      return touches;
    });
  }
  return cells.empty();
}

void check_shapes(const Position& puzzle, const PuzzleRequest& request) {
  const Rules& rules = puzzle.rules;
  const int size = rules.size;
  const auto image = [&](Cell cell) {
    return image_of(cell / size, cell % size, size, request.symmetry);
  };
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    CHECK((puzzle.givens[cell] == kBlank) == (puzzle.givens[image(cell)] == kBlank));
  }
  for (const House& house : houses_of(rules)) {
    if (house.kind == House::Kind::region) CHECK(is_connected(house.cells, size));
  }
  std::size_t caged = 0;
  for (const Cage& cage : rules.cages) {
    CHECK(is_connected(cage.cells, size));
    if (request.symmetry == Symmetry::none) CHECK(cage.cells.size() > 1);
    CellList images;
    for (const Cell cell : cage.cells) images.push_back(image(cell));
    std::sort(images.begin(), images.end());
    CHECK(std::any_of(rules.cages.begin(), rules.cages.end(),
                      [&](const Cage& other) { return other.cells == images; }));
    caged += cage.cells.size();
  }
  CHECK(caged == (request.kind.killer ? puzzle.givens.size() : 0));
  CHECK(rules.regions.empty() != request.kind.jigsaw);
}

Position checked_puzzle(const PuzzleRequest& request, std::uint64_t index) {
  INFO(name_of(request.kind), ", level ", request.level ? static_cast<int>(*request.level) : -1,
       ", symmetry ", static_cast<int>(request.symmetry), ", puzzle ", index);
  const std::optional<MadePuzzle> made = PuzzleSequence(request).at(index);
  REQUIRE(made);
  const auto& [puzzle, solution] = *made;
  const Rules& rules = puzzle.rules;
  REQUIRE_FALSE(find_fault(rules));
  CHECK(rules == tidied(rules));
  CHECK_FALSE(judge_answer(rules, puzzle.givens, solution));
  check_shapes(puzzle, request);
  Budget budget(5'000'000);
  CHECK(Solver(rules).count(marks_of(puzzle.givens), 2, budget).solutions == 1);
  CHECK_FALSE(budget.has_stopped());
  if (rules.size <= 6) CHECK(PlainSolver(rules, marks_of(puzzle.givens)).solutions(2).size() == 1);
  if (request.level) {
    const Grade grade = Grader(rules).grade(puzzle.givens, {Level::hard});
    CHECK(grade.level == *request.level);
    CHECK(grade.is_finished == (request.level != Level::diabolical));
  }
  if (request.level == Level::beginner) {
    CHECK(rules.cells() - blanks_in(puzzle) >= fewest_beginner_givens(rules.size));
  }
  return puzzle;
}

TEST_CASE("puzzles of every kind have one solution, their level and their symmetry") {
  std::uint64_t turn = 0;
  for (const Kind& kind : all_kinds()) {
    const int levels = static_cast<int>(hardest_level(kind)) + 1;
    // By default each kind has one level, and the largest boards an easy one.
    for (int round = 0; round < (tests_all() ? levels : 1); ++round, ++turn) {
      const auto level = static_cast<Level>(turn % (kind.size < 16 || tests_all() ? levels : 3));
      const auto symmetry = static_cast<Symmetry>(kind.size > 6 ? turn / 5 % 5 : 0);
      checked_puzzle({kind, turn, symmetry, level}, turn % 3);
    }
  }
}

TEST_CASE("a 9x9 killer above easy has no givens") {
  for (const Level level : {Level::medium, Level::hard}) {
    for (int index = 0; index < 4; ++index) {
      CHECK(blanks_in(checked_puzzle({{.killer = true}, 2, Symmetry::rotate180, level}, index)) ==
            81);
    }
  }
}

TEST_CASE("the blanks are as many as asked for") {
  for (const Kind& kind :
       {Kind{4}, Kind{6}, Kind{.jigsaw = true}, Kind{.killer = true}, Kind{12}}) {
    for (const int blanks : {5, blank_limits(kind).high}) {
      CHECK(blanks_in(checked_puzzle({.kind = kind, .blanks = {{blanks, blanks}}}, 0)) == blanks);
    }
  }
  CHECK(blanks_in(checked_puzzle({{6}, 1, Symmetry::rotate90, {}, {{17, 22}}}, 0)) == 20);
}

TEST_CASE("hardly any region of a jigsaw is a plain box") {
  const PuzzleSequence jigsaws({.kind = Kind{.jigsaw = true}});
  int boxes = 0;
  for (int index = 0; index < 20; ++index) {
    const std::vector<std::uint8_t> regions = jigsaws.at(index).value().puzzle.rules.regions;
    std::array<std::set<int>, kSide> regions_in;
    for (Cell cell = 0; cell < kCells; ++cell) regions_in[box_of(cell)].insert(regions[cell]);
    for (const std::set<int>& some : regions_in) boxes += some.size() == 1 ? 1 : 0;
  }
  CHECK(boxes < 20);
}

TEST_CASE("no 4x4 comes twice, and the sequence ends when there are no more") {
  const PuzzleSequence any({.kind = Kind{4}});
  std::set<std::string> seen;
  std::set<std::string> solutions;
  for (int index = 0; index < 320; ++index) {
    const auto [puzzle, solution] = any.at(index).value();
    seen.emplace(puzzle.givens.begin(), puzzle.givens.end());
    if (index < 288) solutions.emplace(solution.begin(), solution.end());
  }
  CHECK(solutions.size() == 288);
  CHECK(seen.size() == 320);
  // One blank in any of 16 cells of 288 grids.
  const PuzzleSequence few({.kind = {4}, .blanks = {{1, 1}}});
  CHECK(few.at(288 * 16 - 1));
  if (tests_all()) CHECK_FALSE(few.at(288 * 16));
}

TEST_CASE("seeds give the grids and puzzles they always gave") {
  std::uint64_t grids = 0;
  std::uint64_t puzzles = 0;
  const auto add = [](const Position& made, std::uint64_t& hash) {
    for (const Digit digit : made.givens) hash = scramble(hash + digit + 1);
    for (const int region : made.rules.regions) hash = scramble(hash + region);
    for (const Cage& cage : made.rules.cages) hash = scramble(hash + cage.sum + cage.cells.back());
  };
  std::uint64_t turn = 0;
  for (const Kind& kind : all_kinds()) {
    if (!kind.killer) add(GridSequence({kind, 1, 7}).at(5), grids);
    const int levels = kind.size > 10 ? 3 : static_cast<int>(hardest_level(kind)) + 1;
    const PuzzleSequence sequence({kind, 7, Symmetry::none, static_cast<Level>(turn++ % levels)});
    add(sequence.at(5).value().puzzle, puzzles);
  }
  CHECK(grids == 17885280398417372091U);
  CHECK(puzzles == 3035487300938992130U);
}

TEST_CASE("requests for puzzles that cannot be are refused, and a search can be cancelled") {
  CHECK(find_obstacle(PuzzleRequest{.kind = {4}, .level = Level::diabolical}) ==
        Obstacle::no_such_level);
  CHECK(find_obstacle(PuzzleRequest{{.size = 25, .killer = true}}) == Obstacle::killer_size);
  CHECK(find_obstacle(PuzzleRequest{.kind = {6}, .blanks = {{20, 55}}}) ==
        Obstacle::blanks_out_of_range);
  CHECK(find_obstacle(PuzzleRequest{{6}, 0, Symmetry::mirror, {}, {{9, 9}}}) ==
        Obstacle::blanks_break_symmetry);
  CHECK_FALSE(PuzzleSequence({.kind = Kind{6}}).at(0, [] { return false; }));
}

}  // namespace
}  // namespace sudoku::internal::variant
