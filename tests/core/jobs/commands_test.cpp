#include <doctest/doctest.h>

#include <array>
#include <string>

#include "jobs/report.hpp"
#include "running.hpp"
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

Piece piece_after(std::string_view command, const Givens& given = {}) {
  Piece piece;
  piece.batch = batch_of(0, kPuzzles.size());
  Planned(command, given).run(piece);
  return piece;
}

/// Whether a value is what its declaration says.
bool fits(const Value& value, Type type) {
  if (value.as<Absent>() != nullptr) return type.may_be_absent;
  if (value.as<std::nullptr_t>() != nullptr) return type.may_be_null;
  if (std::exchange(type.is_list, false)) {
    if (value.as<Numbers>() != nullptr) return type.kind == Type::Kind::number;
    const List* const list = value.as<List>();
    return list != nullptr && std::all_of(list->begin(), list->end(),
                                          [&](const Value& each) { return fits(each, type); });
  }
  if (const auto* record = value.as<Record>()) {
    bool is_right =
        record->shape == type.shape && record->values.size() == type.shape->members.size();
    for (std::size_t k = 0; is_right && k < record->values.size(); ++k) {
      is_right = fits(record->values[k], type.shape->members[k].type);
    }
    return is_right;
  }
  if (const auto* text = value.as<std::string>()) {
    return type.kind == Type::Kind::text &&
           (type.choices == nullptr ||
            std::count(type.choices().begin(), type.choices().end(), *text) == 1);
  }
  if (value.as<bool>() != nullptr) return type.kind == Type::Kind::truth;
  return type.kind == (value.as<Grid>() != nullptr ? Type::Kind::grid : Type::Kind::number);
}

}  // namespace

TEST_CASE("text and tallies do not depend on where the batches are cut") {
  int commands = 0;
  for (const Command* command : all_commands()) {
    if (command->topic != Topic::puzzles || command->flag.empty()) continue;
    ++commands;
    for (const char* const format : {"line", "json", "csv"}) {
      const Planned planned(command->name, {{"format", format}, {"newline", "crlf"}});
      Piece piece;
      piece.batch = batch_of(0, kPuzzles.size());
      const std::string whole = planned.run(piece);
      const Tally all = piece.tally;
      for (std::size_t cut = 0; cut <= kPuzzles.size(); ++cut) {
        piece.batch = batch_of(0, cut);
        piece.opens_file = true;
        const std::string start = planned.run(piece);
        Tally tally = piece.tally;
        piece.batch = batch_of(cut, kPuzzles.size());
        piece.opens_file = cut == 0;
        CHECK(start + planned.run(piece) == whole);
        CHECK((tally += piece.tally) == all);
      }
    }
  }
  CHECK(commands == 9);
}

TEST_CASE("every record is what its command declares") {
  // Its steps have other steps inside.
  const Grid nested =
      grid_of("...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76...");
  for (const Command* command : all_commands()) {
    if (command->shapes.empty() || command->topic == Topic::answers) continue;
    CAPTURE(command->name);
    const Givens given = command->name == "puzzles"   ? Givens{{"listed", 1}}
                         : command->name == "walk"    ? Givens{{"boards", true}}
                         : command->name == "convert" ? Givens{{"distinct", true}}
                                                      : Givens{};
    Request request(options_of(*command), given, Caller::library);
    const Job job = plan(*command, request);
    REQUIRE_FALSE(request.problem());
    Piece piece;
    piece.batch = batch_of(0, kPuzzles.size());
    if (command->name == "explain") piece.batch.grids[0] = nested;
    work_on(job, job.work, piece);
    finish(piece, [](Piece&) { return true; });
    CHECK_FALSE(piece.out.kept_records().empty());
    for (const Value& record : piece.out.kept_records()) {
      CHECK(std::any_of(command->shapes.begin(), command->shapes.end(),
                        [&](const Shape* shape) { return fits(record, a(*shape)); }));
    }
  }
}

TEST_CASE("a tally claims only what the command found out") {
  const Tally unproven{.puzzles = 4, .verdicts = {1, 1, 0, 0}, .solved = 2, .written = 4};
  CHECK(piece_after("solve").tally == unproven);
  CHECK(piece_after("count", {{"limit", "1"}}).tally == unproven);
  Tally proven{.puzzles = 4, .verdicts = {1, 1, 1, 1}, .written = 4};
  CHECK(piece_after("count").tally == proven);
  proven.ratings[12] = 1;
  CHECK(piece_after("rate").tally == proven);
}

TEST_CASE("unsolvable puzzles keep their number and line") {
  const Piece result = piece_after("solve");
  REQUIRE(result.improper.size() == 2);
  CHECK(describe(result.improper[0], Language::english) ==
        "puzzle 2 has no solution: r1c1 and r1c3 are both 5, in row 1");
  CHECK(result.improper[1].line == 21);
  CHECK_FALSE(result.improper[1].clash);
}

TEST_CASE("what is recalled stays with its puzzle around a gap") {
  Piece piece;
  piece.batch = batch_of(0, 2);
  piece.batch.numbers = {1, 3};
  piece.gaps = {2};
  piece.recalled = {std::nullopt, Rated{Outcome::one, {77}}};
  const std::string text = Planned("rate", {{"ed", true}}).run(piece);
  CHECK(text == std::string(kPuzzles[0]) + " ED=1.2/1.2/1.2\n- -\n" + std::string(kPuzzles[1]) +
                    " ED=7.7/0.0/0.0\n");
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
