#include <doctest/doctest.h>

#include "jobs/play/hinting.hpp"
#include "jobs/running.hpp"
#include "support/reference.hpp"

namespace sudoku::internal {
namespace {

using testing::grid_of;

const Grid kPuzzle =
    grid_of("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const Grid kSolution =
    grid_of("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
constexpr Cell kR1c3 = 2;  // may be 1, 2 or 4, and is 4
constexpr Cell kR1c4 = 3;  // may be 2 or 6, and is 6

Grid with(Grid grid, Cell cell, Digit digit) {
  grid[cell] = digit;
  return grid;
}

TEST_CASE("an overview gives candidates, clashes and whether the board is solved") {
  const auto overview_of = [](const Grid& digits) {
    Piece piece;
    piece.batch = {
        .grids = {digits}, .lines = {1}, .numbers = {1}, .full_records = {}, .diagnostics = {}};
    testing::Planned("survey", {}).run(piece);
    return piece.out.kept_records().at(0).as<Record>()->values;
  };
  const List start = overview_of(kPuzzle);
  CHECK(start[0].as<Numbers>()->at(kR1c3) == 0b1011);
  CHECK(start[0].as<Numbers>()->at(0) == 0);
  CHECK(start[1].as<Numbers>()->empty());
  CHECK_FALSE(*start[2].as<bool>());

  CHECK(*overview_of(with(kPuzzle, kR1c3, 5))[1].as<Numbers>() == Numbers{0, kR1c3});
  CHECK(*overview_of(kSolution)[2].as<bool>());
  CHECK_FALSE(*overview_of(with(kSolution, kR1c3, 5))[2].as<bool>());
}

TEST_CASE("a hint points at wrong entries, then at marks that lost the right digit") {
  PencilMarks marks;
  marks[kR1c4] = DigitSet::of(2);

  const Hint entry = hint_for({{kPuzzle}, with(kPuzzle, kR1c3, 1), marks});
  CHECK(entry.kind == HintKind::wrong_entries);
  CHECK(entry.cells == CellSet::of(kR1c3));
  CHECK(entry.steps.empty());

  const Hint mark = hint_for({{kPuzzle}, kPuzzle, marks, Notes::complete});
  CHECK(mark.kind == HintKind::wrong_marks);
  CHECK(mark.cells == CellSet::of(kR1c4));
}

TEST_CASE("a hint starts from the player's own entries") {
  const Hint hint = hint_for({{kPuzzle}, with(kSolution, kR1c3, kBlank), {}});
  REQUIRE(hint.kind == HintKind::step);
  CHECK(hint.steps[0].placements == std::vector<Candidate>{{kR1c3, 4}});
  CHECK(hint_for({{kPuzzle}, kSolution, {}}).kind == HintKind::solved);
}

TEST_CASE("the givens win over the entries") {
  CHECK(hint_for({{kPuzzle}, Grid{}, {}}).board.digits() == kPuzzle);
  CHECK(hint_for({{kPuzzle}, with(kSolution, 0, 9), {}}).kind == HintKind::solved);
}

TEST_CASE("a puzzle without exactly one solution gets no step") {
  CHECK(hint_for({{}, Grid{}, {}}).kind == HintKind::improper);
  CHECK(hint_for({{with(kPuzzle, kR1c3, 5)}, kPuzzle, {}}).kind == HintKind::improper);
}

TEST_CASE("following hints, with their marks, solves a puzzle") {
  Random random(6);
  for (int round = 0; round < 10; ++round) {
    const Grid puzzle = testing::random_minimal_puzzle(random);
    CandidateGrid position(puzzle);
    Hint hint = hint_for({{puzzle}, puzzle, {}});
    for (int steps = 0; !hint.steps.empty() && steps < kCells * kSide; ++steps) {
      apply(hint.steps[0], position);
      PencilMarks marks;
      for (Cell cell = 0; cell < kCells; ++cell) marks[cell] = position.candidates(cell);
      hint = hint_for({{puzzle}, position.digits(), marks});
    }
    CHECK(hint.kind == HintKind::solved);
  }
}

TEST_CASE("each step starts where the one before it ended") {
  const std::vector<Step> steps = explain(kPuzzle, kSolution).steps;
  std::vector<CandidateGrid> positions = boards_before({kPuzzle}, steps);
  REQUIRE(positions.size() == steps.size());
  CHECK(positions.front().digits() == kPuzzle);
  CHECK(count_givens(positions.back().digits()) == kCells - 1);
  apply(steps.back(), positions.back());
  CHECK(positions.back().digits() == kSolution);
}

}  // namespace
}  // namespace sudoku::internal
