#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "check/roster.hpp"
#include "jobs/check/checker.hpp"
#include "jobs/problem.hpp"

// A class's results. A front end lists the grader's folders, calls find_submissions and validate,
// judges each file that is there, and ends with name_copies and write_table.
namespace sudoku::internal {

/// Refuses one student's ID for the files of several.
std::optional<Problem> validate(const CheckRequest& request, std::span<const Submission> all);

struct CheckRow {
  std::string file;
  bool passed = false;
  std::uint64_t grids = 0;
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;
  std::uint64_t warnings = 0;
  /// For a file that could not be opened, why not. Empty if it passed.
  std::string first_fault{};
  /// As in Judgement.
  std::uint64_t fingerprint = 0;
  /// The first file with the same grids, if that is an earlier one.
  std::string same_as{};
};

CheckRow row_for(std::string file, const Judgement& judgement, Language language);
CheckRow row_for_missing(std::string file, Language language);

/// Fills in `same_as`.
void name_copies(std::span<CheckRow> rows);

enum class TableUse : std::uint8_t { piped, saved };

/// JSON, or else CSV. Saved CSV that is not all ASCII starts with a byte order mark, without which
/// Excel reads it in the system's code page.
std::string write_table(std::span<const CheckRow> rows, OutputStyle style, TableUse use);

}  // namespace sudoku::internal
