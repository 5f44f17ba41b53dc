#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "check/findings.hpp"
#include "check/record_window.hpp"

// Grids are judged by the rules alone, with none of the solver's code.
namespace sudoku::internal {

struct Judgement {
  /// Records in the answers. Those that are neither right nor faulty stand for a broken puzzle.
  std::uint64_t grids = 0;
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;
  /// Broken puzzles that have no answer in their place.
  std::uint64_t excused_gaps = 0;
  /// How many grids there should have been, if that is another number.
  std::optional<std::uint64_t> expected{};
  Findings in_answers{Subject::grid};
  /// Never the fault of whoever wrote the answers.
  Findings in_puzzles{Subject::puzzle};

  /// False if the puzzle file is too broken to judge anything by.
  bool is_reached() const {
    return !in_puzzles.is_refused() && (right > 0 || in_answers.errors() > 0);
  }
  bool passed() const { return is_reached() && in_answers.errors() == 0; }
};

/// Every grid must be solved, and none may repeat. `first_digit` is kBlank for any.
void judge_grids(RecordWindow& grids, Digit first_digit, Judgement& judgement);

/// Asked only about a puzzle that has no right answer, to know whom to blame.
using IsSolvable = std::function<bool(const PlacedRecord& puzzle)>;

/// Answer k must solve puzzle k. Answers may repeat, since puzzles may.
void judge_answers(RecordWindow& answers, RecordWindow& puzzles, Digit first_digit,
                   const IsSolvable& is_solvable, Judgement& judgement);

/// There must be exactly `count` grids.
void judge_count(std::uint64_t count, Judgement& judgement);

}  // namespace sudoku::internal
