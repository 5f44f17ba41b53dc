#pragma once

#include <string>
#include <string_view>

#include "support/reference.hpp"
#include "writing.hpp"

// One puzzle, its solution and another puzzle, for tests that spell their input out.
namespace sudoku::testing {

inline const std::string kPuzzle =
    ".3....9272943.....7.8..9..4386.7...11.2...6.........788.9....45..3.8.1.965.4.1...";
inline const std::string kSolution =
    "531864927294357816768129534386972451172548693945613278819236745423785169657491382";
inline const std::string kOther =
    "67......5.3.7..6.8.9.6.21...1.2.5..4..31.8..7.....39....48.67.99.8..7.4....914..6";

inline std::string as(std::string_view layout, const std::string& line) {
  return write(layout, grid_of(line));
}

inline std::string without_last_line(const std::string& text) {
  return text.substr(0, text.rfind('\n', text.size() - 2) + 1);
}

/// The puzzles read and then the messages, all joined by line ends.
inline std::string outcome(std::string_view text, internal::Take take = internal::Take::puzzle) {
  const internal::Batch batch = internal::read_all(text, take);
  std::string joined;
  for (const internal::Grid& grid : batch.grids) joined += internal::to_line(grid) + "\n";
  joined += messages(batch.diagnostics);
  return joined.ends_with('\n') ? joined.substr(0, joined.size() - 1) : joined;
}

}  // namespace sudoku::testing
