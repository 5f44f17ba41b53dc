#include "logic/reasoner.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "logic/audit.hpp"
#include "logic/examples.hpp"
#include "logic/ladder.hpp"
#include "logic/next_step.hpp"
#include "logic/seeded_puzzles.hpp"
#include "solve/solver.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("over seeded puzzles, every step is sound and the hardest is the rating") {
  for (const Puzzle& puzzle : seeded_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    const Explanation explanation = explain(puzzle.givens, puzzle.solution);
    CandidateGrid position(puzzle.givens);
    int hardest = 0;
    for (const Step& step : explanation.steps) {
      REQUIRE(audit(step, position, puzzle.solution) == "");
      apply(step, position);
      hardest = std::max(hardest, step.tenths);
    }
    CHECK(position.digits() == puzzle.solution);
    CHECK(rate(puzzle.givens, puzzle.solution) == explanation.rating);
    if (!explanation.rating.is_lower_bound) CHECK(explanation.rating.tenths == hardest);
  }
}

TEST_CASE("a hint, which remembers nothing, is the step that the explanation takes") {
  for (const Puzzle& puzzle : some_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    CandidateGrid position(puzzle.givens);
    for (const Step& step : explain(puzzle.givens, puzzle.solution).steps) {
      const auto hint = next_step(position, puzzle.solution);
      REQUIRE(hint);
      CHECK(hint->technique == step.technique);
      CHECK(hint->placements == step.placements);
      CHECK(hint->removals == step.removals);
      apply(step, position);
    }
    CHECK_FALSE(next_step(position, puzzle.solution));
  }
}

TEST_CASE("hints are sound from any marks that keep the solution") {
  Random random(7);
  for (const Puzzle& puzzle : some_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    PencilMarks marks{};
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (random.below(8) != 0) continue;
      marks[cell] = DigitSet::from_bits(random.below(512)) | DigitSet::of(puzzle.solution[cell]);
    }
    CandidateGrid position(puzzle.givens, marks);
    while (const auto hint = next_step(position, puzzle.solution)) {
      REQUIRE(audit(*hint, position, puzzle.solution) == "");
      apply(*hint, position);
    }
    CHECK(position.digits() == puzzle.solution);
  }
}

TEST_CASE("a puzzle of candidates alone is rated and explained within them") {
  for (const Puzzle& puzzle : some_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    // With no digit on the board, only the candidates keep the solution unique.
    const CandidateGrid plain(puzzle.givens);
    Position sukaku{.marks_are_puzzle = true};
    for (Cell cell = 0; cell < kCells; ++cell) {
      sukaku.marks[cell] = plain.candidates(cell) | DigitSet::of(puzzle.givens[cell]);
    }
    CandidateGrid position = puzzle_candidates(sukaku);
    const Explanation explanation = explain(position, puzzle.solution);
    CHECK(rate(position, puzzle.solution) == explanation.rating);
    CHECK(rate(plain, puzzle.solution) == rate(puzzle.givens, puzzle.solution));
    for (const Step& step : explanation.steps) {
      REQUIRE(audit(step, position, puzzle.solution) == "");
      apply(step, position);
    }
    CHECK(position.digits() == puzzle.solution);
  }
}

TEST_CASE("a rung finds the same step with no rung before it, and patterns need no solution") {
  for (const Example& example : kExamples) {
    CAPTURE(std::string(example.line));
    if (example.hardest == Technique::from_solution) continue;
    const Grid solution = example.solution();
    CandidateGrid position(example.puzzle());
    for (const Step& step : explain(example.puzzle(), solution).steps) {
      Rungs rungs = standard_rungs();
      while (rungs.size() > 1 && rungs[1].easiest <= step.technique) rungs = rungs.subspan(1);
      const Background background{rungs[0].needs_solution ? &solution : nullptr};
      Ladder alone(rungs.first(1), position, background, Purpose::explaining);
      const Step found = make_step(alone.climb(), position);
      CHECK(found.technique == step.technique);
      CHECK(found.placements == step.placements);
      CHECK(found.removals == step.removals);
      apply(step, position);
    }
  }
}

TEST_CASE("a ceiling changes no rating below it, and gives an honest bound above it") {
  for (const Example& example : kExamples) {
    CAPTURE(std::string(example.line));
    const Grid puzzle = example.puzzle();
    const Grid solution = example.solution();
    const Rating full = rate(puzzle, solution, Effort::quick);
    for (const int ceiling : {0, 11, 14, 24, 49, 70, full.tenths - 1, full.tenths}) {
      const Rating cut = rate(puzzle, solution, Effort::quick, ceiling);
      if (full.tenths <= ceiling) {
        CHECK(cut == full);
      } else {
        CHECK(cut.is_lower_bound);
        CHECK(cut.tenths > ceiling);
        CHECK(cut.tenths <= full.tenths);
      }
    }
    for (const Level level : kLevels) {
      CHECK(rates_within(puzzle, solution, range_of(level)) == (level_of(full) == level));
    }
    CHECK(rates_within(puzzle, solution, {full.tenths, full.tenths}) != full.is_lower_bound);
    CHECK(rates_within(puzzle, solution, {full.tenths, kNoCeiling}));
    CHECK_FALSE(rates_within(puzzle, solution, {full.tenths + 1, kNoCeiling}));
  }
}

TEST_CASE("past the budget, a digit comes from the solution in place of dynamic chains") {
  const Example& example = example_of(Technique::dynamic_region_chains);
  const Grid solution = example.solution();
  Ladder ladder(standard_rungs(), CandidateGrid(example.puzzle()), {&solution}, Purpose::explaining,
                1);
  int dynamic_steps = 0;
  Step step;
  while (step.technique != Technique::from_solution && !ladder.position().is_full()) {
    dynamic_steps += step.technique >= Technique::dynamic_contradiction_chains ? 1 : 0;
    step = make_step(ladder.climb(), ladder.position());
    REQUIRE(audit(step, ladder.position(), solution) == "");
    apply(step, ladder.position());
  }
  CHECK(dynamic_steps == 1);
  CHECK(step.technique == Technique::from_solution);
  CHECK(step.tenths == 85);
}

TEST_CASE("where chains with pairs as links would do, the quick bound is only 9.0") {
  const Example inkala{
      Technique::from_solution, 90,
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."};
  CHECK(to_string(rate(inkala.puzzle(), inkala.solution(), Effort::quick)) == "9.0+");
  CHECK(to_string(inkala.explained().rating) == "9.0+");
}

TEST_CASE("a full grid rates 0 and has no steps") {
  const Grid solution = kExamples[0].solution();
  CHECK(rate(solution, solution) == Rating{});
  CHECK(explain(solution, solution).steps.empty());
}

TEST_CASE("a mistake is named") {
  const Example& example = kExamples[1];
  const Grid solution = example.solution();
  const CandidateGrid start(example.puzzle());
  const Cell cell = (start.blanks() - start.cells_with(1)).first();
  const Digit wrong = (start.candidates(cell) - DigitSet::of(solution[cell])).first();
  CHECK(find_mistakes(start, solution).empty());

  CandidateGrid entered = start;
  entered.place(cell, wrong);
  CHECK(find_mistakes(entered, solution).wrong_digits == CellSet::of(cell));
  CHECK(find_mistakes(entered, solution).wrong_marks.empty());

  PencilMarks marks{};
  marks[cell] = DigitSet::of(wrong);
  const CandidateGrid marked(example.puzzle(), marks);
  CHECK(find_mistakes(marked, solution).wrong_marks == CellSet::of(cell));
}

TEST_CASE("ratings print in tenths and fall into levels") {
  CHECK(to_string({72, false, Technique::forcing_chain}) == "7.2");
  CHECK(to_string({95, true, Technique::from_solution}) == "9.5+");
  CHECK(format_tenths(100) == "10.0");
  std::string levels;
  for (const int tenths : {0, 14, 15, 24, 25, 49, 50, 95}) {
    levels.append(id_of(level_of({tenths}))).append(" ");
  }
  CHECK(levels == "easy easy medium medium hard hard diabolical diabolical ");
  CHECK(level_with_id("hard") == Level::hard);
  CHECK_FALSE(level_with_id("Hard"));
}
