#include <doctest/doctest.h>

#include <set>
#include <string>

#include "logic/player/examples.hpp"
#include "logic/player/player_ladder.hpp"
#include "text/explain/wording_checks.hpp"
#include "text/wording/player/lessons.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("every hint is worded in full, in both languages") {
  for (const Practice& practice : kPractice) {
    const PracticeStep found = practice_step(practice.technique);
    for (const Step& step : find_hints(found.position, found.background(), {HintScope::all})) {
      check_wording(step, Language::english);
      check_wording(step, Language::chinese);
    }
  }
}

TEST_CASE("each pattern has a lesson of its own") {
  for (const Language language : {Language::english, Language::chinese}) {
    std::set<std::string_view> first_lines;
    for (const Technique technique : player_techniques()) {
      const auto [look_for, follows] = technique_lesson(technique, language);
      CHECK((first_lines.insert(look_for).second || is_forcing_chain(technique)));
      CHECK(look_for != technique_lesson(Technique::nested_chains, language)[0]);
      CHECK(follows.ends_with(language == Language::chinese ? "。" : "."));
    }
  }
}

TEST_CASE("a skyscraper says why it works") {
  CHECK(step_sentence(practice_step(Technique::skyscraper).step, Language::english) ==
        "In row 3, 7 can only go in r3c9 or r3c1; in row 7, only in r7c1 or r7c7. These two towers "
        "stand on r3c1 and r7c1, which share column 1 and so cannot both be 7. So at least one of "
        "r3c9 and r7c7 must be 7, and no cell that sees both can be. Remove 7 from r2c7, r8c9 and "
        "r9c9.");
}

TEST_CASE("the JSON of a hint has its parts, and its cases claim by claim") {
  std::string out =
      json_of(step_record(practice_step(Technique::finned_x_wing).step, Language::english));
  CHECK(out.substr(out.find("\"parts\"")) ==
        R"("parts":[{"kind":"fin","cells":[13,14],"digits":[7]}],"cases":[]})");
  out = json_of(step_record(practice_step(Technique::xy_wing).step, Language::english));
  CHECK(has(
      out,
      R"json({"contradiction":null,"claims":[)json"
      R"json({"digit":9,"cells":[11],"true":true,"from":[],"text":"Suppose r2c3 is 9"},)json"
      R"json({"digit":9,"cells":[18],"true":false,"from":[0],"text":"r3c1 is not 9 (same box)"},)json"));
}
