#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "check/judge.hpp"
#include "jobs/reading.hpp"
#include "text/wording/checking.hpp"
#include "text/write/writer.hpp"

namespace sudoku::internal {

struct CheckRequest {
  std::optional<std::uint64_t> expected_count{};
  /// The top-left digit of every grid; kBlank for any.
  Digit first_digit = kBlank;
  /// Departures from the course layout are faults, not warnings.
  bool strict = false;
  std::optional<Newline> expected_newline{};
  /// Only what the course's marking program can read counts, and the top-left digit of generated
  /// grids follows from the student's ID unless it is given.
  bool as_marker = false;
  /// Of the puzzles, or with none of the grids.
  Assumed assumed{};
};

struct CheckInputs {
  /// An answer in a picture is all of its digits.
  Input answers;
  /// If there are any, answer k must solve puzzle k.
  std::optional<Input> puzzles{};
  /// As find_submissions gives it.
  std::string student_id{};
  /// Told now and then how many answers have been read.
  std::function<void(std::uint64_t)> on_grids{};
  /// May stand between the reading of the answers and their judging, to give that another thread.
  std::function<BatchSource(BatchSource)> relay_answers{};
};

/// Judges anyone's sudoku.txt. Only the table of grids seen grows with the files.
Judgement check(const CheckRequest& request, const CheckInputs& inputs);

}  // namespace sudoku::internal
