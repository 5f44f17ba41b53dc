#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "check/roster.hpp"
#include "jobs/check/checker.hpp"

// Who handed in what, and a table of the results.
namespace sudoku::internal {

/// A judgement, or why the file could not be read.
using Judged = std::variant<Judgement, std::string>;

/// What a front end found to be judged.
struct Answers {
  std::vector<Submission> submissions{};
  /// One for each.
  std::vector<std::string> names{};
  /// Opens submission k, and calls `check`. Several threads may do so at once.
  std::function<Judged(std::size_t k, const CheckRequest&)> judge{};
  /// A table, and not one file's faults.
  bool wants_rows = false;
  /// The output goes to a file.
  bool is_saved = false;
};

/// False of one student's ID for the files of several.
bool is_id_of_all(std::string_view student_id, std::span<const Submission> all);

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

/// Fills in `same_as`.
void name_copies(std::span<CheckRow> rows);

/// JSON, or else CSV. Saved CSV that is not all ASCII starts with a byte order mark, without which
/// Excel reads it in the system's code page.
std::string write_table(std::span<const CheckRow> rows, OutputStyle style, bool is_saved);

}  // namespace sudoku::internal
