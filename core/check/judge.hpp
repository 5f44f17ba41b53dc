#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "check/findings.hpp"
#include "check/record_window.hpp"

// Grids are judged by the rules alone, with none of the solver's code.
namespace sudoku::internal {

/// What every grid must have at its top left.
struct FirstDigit {
  /// kBlank for any.
  Digit digit = kBlank;
  /// The ID that it was worked out from, if the grader did not give it.
  std::string student_id{};
};

struct Judgement {
  /// Records in the answers. Those that are neither right nor faulty stand for a broken puzzle.
  std::uint64_t grids = 0;
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;
  /// Broken puzzles that have no answer in their place.
  std::uint64_t excused_gaps = 0;
  /// How many grids there should have been, if that is another number.
  std::optional<std::uint64_t> expected{};
  /// Equal for files with the same grids, in any order and layout; 0 if there is none to compare.
  /// Right answers to puzzles are alike in any case, so of those only the number counts.
  std::uint64_t fingerprint = 0;
  Findings in_answers{Subject::grid};
  /// Never the fault of whoever wrote the answers.
  Findings in_puzzles{Subject::puzzle};

  /// False if the puzzle file is too broken to judge anything by.
  bool is_reached() const {
    return !in_puzzles.is_refused() && (right > 0 || in_answers.errors() > 0);
  }
  bool lacks_student_id() const { return in_answers.count(DiagnosticCode::no_student_id) > 0; }
  bool passed() const { return is_reached() && in_answers.errors() == 0; }
};

/// Every grid must be solved, and none may repeat.
void judge_grids(RecordWindow& grids, const FirstDigit& first_digit, Judgement& judgement);

/// Asked only about a puzzle that has no right answer, to know whom to blame.
using IsSolvable = std::function<bool(const PlacedRecord& puzzle)>;

/// Answer k must solve puzzle k. Answers may repeat, since puzzles may.
void judge_answers(RecordWindow& answers, RecordWindow& puzzles, const FirstDigit& first_digit,
                   const IsSolvable& is_solvable, Judgement& judgement);

/// There must be exactly `count` grids.
void judge_count(std::uint64_t count, Judgement& judgement);

}  // namespace sudoku::internal
