#include "jobs/files/file_job.hpp"

#include <doctest/doctest.h>

#include <array>
#include <string>

#include "jobs/names.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/report.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

// One solution, a clash, none, and two.
constexpr std::array<std::string_view, 4> kPuzzles{
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "535.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"};

Batch batch_of(std::size_t first, std::size_t end) {
  Batch batch;
  for (std::size_t k = first; k < end; ++k) {
    batch.grids.push_back(grid_of(kPuzzles.at(k)));
    batch.numbers.push_back(k + 1);
    batch.lines.push_back(10 * k + 1);
  }
  return batch;
}

using Fields = std::initializer_list<std::pair<Field, std::string_view>>;

FileJob job_of(Task task, Fields fields) {
  Form form;
  for (const auto& [field, text] : fields) form.set(field, std::string(text));
  auto [job, problem] = FileJob::plan(task, form, Language::english);
  REQUIRE_FALSE(problem);
  return std::move(job);
}

BatchOutput output_of(Task task, Fields fields = {}) {
  BatchOutput output;
  job_of(task, fields).run(batch_of(0, kPuzzles.size()), {}, output);
  return output;
}

}  // namespace

TEST_CASE("text and tallies do not depend on where the batches are cut") {
  for (const std::string_view task : names_of<Task>()) {
    for (const std::string_view format : names_of<Format>()) {
      FileJob job =
          job_of(*value_named<Task>(task), {{Field::format, format}, {Field::newline, "crlf"}});
      BatchOutput whole;
      job.run(batch_of(0, kPuzzles.size()), {}, whole);
      BatchOutput part;
      for (std::size_t cut = 0; cut <= kPuzzles.size(); ++cut) {
        job.run(batch_of(0, cut), {}, part);
        const std::string start(part.text.view());
        Tally tally = part.tally;
        job.run(batch_of(cut, kPuzzles.size()), {cut == 0}, part);
        CHECK(start + std::string(part.text.view()) == std::string(whole.text.view()));
        CHECK((tally += part.tally) == whole.tally);
      }
    }
  }
}

TEST_CASE("a tally claims only what the task found out") {
  const Tally unproven{.puzzles = 4, .clash = 1, .none = 1, .solved = 2};
  CHECK(output_of(Task::solve).tally == unproven);
  CHECK(output_of(Task::count, {{Field::limit, "1"}}).tally == unproven);
  Tally proven{.puzzles = 4, .clash = 1, .none = 1, .one = 1, .several = 1};
  CHECK(output_of(Task::count).tally == proven);
  proven.ratings[12] = 1;
  CHECK(output_of(Task::rate).tally == proven);
}

TEST_CASE("unsolvable puzzles keep their number and line") {
  const BatchOutput result = output_of(Task::solve);
  REQUIRE(result.unsolvable.size() == 2);
  CHECK(describe(result.unsolvable[0], Language::english) ==
        "puzzle 2 has no solution: r1c1 and r1c3 are both 5, in row 1");
  CHECK(result.unsolvable[1].line == 21);
  CHECK_FALSE(result.unsolvable[1].clash);
}

TEST_CASE("a report gives each verdict its sentence and its details") {
  constexpr std::array<std::string_view, 4> kSentences{
      "此题有唯一解。", "已知数冲突：第 1 行的 r1c1 和 r1c3 都是 5。", "此题无解。",
      "此题有 2 个解。"};
  constexpr std::array<std::size_t, 4> kDetails{0, 1, 2, 2};
  for (std::size_t k = 0; k < kPuzzles.size(); ++k) {
    const Position puzzle{grid_of(kPuzzles[k])};
    const Report report = report_on(puzzle);
    CHECK(describe(report.verdict, Language::chinese) == std::string(kSentences[k]));
    CHECK(describe_details(puzzle, report, Language::english).size() == kDetails[k]);
    CHECK(rating_of(puzzle).has_value() == (k == 0));
  }
}
