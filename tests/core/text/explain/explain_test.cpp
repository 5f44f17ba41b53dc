#include "text/explain.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "logic/examples.hpp"
#include "text/explain/wording_checks.hpp"
#include "text/wording/steps.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

Step hardest_step(Technique technique) {
  const Example& example = example_of(technique);
  const auto steps = example.explained().steps;
  return *std::find_if(steps.begin(), steps.end(),
                       [&](const Step& step) { return step.technique == technique; });
}

}  // namespace

TEST_CASE("every step is worded in full, in both languages") {
  for (const Example& example : kExamples) {
    for (const Step& step : example.explained().steps) {
      check_wording(step, Language::english);
      check_wording(step, Language::chinese);
    }
  }
}

TEST_CASE("a chain is spelled out link by link") {
  const Step step = hardest_step(Technique::turbot_fish);
  CHECK(step_sentence(step, Language::english) ==
        "Supposing that r4c3 is not 3 leads, link by link, to the opposite. So r4c3 is 3.");
  CHECK(step_details(step, Language::english).at(0) ==
        "Suppose r4c3 is not 3 → r4c6 is 3 (the last place in row 4) → r7c6 is not 3 (same column) "
        "→ r8c5 is 3 (the last place in box 8) → r8c3 is not 3 (same row) → r4c3 is 3 (the last "
        "place in column 3), a contradiction.");
  CHECK(step_details(step, Language::chinese).at(0) ==
        "假设 r4c3 不是 3→r4c6 是 3（第 4 行仅剩的位置）→r7c6 不是 3（同列）"
        "→r8c5 是 3（第 8 宫仅剩的位置）→r8c3 不是 3（同行）"
        "→r4c3 是 3（第 3 列仅剩的位置），矛盾。");
}

TEST_CASE("a digit from the solution is owned up to") {
  CHECK(has(step_sentence(hardest_step(Technique::from_solution), Language::english),
            "taken from the solution"));
}

TEST_CASE("an explanation as text is a heading and numbered steps") {
  const Example& example = kExamples[0];
  RecordWriter out;
  out.start({}, {Format::line, Newline::crlf}, false);
  const Grid puzzle = example.puzzle();
  write_explanation(&puzzle, example.explained(), Language::english, out);
  CHECK(std::string(out.text()) ==
        "\r\n" + std::string(example.line) +
            "\r\n"
            "Rated 1.0 (easy). Hardest step: Last Value.\r\n"
            "1. Last Value (1.0): r1c1 is the last blank in box 1, so it takes the missing "
            "digit, 1.\r\n"
            "2. Last Value (1.0): r4c4 is the last blank in box 5, so it takes the missing "
            "digit, 5.\r\n"
            "3. Last Value (1.0): r9c7 is the last blank in box 9, so it takes the missing "
            "digit, 6.\r\n");
}

TEST_CASE("the JSON of an explanation keeps its form") {
  const Grid solution = kExamples[0].solution();
  Grid puzzle = solution;
  puzzle[0] = kBlank;
  const std::string out =
      json_of(explanation_record(explain(puzzle, solution), Language::english), &puzzle);
  CHECK(out ==
        R"({"puzzle":")" + to_line(puzzle) +
            R"(","rating":1.0,"lowerBound":false,"level":"easy","technique":"last-value",)"
            R"("name":"Last Value",)"
            R"("steps":[{"technique":"last-value","name":"Last Value",)"
            R"("rating":1.0,"placements":[{"cell":0,"digit":1}],"removals":[],)"
            R"("units":[{"kind":"box","index":0}],"cells":[],"candidates":[],"links":[],)"
            R"("sentence":"r1c1 is the last blank in box 1, so it takes the missing digit, 1.",)"
            R"("details":[],"parts":[],"cases":[]}]})");
}

TEST_CASE("the JSON of a chain has roles and links") {
  const std::string out =
      json_of(step_record(hardest_step(Technique::turbot_fish), Language::english));
  CHECK(has(out, R"("candidates":[{"cell":29,"digit":3,"role":"assumed-false"},)"
                 R"({"cell":32,"digit":3,"role":"true"},{"cell":59,"digit":3,"role":"false"},)"));
  CHECK(has(out, R"("links":[{"from":{"cell":29,"digit":3},"to":{"cell":32,"digit":3},)"
                 R"("strong":true,"chain":0},{"from":{"cell":32,"digit":3},)"
                 R"("to":{"cell":59,"digit":3},"strong":false,"chain":0},)"));
  CHECK(has(out, R"("details":["Suppose r4c3 is not 3 )"));
}

TEST_CASE("technique ids are public and never change") {
  std::string ids;
  for (const TechniqueEntry& entry : kCatalogue) ids.append(entry.id).append(" ");
  CHECK(ids ==
        "last-value hidden-single direct-pointing direct-claiming direct-hidden-pair naked-single "
        "direct-hidden-triple pointing claiming naked-pair x-wing hidden-pair naked-triple "
        "swordfish hidden-triple xy-wing xyz-wing unique-rectangle unique-loop naked-quad "
        "jellyfish hidden-quad bug aligned-pair-exclusion x-cycle y-cycle turbot-fish x-chain "
        "mixed-cycle forcing-chain aligned-triple-exclusion nishio cell-forcing-chains "
        "region-forcing-chains dynamic-contradiction-chains dynamic-double-chains "
        "dynamic-cell-chains dynamic-region-chains dynamic-plus-chains nested-chains "
        "nested-multiple-chains nested-dynamic-chains from-solution "
        "skyscraper two-string-kite "
        "empty-rectangle w-wing remote-pair simple-colouring finned-x-wing finned-swordfish "
        "finned-jellyfish hidden-rectangle avoidable-rectangle xy-chain aic als-xz als-xy-wing "
        "sue-de-coq intersection leftovers cage-remainder cage-combination cage-digit "
        "cage-conflict innies outies innie-outie ");
}
