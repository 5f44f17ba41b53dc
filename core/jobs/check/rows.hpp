#pragma once

#include <cstdint>
#include <string>

#include "jobs/check/checker.hpp"

// A class's results, one row for each submission.
namespace sudoku::internal {

struct CheckRow {
  std::string file;
  bool passed = false;
  std::uint64_t grids = 0;
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;
  std::uint64_t warnings = 0;
  /// For a file that could not be opened, why not. Empty if it passed.
  std::string first_fault{};
};

CheckRow row_for(std::string file, const Judgement& judgement, Language language);

/// JSON, or else CSV, whose heading goes before the row that opens the file.
std::string write_row(const CheckRow& row, OutputStyle style, bool opens_file);

}  // namespace sudoku::internal
