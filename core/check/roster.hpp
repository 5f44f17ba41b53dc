#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"

// Who is in a class, as far as the names of its folders tell. In a path, '/' parts the names.
namespace sudoku::internal {

/// A file or a folder that a grader names.
struct Listing {
  std::string path;
  bool is_folder = false;
  /// All that is in it at any depth, by paths from there. That of a folder ends with '/', and is
  /// needed only if the folder is empty.
  std::vector<std::string> contents{};
};

/// A file to judge, or one that a student should have handed in.
struct Submission {
  std::size_t listing = 0;
  /// From the listing's folder; empty if the listing is the file.
  std::string path{};
  /// From the name of the student's folder; empty if that has none.
  std::string student_id{};
  bool is_missing = false;
};

/// sudoku.txt, in any case of letters.
bool is_submission_name(std::string_view name);

/// Each file that is named, each sudoku.txt in a folder, and a missing one for each student who has
/// none; in the order of the listings, and then by name.
std::vector<Submission> find_submissions(std::span<const Listing> listings);

/// The assignment's rule. The ID must end in two digits.
constexpr Digit first_digit_for(std::string_view student_id) {
  const int sum = student_id[student_id.size() - 2] - '0' + student_id.back() - '0';
  return static_cast<Digit>(sum % kSide + 1);
}

}  // namespace sudoku::internal
