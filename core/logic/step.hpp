#pragma once

#include <cstdint>
#include <vector>

#include "board/units.hpp"
#include "logic/position.hpp"
#include "logic/technique.hpp"

namespace sudoku::internal {

struct Candidate {
  Cell cell = 0;
  Digit digit = kBlank;

  bool operator==(const Candidate&) const = default;
};

enum class Role : std::uint8_t { pattern, key, assumed_true, assumed_false, is_true, is_false };

/// A candidate that the reasoning rests on.
struct Mark {
  Candidate candidate;
  Role role = Role::pattern;

  bool operator==(const Mark&) const = default;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
struct Link {
  Candidate from;
  Candidate to;
  bool is_strong = false;
  int chain = 0;
};

/// One deduction and the evidence for it.
struct Step {
  Technique technique = Technique::last_value;
  int tenths = 0;
  std::vector<Candidate> placements;
  std::vector<Candidate> removals;

  std::vector<Unit> units;
  std::vector<Cell> cells;
  std::vector<Mark> marks;
  std::vector<Link> links;
};

void apply(const Step& step, Position& position);

}  // namespace sudoku::internal
