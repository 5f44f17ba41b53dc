#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

#include "text/wording/places.hpp"
#include "text/wording/variant/steps.hpp"
#include "variant/generate/puzzles.hpp"
#include "variant/logic/audit.hpp"
#include "variant/logic/examples.hpp"
#include "variant/logic/hints.hpp"
#include "variant/logic/ladder.hpp"
#include "variant/notation/line.hpp"
#include "variant/solve/random_puzzle.hpp"

namespace sudoku::internal::variant {
namespace {

using testing::AuditedGame;

bool tests_all() { return std::getenv("SUDOKU_TEST_ALL") != nullptr; }

void check_wording(const Step& step, Language language) {
  std::string text = step_sentence(step, language);
  CAPTURE(text);
  for (const auto& candidates : {step.placements, step.removals}) {
    for (const Candidate each : candidates) {
      CHECK(text.find(cell_name(each.cell, step.table->size())) != std::string::npos);
    }
  }
  CHECK(text.ends_with(language == Language::chinese ? "。" : "."));
  for (const std::string& line : step_details(step, language)) text += line;
  // No slot is left open or filled with nothing, no total is negative, and JSON has nothing to
  // escape.
  CHECK(text.find_first_of("{}\"\\\n") == std::string::npos);
  for (const std::string_view gap : {"  ", " ,", " .", " ，", " 。", "， ", "()", " -"}) {
    CHECK(text.find(gap) == std::string::npos);
  }
}

void check_distinct(const std::vector<Step>& steps, const std::vector<Step>& all) {
  CHECK(steps.at(0).placements == all.at(0).placements);
  CHECK(steps.at(0).removals == all.at(0).removals);
  CHECK(steps.size() <= all.size());
  std::set<std::pair<Cell, Digit>> done;
  for (const Step& step : steps) {
    const std::size_t before = done.size();
    for (const auto [cell, digit] : step.placements) done.emplace(cell, digit);
    for (const auto [cell, digit] : step.removals) done.emplace(cell, digit);
    CHECK(done.size() > before);
  }
}

/// Audits walks, and keeps the techniques that it has met.
class Auditor {
 public:
  /// At every so many steps, it also audits all the others that apply.
  std::vector<Step> audit_walk(const Position& puzzle, const Digits& solution, int period = 0) {
    INFO(to_line(puzzle.rules, puzzle.givens));
    CandidateBoard board(puzzle);
    AuditedGame game(puzzle.rules, puzzle.givens, solution);
    std::vector<Step> steps = walk(board, solution);
    int number = 0;
    for (const Step& step : steps) {
      audit(step, game);
      if (period > 0 && ++number % period == 0) {
        const std::vector<Step> all = find_hints(board, solution, {HintScope::all});
        CHECK(step_sentence(all.at(0), Language::english) ==
              step_sentence(step, Language::english));
        for (const Step& other : all) audit(other, game);
        check_distinct(find_hints(board, solution, {HintScope::distinct}), all);
        // Asked for by name, it must hold even while there are singles to be had.
        const HintQuery forcing{HintScope::next, Technique::dynamic_contradiction_chains};
        for (const Step& other : find_hints(board, solution, forcing)) audit(other, game);
      }
      game.apply(step);
      apply(step, board);
    }
    CHECK(game.digits == solution);
    return steps;
  }

  std::set<Technique> met;

 private:
  void audit(const Step& step, const AuditedGame& game) {
    const std::string fault = game.audit(step);
    if (!fault.empty()) FAIL_CHECK(fault, ": ", step_sentence(step, Language::english));
    met.insert(step.technique);
    check_wording(step, Language::english);
    check_wording(step, Language::chinese);
  }
};

/// The lowest level that has the technique.
Level level_of(const Step& step) {
  const auto has_it = [&](const Rung& rung) { return rung.has(step.technique); };
  const auto rung = std::find_if(rungs().begin(), rungs().end(), has_it);
  return rung == rungs().end() ? Level::diabolical : rung->level_for(*step.table);
}

std::vector<Kind> kinds_to_audit() {
  std::vector<Kind> kinds;
  for (const int size : kSizes) {
    for (unsigned mix = size == kSide ? 1 : 0; mix < 16; ++mix) {
      const Kind kind{size, (mix & 1U) != 0, (mix & 2U) != 0, (mix & 4U) != 0, (mix & 8U) != 0};
      const bool is_quick = size <= 6 || mix == 0 || (size <= 10 && std::has_single_bit(mix));
      if (!find_obstacle({kind}) && (is_quick || tests_all())) kinds.push_back(kind);
    }
  }
  return kinds;
}

/// With no given to spare.
Position dug_out(const RandomPuzzle& made, Random& random) {
  Position puzzle{made.rules, made.solution};
  CellList order(puzzle.givens.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  Solver solver(made.rules);
  Budget budget;
  for (const Cell cell : order) {
    puzzle.givens[cell] = kBlank;
    const bool is_needed = solver.count(marks_of(puzzle.givens), 2, budget).solutions > 1;
    if (is_needed) puzzle.givens[cell] = made.solution[cell];
  }
  return puzzle;
}

}  // namespace

TEST_CASE("every step of generated puzzles is proved, and none is above the puzzle's level") {
  Auditor auditor;
  for (const Kind& kind : kinds_to_audit()) {
    for (const Level level :
         {Level::beginner, Level::easy, Level::medium, Level::hard, Level::diabolical}) {
      const bool is_slow = kind.size > kSide && level != Level::hard;
      if (level > hardest_level(kind) || (is_slow && !tests_all())) continue;
      const auto made = PuzzleSequence({.kind = kind, .seed = 5, .level = level}).at(0);
      REQUIRE(made);
      for (const Step& step : auditor.audit_walk(made->puzzle, made->solution)) {
        CHECK(level_of(step) <= std::max(level, Level::easy));
      }
    }
  }
}

TEST_CASE("every technique is proved, also with scattered regions and cells outside cages") {
  Auditor auditor;
  Random random(11);
  for (int round = 0; round < (tests_all() ? 120 : 12); ++round) {
    const Rules rules{
        .size = round % 4 == 3 ? 6 : 9, .diagonal = round % 3 == 0, .windoku = round % 8 == 2};
    const RandomPuzzle made = random_puzzle(rules, round % 4 == 1, round % 3 * 50, random);
    auditor.audit_walk(dug_out(made, random), made.solution, 30);
  }
  for (const Technique technique : techniques()) {
    CHECK_MESSAGE(auditor.met.contains(technique), std::string(id_of(technique)));
  }
}

TEST_CASE("the audit refuses a step that removes too much or draws too little") {
  const Position puzzle = example(kHardKiller);
  Budget budget;
  const Digits solution = Solver(puzzle.rules).solve(marks_of(puzzle.givens), budget).value();
  AuditedGame game(puzzle.rules, puzzle.givens, solution);
  int too_much = 0;
  int too_little = 0;
  for (const Step& step : walk(CandidateBoard(puzzle), solution)) {
    // A false candidate of the step's own cells, so that the solution alone does not betray it.
    for (const Highlight& kept : step.technique == Technique::cage_combination
                                     ? step.highlights
                                     : std::vector<Highlight>()) {
      if (solution[kept.candidate.cell] == kept.candidate.digit) continue;
      Step greedy = step;
      greedy.removals.push_back(kept.candidate);
      CHECK(game.audit(greedy) == "a removal is not proved");
      ++too_much;
    }
    if (std::holds_alternative<Balance>(step.reason)) {
      Step bare = step;
      bare.parts.erase(bare.parts.begin());
      CHECK(game.audit(bare) == "the innies or outies are misdrawn");
      ++too_little;
    }
    game.apply(step);
  }
  CHECK(too_much > 0);
  CHECK(too_little > 0);
}

}  // namespace sudoku::internal::variant
