#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "logic/deduction.hpp"
#include "variant/logic/unit_table.hpp"

// What a finder saw, with one type for each family of techniques. A Single is as in the classic
// game, and its unit may be a cage.
namespace sudoku::internal::variant {

/// A digit that a unit must have, so that no cell which sees all its places can.
struct Confined {
  Unit base = 0;
  Digit digit = kBlank;
  CellList places;
  std::optional<Unit> cover{};  // that has all the places, and all that is removed
};

/// As many cells as digits in one house: a naked or a hidden set.
struct LockedSet {
  Unit house = 0;
  CellList cells;
  DigitMask digits = 0;
};

/// Lines whose places for a digit lie in as many lines across them.
struct LineFish {
  Digit digit = kBlank;
  std::vector<Unit> bases;
  std::vector<Unit> covers;
};

/// A pivot that sees two cells of two candidates, which share one digit.
struct PivotWing {
  Cell pivot = 0;
  DigitMask pivot_digits = 0;
  std::array<Candidate, 2> ends{};  // each with its other digit
  Digit shared = kBlank;

  /// The cells of which one has the shared digit.
  CellList holders() const;
};

/// What follows from one supposition. In an alternating chain, that is that the first candidate is
/// false, and facts are false and true by turns. Otherwise it ends in a contradiction.
struct Inferences {
  Chain facts;
  std::vector<int> by_sums{};  // the facts that follow from the sum of their unit, a cage

  bool is_refutation() const { return facts.front().is_true; }
};

/// Blanks that add up to a total.
struct Addends {
  CellList cells;
  int total = 0;
  std::vector<DigitMask> candidates{};
  /// The ways in which those can, if their digits all differ.
  std::vector<DigitMask> combinations{};
  /// Whether those are all that the total allows, whatever the candidates.
  bool is_by_total_alone = false;
};

/// Why a cage cannot have one of its combinations.
struct Conflict {
  DigitMask combination = 0;
  std::optional<Cell> emptied{};  // a cell that would have no candidate left
  std::optional<Unit> unit{};     // or a cage with no combination left, or a house with no `digit`
  Digit digit = kBlank;
  Addends rival{};  // that cage's blanks
};

/// What the sum of a cage leaves for its blanks.
struct CageSum {
  Unit cage = 0;
  Addends blanks;
  std::vector<Conflict> conflicts{};  // for Technique::cage_conflict
  std::optional<Confined> needed{};   // for Technique::cage_digit
};

/// Cells that lie in some houses but in none of some other units, and the other way round.
struct Overhang {
  std::vector<Unit> houses;
  std::vector<Unit> others;
  CellList inside;
  CellList outside;
};

/// The rule of 45: some cages nearly cover some houses.
struct Balance {
  Overhang overhang;
  /// The blanks among those cells. With an innie and an outie, it is the outie and `total` is what
  /// it has more than the innie.
  Addends blanks;
  std::optional<Cell> innie{};
  /// The filled ones, and their totals.
  Addends filled_inside{};
  Addends filled_outside{};
};

/// Some regions nearly cover as many lines, so the cells inside have the digits of those outside.
struct Leftovers {
  Overhang overhang;
  bool is_from_inside = false;         // the side that tells something of the other
  DigitMask absent = 0;                // digits that it cannot have
  std::optional<Candidate> present{};  // or one that it has
  CellList places{};                   // of that digit on the other side

  const CellList& from() const { return is_from_inside ? overhang.inside : overhang.outside; }
  const CellList& to() const { return is_from_inside ? overhang.outside : overhang.inside; }
};

using Reason = std::variant<Single, Confined, LockedSet, LineFish, PivotWing, Inferences, CageSum,
                            Balance, Leftovers>;

struct Deduction {
  Technique technique = Technique::last_value;
  std::vector<Candidate> placements{};  // at most one
  std::vector<Candidate> removals{};    // by cell, then by digit
  Reason reason{};
};

}  // namespace sudoku::internal::variant
