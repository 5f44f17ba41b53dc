#include "jobs/files/generate_job.hpp"

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "board/rules.hpp"
#include "read/reader.hpp"
#include "text/wording/requests.hpp"

using namespace sudoku::internal;

namespace {

Form form_of(std::initializer_list<std::pair<Field, std::string>> fields) {
  Form form;
  for (const auto& [field, text] : fields) form.set(field, text);
  return form;
}

Checked<GenerateJob> plan_grids(const Form& form, std::uint64_t fresh_seed = 0) {
  return plan_generation(form, {.product = Product::grids, .seed = fresh_seed}, false);
}

Checked<GenerateJob> plan_puzzles(const Form& form) {
  return plan_generation(form, {.product = Product::puzzles}, true);
}

std::pair<std::string, std::string> text_and_key(const Checked<GenerateJob>& job) {
  REQUIRE_FALSE(job.problem);
  std::string text;
  std::string key;
  GeneratedChunk chunk;
  ChunkText written;
  for (std::uint64_t index = chunk_count(job.value.request); index > 0; --index) {
    make_chunk(job.value.request, index - 1, chunk);
    write_chunk(job.value, index - 1, chunk, written);
    text.insert(0, written.records.view());
    key.insert(0, written.key.view());
  }
  return {text, key};
}

}  // namespace

TEST_CASE("a problem names its field, and is worded in both languages") {
  const std::initializer_list<std::pair<Field, std::string>> faults{
      {Field::count, ""},   {Field::count, "10001"}, {Field::seed, "1 "},
      {Field::skip, "-0"},  {Field::level, "Easy"},  {Field::blanks, "30~20"},
      {Field::rating, "2"}, {Field::symmetry, "x"},  {Field::format, "grid,line"}};
  for (const auto& [field, text] : faults) {
    const auto problem = plan_puzzles(form_of({{Field::count, "1"}, {field, text}})).problem;
    REQUIRE(problem);
    CHECK(problem->field == field);
    CHECK(describe(*problem, Language::english).find('\'' + text + '\'') != std::string::npos);
    CHECK(describe(*problem, Language::chinese).find("“" + text + "”") != std::string::npos);
  }
}

TEST_CASE("fields that are missing or exclude each other are refused") {
  CHECK(plan_grids({}).problem.value().field == Field::count);
  const Form form = form_of({{Field::count, "1"},
                             {Field::first, "1"},
                             {Field::student_id, "11"},
                             {Field::level, "1"},
                             {Field::blanks, "20~30"}});
  CHECK(plan_grids(form).problem.value().field == Field::student_id);
  CHECK(plan_puzzles(form).problem.value().field == Field::level);
}

TEST_CASE("ranges take tenths and either tilde, and a comma for the point") {
  const auto rating_of = [](const std::string& text) {
    const auto job = plan_puzzles(form_of({{Field::count, "1"}, {Field::rating, text}}));
    return job.value.request.rating;
  };
  CHECK(rating_of("2~4.5") == Bounds{20, 45});
  CHECK(rating_of("2.6～3") == Bounds{26, 30});
  CHECK(rating_of("3,0~4.50") == Bounds{30, 45});
}

TEST_CASE("a range's problem names the end that is at fault, and the true cause") {
  struct Case {
    Field field;
    std::string text;
    RangeEnd end;
    std::string cause;
  };
  for (const Case& each : std::initializer_list<Case>{
           {Field::blanks, "19~30", RangeEnd::low, "the lower end is '19'"},
           {Field::blanks, "30~56", RangeEnd::high, "the upper end is '56'"},
           {Field::blanks, "30~99999999999", RangeEnd::high, "the upper end is '99999999999'"},
           {Field::blanks, "30~", RangeEnd::high, "not '30~'"},
           {Field::rating, "1.~2", RangeEnd::low, "the lower end is '1.'"},
           {Field::rating, "-1~2", RangeEnd::low, "the lower end is '-1'"},
           {Field::rating, "1~12.1", RangeEnd::high, "the upper end is '12.1'"},
           {Field::rating, "3~3.25", RangeEnd::high, "one decimal, as in 3.2, not '3.25'"}}) {
    const auto problem =
        plan_puzzles(form_of({{Field::count, "1"}, {each.field, each.text}})).problem.value();
    CHECK(problem.field == each.field);
    CHECK(problem.end == each.end);
    CHECK(describe(problem, Language::english).ends_with(each.cause));
  }
}

TEST_CASE("the fresh seed serves only when the form has none") {
  const auto seed_with = [](Field field, const std::string& text) {
    return seed_of(plan_grids(form_of({{Field::count, "1"}, {field, text}}), 77).value.request);
  };
  CHECK(seed_with(Field::seed, "0") == 0);
  CHECK(seed_with(Field::method, "fill") == 77);
  CHECK_FALSE(seed_with(Field::method, "shift"));
}

TEST_CASE("chunks made in any order join into the stretch that was asked for") {
  std::vector<Grid> sequence(2100);
  generate_grids({GridMethod::random, 3, 0}, 0, sequence);
  for (const auto& [skip, count] : {std::pair{0, 1024}, {1023, 2}, {1024, 1}, {7, 2093}}) {
    const auto job = plan_grids(form_of({{Field::count, std::to_string(count)},
                                         {Field::skip, std::to_string(skip)},
                                         {Field::first, "3"}}));
    const std::string text = text_and_key(job).first;
    CHECK(text.size() == output_size(job.value));
    CHECK(read_all(text).grids ==
          std::vector(sequence.begin() + skip, sequence.begin() + skip + count));
  }
}

TEST_CASE("the key holds each puzzle's solution") {
  const auto job = plan_puzzles(form_of({{Field::count, "19"}, {Field::skip, "3"}}));
  const auto [text, key] = text_and_key(job);
  CHECK(text.size() == output_size(job.value));
  const std::vector<Grid> puzzles = read_all(text).grids;
  const std::vector<Grid> solutions = read_all(key).grids;
  REQUIRE(solutions.size() == 19);
  for (std::size_t k = 0; k < solutions.size(); ++k) {
    CHECK(is_solved(solutions[k]));
    CHECK(keeps_givens(puzzles.at(k), solutions[k]));
  }
}

TEST_CASE("quoted text keeps its characters and loses its power over a terminal") {
  CHECK(printable("数独 é") == "数独 é");
  CHECK(printable("a\x1B\x7F\xC2\x9B\xFF\xE6\x95") == R"(a\x1B\x7F\xC2\x9B\xFF\xE6\x95)");
}
