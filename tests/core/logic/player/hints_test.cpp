#include "logic/player/hints.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

#include "logic/cases.hpp"
#include "logic/examples.hpp"
#include "logic/player/audit.hpp"
#include "logic/player/examples.hpp"
#include "logic/player/orientation.hpp"
#include "logic/player/player_ladder.hpp"
#include "logic/seeded_puzzles.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// Calls `visit(step, position)` along a puzzle's walk, and checks that it ends in the solution.
template <typename Visit>
void follow_walk(const CandidateGrid& start, const Grid& solution, const Visit& visit) {
  CandidateGrid position = start;
  for (const Step& step : walk_as_player(start, {&solution, &start})) {
    visit(step, position);
    apply(step, position);
  }
  CHECK(position.digits() == solution);
}

bool does_the_same(const Step& one, const Step& other) {
  return one.technique == other.technique && one.placements == other.placements &&
         one.removals == other.removals;
}

/// The forms that a technique's steps take, each of which has its own reasoning.
void note_forms(const Step& step, std::set<std::string>& forms) {
  const std::string id(id_of(step.technique));
  forms.insert(id);
  if (const auto* colouring = std::get_if<Colouring>(&step.reason)) {
    forms.insert(colouring->clash ? "colour clash" : "colour trap");
  } else if (const auto* chain = std::get_if<Alternating>(&step.reason)) {
    if (chain->is_loop()) forms.insert(id + " loop");
    for (const Part& part : parts_of(step)) forms.insert(id + ' ' + std::string(id_of(part.kind)));
  }
}

}  // namespace

TEST_CASE("over seeded puzzles, every step of the player's walk is proved") {
  int diabolical = 0;
  int forced = 0;
  for (const Puzzle& puzzle : seeded_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    const CandidateGrid start(puzzle.givens);
    bool has_forcing_chain = false;
    follow_walk(start, puzzle.solution, [&](const Step& step, const CandidateGrid& position) {
      REQUIRE(audit_hint(step, position, start, puzzle.solution) == "");
      has_forcing_chain |= is_forcing_chain(step.technique);
    });
    diabolical += rates_within(puzzle.givens, puzzle.solution, range_of(Level::diabolical)) ? 1 : 0;
    forced += has_forcing_chain ? 1 : 0;
  }
  MESSAGE(forced, " of ", diabolical, " diabolical puzzles need a forcing chain");
  CHECK(forced * 20 <= diabolical);
}

TEST_CASE("every instance of every technique is proved, in all of its forms") {
  std::set<std::string> forms;
  for (const Puzzle& puzzle : some_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    const CandidateGrid start(puzzle.givens);
    int turn = 0;
    follow_walk(start, puzzle.solution, [&](const Step& next, const CandidateGrid& position) {
      if (next.technique <= Technique::hidden_triple || turn++ % 4 != 0) return;
      const auto all = find_hints(position, {&puzzle.solution, &start}, {HintScope::all});
      CHECK(does_the_same(all.at(0), next));
      for (const Step& step : all) {
        REQUIRE(audit_hint(step, position, start, puzzle.solution) == "");
        CHECK(is_forcing_chain(step.technique) == is_forcing_chain(next.technique));
        note_forms(step, forms);
      }
    });
  }
  for (const std::string form : {"colour clash", "colour trap", "aic loop", "aic group", "aic set",
                                 "als-xz loop", "xy-chain loop", "finned-jellyfish"}) {
    CAPTURE(form);
    CHECK(forms.contains(form));
  }
}

TEST_CASE("every type of unique rectangle is found, and proved") {
  std::set<Escape> types;
  const Grid rare_type_5 =
      grid_of("....5..9..849.1..2...7...4.....1..2...9....13...5.7..486..3.....35.98...4.1......");
  std::vector<Puzzle> puzzles{{rare_type_5, reference_solutions(rare_type_5, 1).at(0)}};
  puzzles.insert(puzzles.end(), seeded_puzzles().begin(), seeded_puzzles().begin() + 1000);
  for (const Puzzle& puzzle : puzzles) {
    const CandidateGrid start(puzzle.givens);
    follow_walk(start, puzzle.solution, [&](const Step& next, const CandidateGrid& position) {
      if (next.removals.empty()) return;
      const HintQuery query{HintScope::all, Technique::unique_rectangle};
      for (const Step& step : find_hints(position, {nullptr, &start}, query)) {
        REQUIRE(audit_hint(step, position, start, puzzle.solution) == "");
        types.insert(std::get<DeadlyPattern>(step.reason).escape);
      }
    });
  }
  using enum Escape;
  CHECK(types ==
        std::set{one_cell, one_digit, naked_set, locked_digit, spread_digit, crossed_digit});
}

TEST_CASE("each technique has a puzzle that needs it, and makes its step however that is turned") {
  std::set<Technique> shown;
  for (const Practice& practice : kPractice) {
    CAPTURE(std::string(practice.line));
    const Grid puzzle = grid_of(practice.line);
    const Grid solution = reference_solutions(puzzle, 1).at(0);
    CHECK(walk_needs(puzzle, solution, practice.technique, Need::any));
    const CandidateGrid start(puzzle);
    follow_walk(start, solution, [&](const Step& step, const CandidateGrid& position) {
      if (step.technique != practice.technique || !shown.insert(step.technique).second) return;
      for (int number = 0; number < 4; ++number) {
        const Orientation turn(number);
        const CandidateGrid board = turn(position);
        const CandidateGrid turned_start = turn(start);
        const Grid answer = turn(solution);
        const auto all =
            find_hints(board, {&answer, &turned_start}, {HintScope::all, step.technique});
        for (const Step& each : all) REQUIRE(audit_hint(each, board, turned_start, answer) == "");
        const Outcomes outcomes(all);
        for (const Candidate gone : step.removals) CHECK(outcomes.removed.contains(turn(gone)));
        for (const Candidate put : step.placements) CHECK(outcomes.placed.contains(turn(put)));
      }
    });
  }
  CHECK(shown == std::set(player_techniques().begin(), player_techniques().end()));
}

TEST_CASE("a hint is the step that the walk takes, and needs no solution but for forcing chains") {
  for (const Puzzle& puzzle : some_puzzles()) {
    CAPTURE(to_line(puzzle.givens));
    const CandidateGrid start(puzzle.givens);
    follow_walk(start, puzzle.solution, [&](const Step& step, const CandidateGrid& position) {
      CHECK(does_the_same(find_hints(position, {&puzzle.solution, &start}, {}).at(0), step));
      const std::vector<Step> blind = find_hints(position, {nullptr, &start}, {});
      CHECK((is_forcing_chain(step.technique) ? blind.empty() : does_the_same(blind.at(0), step)));
    });
  }
}

TEST_CASE("where candidates are the puzzle, no rectangle swaps in a digit that they do not allow") {
  Random random(3);
  int rectangles = 0;
  for (const Puzzle& puzzle : some_puzzles()) {
    // Some givens become blanks that allow only their own digit, and so look like entries later.
    Grid givens = puzzle.givens;
    PencilMarks marks{};
    const CandidateGrid plain(givens);
    for (Cell cell = 0; cell < kCells; ++cell) {
      marks[cell] = plain.candidates(cell) | DigitSet::of(givens[cell]);
      if (random.below(4) == 0) givens[cell] = kBlank;
    }
    const CandidateGrid start(givens, marks);
    for (const Technique technique : {Technique::unique_rectangle, Technique::hidden_rectangle,
                                      Technique::avoidable_rectangle}) {
      follow_walk(start, puzzle.solution, [&](const Step& next, const CandidateGrid& position) {
        if (!next.placements.empty() && random.below(8) != 0) return;
        const HintQuery query{HintScope::all, technique};
        for (const Step& step : find_hints(position, {&puzzle.solution, &start}, query)) {
          REQUIRE(audit_hint(step, position, start, puzzle.solution) == "");
          ++rectangles;
        }
      });
    }
  }
  CHECK(rectangles > 100);
}

TEST_CASE("each of the other hints does something that no easier one does") {
  const PracticeStep found = practice_step(Technique::xy_chain);
  const auto steps = find_hints(found.position, found.background(), {HintScope::distinct});
  REQUIRE(steps.size() > 1);
  CHECK(does_the_same(steps[0], found.step));
  CandidateGrid position = found.position;
  for (const Step& step : steps) {
    apply(step, position);
    CHECK_FALSE(position.take_changes().cells.empty());
  }
}

TEST_CASE("of equally easy steps the shortest comes first") {
  const PracticeStep found = practice_step(Technique::xy_chain);
  const auto all =
      find_hints(found.position, found.background(), {HintScope::all, Technique::xy_chain});
  const auto links = [](const Step& step) {
    return std::get<Alternating>(step.reason).links.size();
  };
  for (const Step& step : all) CHECK(links(found.step) <= links(step));
}

TEST_CASE("a puzzle to practise on needs nothing harder") {
  const auto needs = [](Technique of, Technique technique, Need need) {
    const PracticeStep found = practice_step(of);
    return walk_needs(found.start.digits(), found.solution, technique, need);
  };
  CHECK(needs(Technique::w_wing, Technique::w_wing, Need::hardest));
  CHECK(needs(Technique::w_wing, Technique::hidden_single, Need::any));
  CHECK_FALSE(needs(Technique::w_wing, Technique::hidden_single, Need::hardest));
  CHECK_FALSE(needs(Technique::w_wing, Technique::aic, Need::any));
}

TEST_CASE("no puzzle uses a technique that its rating is said to rule out") {
  CHECK_FALSE(may_need(Technique::skyscraper, range_of(Level::medium).high));
  for (const Puzzle& puzzle : some_puzzles()) {
    const int tenths = rate(puzzle.givens, puzzle.solution, Effort::quick).tenths;
    follow_walk(
        CandidateGrid(puzzle.givens), puzzle.solution,
        [&](const Step& step, const CandidateGrid&) { CHECK(may_need(step.technique, tenths)); });
  }
}

TEST_CASE("even on a very hard puzzle, no hint takes a digit from the solution") {
  const Grid puzzle =
      grid_of("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  const Grid solution = reference_solutions(puzzle, 1).at(0);
  const CandidateGrid start(puzzle);
  const Step step = find_hints(start, {&solution, &start}, {HintScope::all}).at(0);
  CHECK_FALSE(inner_steps_of(step).empty());
  CHECK(audit_hint(step, start, start, solution) == "");
}

TEST_CASE("the audit catches a right removal with a reason that does not prove it") {
  for (const Technique technique :
       {Technique::skyscraper, Technique::finned_x_wing, Technique::simple_colouring,
        Technique::hidden_rectangle, Technique::sue_de_coq, Technique::als_xz}) {
    PracticeStep found = practice_step(technique);
    const Cell far = (found.position.blanks() - found.step.cells).first();
    const DigitSet wrong = found.position.candidates(far) - DigitSet::of(found.solution[far]);
    found.step.removals.clear();
    for (const Digit digit : wrong) found.step.removals.push_back({far, digit});
    CHECK(audit_hint(found.step, found.position, found.start, found.solution) ==
          "it is not proved");
  }
  PracticeStep found = practice_step(Technique::avoidable_rectangle);
  CHECK(audit_hint(found.step, found.position, found.position, found.solution) ==
        "it is not proved");
  found = practice_step(Technique::skyscraper);
  StrongLink& link = std::get<Alternating>(found.step.reason).links[0];
  link.from = link.to;
  CHECK(audit_hint(found.step, found.position, found.start, found.solution) ==
        "a claim does not follow");
}
