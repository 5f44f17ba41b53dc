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
};

struct CheckInputs {
  ByteSource answers;
  /// If there is one, answer k must solve puzzle k.
  ByteSource puzzles{};
  /// Told now and then how many answers have been read.
  std::function<void(std::uint64_t)> on_grids{};
  /// What was read from a picture, in place of the bytes. An answer is all of its digits.
  std::optional<Batch> pictured_answer{};
  std::optional<Batch> pictured_puzzle{};
};

/// Judges anyone's sudoku.txt. Only the table of grids seen grows with the files.
Judgement check(const CheckRequest& request, const CheckInputs& inputs);

}  // namespace sudoku::internal
