#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/deduction.hpp"

namespace sudoku::internal {

enum class HighlightRole : std::uint8_t {
  pattern,
  key,
  assumed_true,
  assumed_false,
  is_true,
  is_false
};

/// A candidate that the reasoning rests on.
struct Highlight {
  Candidate candidate;
  HighlightRole role = HighlightRole::pattern;

  bool operator==(const Highlight&) const = default;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. A group or a
/// set is stood for by its first cell; cases_of has it whole.
struct Link {
  Candidate from;
  Candidate to;
  bool is_strong = false;
  int chain = 0;
};

/// A deduction laid out to be shown, even after the position has moved on.
struct Step {
  Technique technique = Technique::last_value;
  int tenths = 0;
  std::vector<Candidate> placements{};
  std::vector<Candidate> removals{};

  Reason reason{};
  bool is_for_player = false;  // it is from the player's ladder

  // To draw it.
  std::vector<Unit> units{};
  CellSet cells{};
  std::vector<Highlight> highlights{};
  std::vector<Link> links{};
};

/// `position` is the one in which the deduction was found.
Step make_step(Deduction deduction, const CandidateGrid& position);

void apply(const Step& step, CandidateGrid& position);

}  // namespace sudoku::internal
