#include <doctest/doctest.h>

#include <string>

#include "jobs/reading.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/report.hpp"
#include "running.hpp"
#include "support/reference.hpp"

namespace sudoku::internal {
namespace {

using testing::grid_of;

const Grid kPlayedPuzzle =
    grid_of("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const Grid kPlayedSolution =
    grid_of("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
constexpr Cell kEntered = 2;  // is 4
constexpr Cell kMarked = 3;   // is 6

// The givens allow two solutions: the 1s and 3s of four cells can swap. One mark settles it.
Position settled_by_candidates(Digit at_r4c6) {
  Position position{kPlayedSolution, {}, {}, true};
  for (const Cell cell : {32, 35, 41, 44}) position.givens[cell] = kBlank;
  position.marks[32] = DigitSet::of(at_r4c6) | DigitSet::of(9);
  return position;
}

// With a wrong entry, and notes that leave out the right digit.
Position badly_played() {
  Position position{kPlayedPuzzle};
  position.entries[kEntered] = 1;
  position.marks[kMarked] = DigitSet::of(2);
  return position;
}

Batch joined(std::initializer_list<Position> positions) {
  Batch batch;
  for (const Position& position : positions) {
    if (position != Position{position.givens}) {
      batch.full_records.push_back({batch.grids.size(), position});
    }
    batch.grids.push_back(position.givens);
    batch.numbers.push_back(batch.grids.size());
  }
  batch.lines = batch.numbers;
  return batch;
}

TEST_CASE("candidates alone are the puzzle, and a player's entries and notes are not") {
  const Position bare{settled_by_candidates(1).givens};
  const Batch batch = joined({settled_by_candidates(1), settled_by_candidates(3), bare,
                              badly_played(), settled_by_candidates(2), bare});
  CHECK(count_solutions(kDefaultCountLimit, batch) == std::vector<std::uint64_t>{1, 1, 2, 1, 0, 2});

  for (const Solver solver : {Solver::fast, Solver::backtrack}) {
    Solutions solved;
    solve_puzzles(solver, batch, solved);
    CHECK(solved.found == std::vector<std::uint8_t>{1, 1, 1, 1, 0, 1});
    CHECK(solved.answers[0] == kPlayedSolution);
    CHECK(solved.answers[1][32] == 3);
    CHECK(solved.answers[3] == kPlayedSolution);
    CHECK(solved.answers[4] == bare.givens);
  }

  CHECK(rating_of(badly_played()) == rating_of({kPlayedPuzzle}));
  CHECK_FALSE(rating_of(bare));
  const Explained explained = explain_puzzle(settled_by_candidates(3));
  REQUIRE(explained.explanation.steps.size() == 4);
  CHECK(explained.explanation.rating == rating_of(settled_by_candidates(3)));
  Piece listed;
  listed.batch = batch_of(settled_by_candidates(3));
  CHECK(testing::Planned("list", {})
            .run(listed)
            .ends_with(to_line(explained.solution) + "\n# solutions: 1\n"));
  CHECK(report_on(settled_by_candidates(3)).verdict.outcome == Outcome::one);
}

TEST_CASE("candidates that leave one solution become a minimal puzzle with that solution") {
  const auto [puzzles, outcomes] =
      find_minimal_puzzles(joined({settled_by_candidates(3), settled_by_candidates(2)}));
  CHECK(outcomes == std::vector{Outcome::one, Outcome::none});
  CHECK(only_solution({puzzles[0]}) == only_solution(settled_by_candidates(3)));
  CHECK(find_minimal_puzzles(joined({{puzzles[0]}})).puzzles[0] == puzzles[0]);
}

TEST_CASE("candidates that allow no solution are named as candidates") {
  const Position puzzle = settled_by_candidates(2);
  const std::string conflict = describe_details(puzzle, report_on(puzzle), Language::english).at(0);
  CHECK(conflict.starts_with("The candidates of these cells"));
  CHECK(conflict.find("r4c6") != std::string::npos);
}

TEST_CASE("only JSON keeps entries and marks, and the tally says when they were left out") {
  Piece piece;
  piece.batch = joined({{kPlayedPuzzle}, badly_played(), settled_by_candidates(1)});
  const std::string json = testing::Planned("convert", {{"format", "json"}}).run(piece);
  CHECK(piece.tally.stripped == 0);
  const std::string puzzle = R"({"puzzle":")" + to_line(kPlayedPuzzle) + '"';
  CHECK(json.starts_with(puzzle + "}\n" + puzzle + R"(,"entries":"..1)" + std::string(78, '.') +
                         R"(","marks":[0,0,0,2,0,)"));
  CHECK(json.ends_with(",0],\"marksArePuzzle\":true}\n"));
  for (const char* const format : {"grid", "line", "csv"}) {
    testing::Planned("convert", {{"format", format}}).run(piece);
    CHECK(piece.tally.stripped == 2);
  }
}

TEST_CASE("a source deals out what the reader found, whatever the sizes of reads and batches") {
  Piece piece;
  const Batch sent = piece.batch =
      joined({{kPlayedPuzzle}, badly_played(), {kPlayedSolution}, settled_by_candidates(1)});
  const std::string written = testing::Planned("convert", {{"format", "json"}}).run(piece);
  for (const std::size_t read_size : {1, 100, 10'000}) {
    for (const std::size_t wanted : {1, 3, 10}) {
      std::string_view rest = written;
      const auto read = [&](std::span<char> bytes) {
        const std::size_t size = rest.copy(bytes.data(), read_size);
        rest.remove_prefix(size);
        return size;
      };
      PuzzleSource source(read, AtFault::stop, [](int) { return true; });
      std::size_t next = 0;
      for (Batch batch; !source.exhausted();) {
        source.take(wanted, batch);
        for (std::size_t k = 0; k < batch.grids.size(); ++k, ++next) {
          REQUIRE(next < sent.grids.size());
          CHECK(Puzzles(batch)[k] == Puzzles(sent)[next]);
        }
      }
      CHECK(next == sent.grids.size());
    }
  }
}

}  // namespace
}  // namespace sudoku::internal
