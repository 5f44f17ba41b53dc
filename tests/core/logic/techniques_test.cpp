#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>

#include "logic/audit.hpp"
#include "logic/examples.hpp"
#include "logic/next_step.hpp"
#include "logic/techniques/finders.hpp"
#include "solve/solver.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr const char* kLargerTable = SUDOKU_TEST_DATA "/../../../shared/puzzles/se-ratings.tsv";

/// Rates each puzzle of the table, and returns the table's ratings.
std::vector<std::string> check_ratings(const char* path) {
  std::vector<std::string> ratings;
  std::ifstream table(path);
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#')) continue;
    const Grid puzzle = grid_of(line.substr(0, kCells));
    Grid solution{};
    std::uint8_t found = 0;
    solve_batch({&puzzle, 1}, {&solution, 1}, {&found, 1});
    CAPTURE(line);
    CHECK(to_string(rate(puzzle, solution)) == ratings.emplace_back(line.substr(kCells + 1, 3)));
  }
  return ratings;
}

}  // namespace

TEST_CASE("each example is rated by its technique, and every step on the way is sound") {
  for (const Example& example : kExamples) {
    CAPTURE(std::string(example.line));
    const Grid solution = example.solution();
    const Rating rating = rate(example.puzzle(), solution, example.effort());
    CHECK(rating.tenths == example.tenths);
    CHECK(rating.is_lower_bound == (example.hardest == Technique::from_solution));
    CHECK(rating.hardest == example.hardest);

    const Explanation explanation = example.explained();
    CHECK(explanation.rating == rating);
    CHECK(std::any_of(explanation.steps.begin(), explanation.steps.end(), [&](const Step& step) {
      const auto* deadly = std::get_if<DeadlyPattern>(&step.reason);
      return step.technique == example.hardest && step.tenths == example.tenths &&
             (deadly == nullptr || deadly->escape == example.escape);
    }));
    CandidateGrid position(example.puzzle());
    for (const Step& step : explanation.steps) {
      CHECK(audit(step, position, solution) == "");
      const bool is_a_chain = step.technique >= Technique::x_cycle &&
                              step.technique != Technique::aligned_triple_exclusion &&
                              step.technique != Technique::from_solution;
      CHECK(std::holds_alternative<Forcing>(step.reason) == is_a_chain);
      apply(step, position);
    }
    CHECK(position.digits() == solution);
  }
}

TEST_CASE("every technique has an example and an id of its own") {
  // For the first, see the next test; for the others, nested_test.cpp.
  std::set<Technique> shown{Technique::direct_claiming, Technique::nested_multiple_chains,
                            Technique::nested_dynamic_chains};
  for (const Example& example : kExamples) shown.insert(example.hardest);
  CHECK(shown.size() == static_cast<std::size_t>(Technique::skyscraper));  // the rest: player/

  std::set<std::string_view> ids;
  for (int index = 0; index < kTechniques; ++index) {
    CHECK(kCatalogue[index].technique == static_cast<Technique>(index));
    ids.insert(kCatalogue[index].id);
  }
  CHECK(ids.size() == kTechniques);
}

TEST_CASE("direct claiming places the digit that an easier step would place first") {
  // Row 1 has its 1 in box 1, which leaves r2c4 as the only place in row 2.
  const Grid digits = grid_of("...234567....56234" + std::string(63, '.'));
  const CandidateGrid position(digits);
  ChainWorkspace workspace(false);
  const Found found = find_direct_claiming({position, {}, Changes::everywhere(), workspace});
  REQUIRE(found);
  CHECK(found->technique == Technique::direct_claiming);
  CHECK(found->tenths == 19);
  CHECK(found->placement == Candidate{cell_at(1, 3), 1});
  CHECK(found->removals.empty());
}

TEST_CASE("a chain gains a tenth each time it passes a limit of the scale") {
  int bonus = 0;
  for (const int limit : {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130}) {
    CHECK(length_bonus(limit) == bonus);
    CHECK(length_bonus(limit + 1) == ++bonus);
  }
}

TEST_CASE("the audit catches a step that is wrong") {
  const Example& example = example_of(Technique::forcing_chain);
  const Grid solution = example.solution();
  CandidateGrid position(example.puzzle());
  Step step = *next_step(position, solution);
  for (; step.technique != Technique::forcing_chain; step = *next_step(position, solution)) {
    apply(step, position);
  }
  Step broken = step;
  std::get<Forcing>(broken.reason).chains[0][2].premises = {0};
  CHECK(audit(broken, position, solution) == "a link does not follow");
  broken = step;
  std::get<Forcing>(broken.reason).chains[0].pop_back();
  CHECK(audit(broken, position, solution) == "the chain does not prove the step");
  std::swap(step.placements, step.removals);
  CHECK(audit(step, position, solution).starts_with("a wrong"));
}

TEST_CASE("ratings agree with Sudoku Explainer's, at every rating in the table") {
  const std::vector<std::string> ratings = check_ratings(SUDOKU_TEST_DATA "/ratings.tsv");
  CHECK(ratings.size() == 229);
  CHECK(std::set(ratings.begin(), ratings.end()).size() == 57);
}

TEST_CASE("ratings agree with a larger table from Sudoku Explainer" *
          doctest::skip(!std::ifstream(kLargerTable))) {
  CHECK(check_ratings(kLargerTable).size() == 3787);
}
