#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "logic/step.hpp"

// What a drawing needs beyond a step's own members: its cases claim by claim, and its parts.
namespace sudoku::internal {

/// A ChainNode on a board of any size.
struct ClaimNode {
  Digit digit = kBlank;
  std::vector<Cell> cells;

  bool operator==(const ClaimNode&) const = default;
};

ClaimNode claim_node(const ChainNode& node);

/// That one of a node's cells has its digit, or that none has.
struct CaseClaim {
  ClaimNode node;
  bool is_true = false;
  std::vector<int> premises{};  // earlier claims of the case; none for what is supposed
  std::optional<Unit> unit{};   // whose rule gives it; none for the rule of a cell or a set
  std::optional<AlmostLockedSet> set{};
  std::optional<int> inner{};  // the inner step that gives it, by its place in inner_steps_of
  bool is_by_sum = false;      // the unit is a cage, and the rule is its sum
};

/// One assumption, and what follows from it. A Forcing chain's facts keep their numbers.
struct Case {
  std::vector<CaseClaim> claims;
  std::optional<Candidate> contradiction{};  // claimed both true and false
};

inline HighlightRole role_of(const Fact& fact) {
  using enum HighlightRole;
  if (fact.premises.empty()) return fact.is_true ? assumed_true : assumed_false;
  return fact.is_true ? is_true : is_false;
}

/// Of a chain with no inner steps.
Case case_of(const Chain& chain);
/// Empty for a step that supposes nothing.
std::vector<Case> cases_of(const Step& step);

/// A step that serves a chain as a link.
struct InnerStep {
  const Step* step = nullptr;
  int case_number = 0;
  std::vector<Candidate> gone;  // it holds once its case has made these false
};

/// In the order in which the cases first use them. They last as long as `step`.
std::vector<InnerStep> inner_steps_of(const Step& step);

enum class PartKind : std::uint8_t { fin, group, set, colour, filled, innie, outie, cage };

/// Cells that belong together in a step, and which of their digits count.
struct Part {
  PartKind kind = PartKind::group;
  std::vector<Cell> cells;
  std::vector<int> digits;

  bool operator==(const Part&) const = default;
};

/// Sets and colours are in the order in which the sentence names them.
std::vector<Part> parts_of(const Step& step);

// These are public, in JSON and in the C++ header.

constexpr std::string_view id_of(UnitKind kind) {
  return std::array{"row", "column", "box"}[static_cast<int>(kind)];
}
constexpr std::string_view id_of(HighlightRole role) {
  return std::array{
      "pattern", "key", "assumed-true", "assumed-false", "true", "false"}[static_cast<int>(role)];
}
constexpr std::string_view id_of(PartKind kind) {
  return std::array{
      "fin", "group", "set", "colour", "filled", "innie", "outie", "cage"}[static_cast<int>(kind)];
}

}  // namespace sudoku::internal
