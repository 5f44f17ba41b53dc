#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "logic/audit.hpp"
#include "logic/cases.hpp"
#include "logic/examples.hpp"
#include "logic/ladder.hpp"
#include "logic/nested/dynamic_finder.hpp"
#include "logic/player/hints.hpp"
#include "solve/solver.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr const char* kPublishedTable = SUDOKU_TEST_DATA "/../../../shared/puzzles/se-hard.tsv";

bool takes_all() { return std::getenv("SUDOKU_TEST_ALL") != nullptr; }

struct Row {
  Grid puzzle{};
  Grid solution{};
  std::string rated;  // as "ED=10.7/10.7/9.7"
};

/// Its columns are the puzzle, ER, EP and ED.
std::vector<Row> read_table(const char* path) {
  std::vector<Row> rows;
  std::ifstream table(path);
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#')) continue;
    std::string puzzle, er, ep, ed;
    std::istringstream(line) >> puzzle >> er >> ep >> ed;
    Row& row = rows.emplace_back(Row{grid_of(puzzle), {}, "ED=" + er + '/' + ep + '/' + ed});
    std::uint8_t found = 0;
    solve_batch({&row.puzzle, 1}, {&row.solution, 1}, {&found, 1});
  }
  return rows;
}

const std::vector<Row>& nested_rows() {
  static const std::vector<Row> rows = read_table(SUDOKU_TEST_DATA "/nested-ratings.tsv");
  return rows;
}

void collect_inner(const Step& step, std::set<Technique>& techniques) {
  for (const InnerStep& inner : inner_steps_of(step)) {
    techniques.insert(inner.step->technique);
    collect_inner(*inner.step, techniques);
  }
}

int depth_of(const Step& step) {
  int depth = 0;
  for (const InnerStep& inner : inner_steps_of(step)) {
    depth = std::max(depth, 1 + depth_of(*inner.step));
  }
  return depth;
}

struct Moment {
  CandidateGrid position;
  Step step;
  Grid solution;
};

/// The first step of a technique in the table.
Moment first_use(Technique technique) {
  for (const Row& row : nested_rows()) {
    Ladder ladder(standard_rungs(), CandidateGrid(row.puzzle), {&row.solution},
                  Purpose::explaining);
    while (!ladder.position().is_full()) {
      const Step step = make_step(ladder.climb(), ladder.position());
      if (step.technique == technique) return {ladder.position(), step, row.solution};
      apply(step, ladder.position());
    }
  }
  FAIL("the table has no such step");
  std::abort();
}

}  // namespace

TEST_CASE("each nesting is rated as Sudoku Explainer rates it, and every inner step is sound") {
  std::set<Technique> hardest;
  std::set<Technique> inner;
  // The last is the slowest, and adds no nesting.
  for (const Row& row :
       std::span(nested_rows()).first(nested_rows().size() - (takes_all() ? 0 : 1))) {
    CAPTURE(to_line(row.puzzle));
    const Explanation explanation = explain(row.puzzle, row.solution);
    CHECK(to_forum_string(explanation.rating) == row.rated);
    hardest.insert(explanation.rating.hardest);
    CandidateGrid position(row.puzzle);
    for (const Step& step : explanation.steps) {
      CHECK(audit(step, position, row.solution) == "");
      CHECK(step.technique != Technique::from_solution);
      CHECK(inner_steps_of(step).empty() == (step.technique < Technique::dynamic_plus_chains));
      collect_inner(step, inner);
      apply(step, position);
    }
    CHECK(position.digits() == row.solution);

    const Rating quick = rate(row.puzzle, row.solution, Effort::quick);
    CHECK(quick.is_lower_bound);
    CHECK(quick.tenths <= explanation.rating.tenths);
  }
  using enum Technique;
  CHECK(nested_rows().size() == 10);
  CHECK(hardest == std::set{dynamic_plus_chains, nested_chains, nested_multiple_chains,
                            nested_dynamic_chains});
  for (const Technique link :
       {pointing, claiming, naked_pair, hidden_pair, x_wing, x_chain, mixed_cycle, forcing_chain,
        cell_forcing_chains, dynamic_contradiction_chains}) {
    CAPTURE(id_of(link));
    CHECK(inner.contains(link));
  }
}

TEST_CASE("the first step, and the hardest up to the first placement, are Sudoku Explainer's") {
  const std::vector<Row> rows = read_table(SUDOKU_TEST_DATA "/openings.tsv");
  CHECK(rows.size() == 51);
  for (const Row& row : rows) {
    CAPTURE(to_line(row.puzzle));
    CHECK(to_forum_string(rate(row.puzzle, row.solution)) == row.rated);
    CHECK(to_forum_string(explain(row.puzzle, row.solution).rating) == row.rated);
  }
}

TEST_CASE("what a quick rating does not reach is given as its bound") {
  const Example& monster = example_of(Technique::from_solution);
  const Rating rating = rate(monster.puzzle(), monster.solution(), Effort::quick);
  CHECK(rating.first_step == kNotReached);
  CHECK(to_forum_string(rating) == "ED=9.5+/9.5+/9.5+");
  const Row& row = nested_rows().front();
  CHECK(to_forum_string(rate(row.puzzle, row.solution, Effort::quick)) == "ED=9.4+/1.2/1.2");
}

TEST_CASE("inner dynamic chains can hold steps of their own" * doctest::skip(!takes_all())) {
  // No puzzle is known to need these nestings, so they are asked for where a lower one would do.
  const auto [position, step, solution] = first_use(Technique::nested_chains);
  CHECK(depth_of(step) == 1);
  int deepest = 0;
  for (const Nesting nesting : {Nesting::dynamic_patterns, Nesting::dynamic_chains}) {
    ChainWorkspace workspace(true);
    const Found found =
        find_dynamic_chains({position, {}, Changes::everywhere(), workspace}, nesting);
    REQUIRE(found);
    const Step deeper = make_step(*found, position);
    deepest = std::max(deepest, depth_of(deeper));
    CHECK(audit(deeper, position, solution) == "");
  }
  CHECK(deepest == 2);
}

TEST_CASE("the audit catches an inner step that lacks a premise or a link") {
  for (const Technique technique : {Technique::dynamic_plus_chains, Technique::nested_chains}) {
    const auto [position, step, solution] = first_use(technique);
    const auto audit_with = [&, &position = position, &step = step,
                             &solution = solution](const auto& damage) {
      Step broken = step;
      for (Chain& chain : std::get<Forcing>(broken.reason).chains) {
        for (Fact& fact : chain) {
          if (fact.lemma) damage(fact);
        }
      }
      return audit(broken, position, solution);
    };
    CHECK(audit_with([](Fact&) {}) == "");
    CHECK(audit_with([](Fact& fact) { fact.premises.pop_back(); }) == "a link does not follow");
    if (technique != Technique::nested_chains) continue;
    CHECK(audit_with([](Fact& fact) {
            Step inner = *fact.lemma;
            if (auto* forcing = std::get_if<Forcing>(&inner.reason)) forcing->chains[0].pop_back();
            fact.lemma = std::make_shared<const Step>(inner);
          }) == "a link does not follow");
  }
}

TEST_CASE("past the budget for inner steps, only a bound is given") {
  const auto [position, step, solution] = first_use(Technique::nested_chains);
  ChainWorkspace workspace(true);
  const Search search{position, {}, Changes::everywhere(), workspace};
  const auto find_with = [&](std::int64_t budget) {
    return std::make_unique<chains::DynamicFinder>(budget)->find(search, Nesting::chains).value();
  };
  // Every budget gives the right step or none, wherever it runs out.
  for (const std::int64_t budget : {0, 1, 30, 100, 200, 300, 400, 600, 1000}) {
    const Deduction found = find_with(budget);
    const bool is_bound = found.technique == Technique::from_solution;
    CHECK(found.tenths == (is_bound ? 95 : step.tenths));
    CHECK(found.removals.list() == (is_bound ? std::vector<Candidate>() : step.removals));
  }
  CHECK(find_with(30).technique == Technique::from_solution);
  CHECK(find_with(chains::kLemmaBudget).technique == Technique::nested_chains);
}

TEST_CASE("the player's ladder ends in nested chains, not in the solution") {
  const Row& row = nested_rows().at(3);
  CandidateGrid position(row.puzzle);
  const CandidateGrid start = position;
  int nested_steps = 0;
  for (const Step& step : walk_as_player(start, {&row.solution, &start})) {
    CHECK(step.technique != Technique::from_solution);
    if (!inner_steps_of(step).empty()) {
      ++nested_steps;
      CHECK(audit(step, position, row.solution) == "");
    }
    apply(step, position);
  }
  CHECK(nested_steps > 0);
}

TEST_CASE("hard ratings agree with a table of published ones" *
          doctest::skip(!std::ifstream(kPublishedTable) || !takes_all())) {
  const std::vector<Row> rows = read_table(kPublishedTable);
  REQUIRE(rows.size() == 458);
  const auto agrees = [](const Row& row) {
    return to_forum_string(rate(row.puzzle, row.solution)) == row.rated;
  };
  CHECK(std::count_if(rows.begin(), rows.end(), agrees) >= 451);
}
