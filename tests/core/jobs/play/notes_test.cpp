#include "jobs/play/notes.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "jobs/play/hinting.hpp"
#include "jobs/report.hpp"
#include "solve/puzzle_span.hpp"
#include "support/reference.hpp"

namespace sudoku::internal {
namespace {

constexpr std::string_view kStuck = R"(
    4 7 8 136 5 9 26 12 136
    9 3 2 4 167 16 568 158 15678
    1 5 6 8 237 23 4 9 37
    5 29 7 1269 126 8 269 3 4
    6 289 4 239 23 7 1 258 589
    3 289 1 269 4 5 2689 7 689
    8 4 9 5 13 13 7 6 2
    7 1 3 26 8 26 59 4 59
    2 6 5 7 9 4 3 18 18)";

PencilMarks stuck_candidates() {
  std::istringstream words{std::string(kStuck)};
  PencilMarks candidates;
  for (DigitSet& cell : candidates) {
    std::string word;
    words >> word;
    for (const char digit : word) cell.insert(digit - '0');
  }
  return candidates;
}

/// As the reader takes a grid of candidates.
Position as_pasted(const PencilMarks& candidates) {
  Position position{.marks = candidates, .marks_are_puzzle = true};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (candidates[cell].size() == 1) position.givens[cell] = candidates[cell].first();
  }
  return tidied(position);
}

PencilMarks entered(PencilMarks candidates, Cell cell, Digit digit) {
  candidates[cell] = DigitSet::of(digit);
  for (const Cell peer : kPeers[cell]) candidates[peer].erase(digit);
  return candidates;
}

/// The boards before each step of some walks, with their solutions.
std::vector<std::pair<CandidateGrid, Grid>> played_boards(int walks) {
  Random random(21);
  std::vector<std::pair<CandidateGrid, Grid>> boards;
  for (int round = 0; round < walks; ++round) {
    const Position puzzle{testing::random_minimal_puzzle(random)};
    const Explained walk = explain_for_player(puzzle, Effort::quick);
    for (const CandidateGrid& board : boards_before(puzzle, walk.explanation.steps)) {
      boards.emplace_back(board, walk.solution);
    }
  }
  return boards;
}

PencilMarks marks_on(const CandidateGrid& board) {
  PencilMarks marks;
  for (const Cell cell : board.blanks()) marks[cell] = board.candidates(cell);
  return marks;
}

/// Each digit that has two places left in a box.
PencilMarks pairs_of_places(const CandidateGrid& board) {
  PencilMarks marks;
  for (int box = 0; box < kSide; ++box) {
    for (const Digit digit : DigitSet::all()) {
      const CellSet places = board.places(digit) & kUnitSets[unit_of(UnitKind::box, box)];
      for (const Cell cell : places.size() == 2 ? places : CellSet()) marks[cell].insert(digit);
    }
  }
  return marks;
}

TEST_CASE("candidates count though a blank has none, and places of digits mostly do not") {
  int jotted = 0;
  int blamed = 0;
  int dropped = 0;
  for (const auto& [board, solution] : played_boards(40)) {
    PencilMarks marks = marks_on(board);
    marks[board.blanks().first()] = {};
    dropped += are_sparse(board.digits(), marks) ? 1 : 0;

    const PencilMarks places = pairs_of_places(board);
    if (find_mistakes({board.digits(), places}, solution).empty()) continue;
    ++jotted;
    blamed += are_sparse(board.digits(), places) ? 0 : 1;
  }
  MESSAGE("places of digits taken for candidates with a mistake: ", blamed, " of ", jotted);
  MESSAGE("candidates ignored: ", dropped);
  CHECK(dropped < 25);
  CHECK(jotted > 1000);
  CHECK(blamed * 10 < jotted);
}

TEST_CASE("a hint says when it leaves the marks out, and can be told otherwise") {
  Position position = as_pasted(stuck_candidates());
  position.marks_are_puzzle = false;
  const Step first = hint_for(game_of(position)).steps.at(0);
  REQUIRE_FALSE(first.removals.empty());
  for (const auto [cell, digit] : first.removals) position.marks[cell].erase(digit);
  position.marks[cell_at(8, 8)] = {};
  const Hint next = hint_for(game_of(position));
  CHECK_FALSE(next.sparse_notes);
  CHECK(next.steps.at(0).removals != first.removals);
  CHECK(next.board.candidates(cell_at(0, 3)).size() < 4);
  const Hint again = hint_for(game_of(position, Notes::partial));
  CHECK(again.sparse_notes);
  CHECK(again.board.candidates(cell_at(0, 3)).size() == 4);

  position.marks = {};
  CHECK_FALSE(hint_for(game_of(position, Notes::partial)).sparse_notes);
  position.marks[cell_at(0, 3)] = DigitSet::of(1);
  CHECK(hint_for(game_of(position)).sparse_notes);
  CHECK(hint_for(game_of(position, Notes::complete)).kind == HintKind::wrong_marks);
  position.marks[cell_at(0, 3)].insert(6);
  CHECK(hint_for(game_of(position)).kind == HintKind::wrong_marks);
}

TEST_CASE("pasted candidates that lack a right digit are notes with a mistake") {
  PencilMarks candidates = stuck_candidates();
  candidates[cell_at(0, 3)].erase(3);
  const Position position = as_pasted(candidates);
  const Hint hint = hint_for(game_of(position));
  CHECK(hint.kind == HintKind::wrong_marks);
  CHECK(hint.cells == CellSet::of(cell_at(0, 3)));
  const Report report = report_on(position);
  CHECK(report.blame == Blame::notes);
  CHECK(report.diagnosis.corrections.empty());
  CHECK(describe_details(position, report, Language::english) ==
        std::vector<std::string>{
            "The right digit is missing from the pencil marks of r1c4. Put it back first."});
}

TEST_CASE("a wrong digit among pasted candidates is found, and its correction solves them") {
  const Position position = as_pasted(entered(stuck_candidates(), cell_at(0, 6), 6));
  const Report report = report_on(position);
  CHECK(report.blame == Blame::digits);
  CHECK(report.diagnosis.conflict == CellSet::of(cell_at(0, 6)));
  CHECK(report.diagnosis.corrections.at(0) == Correction{cell_at(0, 6), 2});
  CHECK(describe_details(position, report, Language::english).at(0).ends_with("r1c7=6."));
}

TEST_CASE("whichever digit was entered wrongly, it is among the few that are marked, and mends") {
  int tried = 0;
  int found = 0;
  int marked = 0;
  for (const auto& [board, solution] : played_boards(40)) {
    // Nobody is stuck while a cell has one candidate, and few guess in the opening.
    const CellSet pairs = board.cells_with(2);
    if (!board.cells_with(1).empty() || pairs.empty() || board.blanks().size() > 45) continue;
    PencilMarks candidates = marks_on(board);
    for (const Cell cell : CellSet::all() - board.blanks()) {
      candidates[cell] = DigitSet::of(solution[cell]);
    }
    const Cell cell = pairs.first();
    const Digit wrong = (candidates[cell] - DigitSet::of(solution[cell])).first();
    const Position position = as_pasted(entered(candidates, cell, wrong));
    const Report report = report_on(position);
    CHECK(report.blame == Blame::digits);
    ++tried;
    for (const Correction& correction : report.diagnosis.corrections) {
      const Grid digits = givens_of(corrected(marks_of(position.givens), correction));
      found += correction.cell == cell && only_solution({digits}) == solution ? 1 : 0;
    }
    marked += report.diagnosis.conflict.size();
  }
  MESSAGE("wrong digits marked: ", found, " of ", tried, ", among ", marked, " cells");
  CHECK(tried > 50);
  CHECK(found == tried);
  CHECK(marked < 3 * tried);
}

}  // namespace
}  // namespace sudoku::internal
