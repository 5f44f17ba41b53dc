#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "logic/candidate_grid.hpp"
#include "logic/technique.hpp"

// What a finder saw, with one type for each family of techniques.
namespace sudoku::internal {

struct Single {
  std::optional<Unit> unit{};  // that has one place left; none if a cell has one candidate left
};

/// A digit whose places in `base` all lie in `cover`.
struct Intersection {
  Digit digit = kBlank;
  CellSet cells;
  Unit base = 0;
  Unit cover = 0;
  std::optional<Unit> single_unit{};  // of the hidden single that a direct form places
};

/// As many cells as digits in one unit: a naked or a hidden set.
struct Subset {
  Unit unit = 0;
  CellSet cells;
  DigitSet digits;
};

/// Lines whose places for a digit lie, but for the fins, in as many lines across them.
struct Fish {
  Digit digit = kBlank;
  UnitMask bases = 0;
  UnitMask covers = 0;
  CellSet cells;  // in a base and a cover
  CellSet fins{};
};

/// A pivot that sees two cells of two candidates, which share one digit.
struct Wing {
  Cell pivot = 0;
  DigitSet pivot_digits;
  std::array<Candidate, 2> ends{};  // each with its other digit
  Digit shared = kBlank;

  CellSet end_cells() const { return CellSet::of(ends[0].cell) | CellSet::of(ends[1].cell); }
  /// The cells of which one has the shared digit.
  CellSet holders() const {
    return end_cells() | (pivot_digits.contains(shared) ? CellSet::of(pivot) : CellSet());
  }
};

/// How the extra candidates of a unique loop or a BUG are put to use, with the type that players
/// call it.
enum class Escape : std::uint8_t {
  one_cell,       // 1
  one_digit,      // 2
  naked_set,      // 3
  hidden_set,     // 3
  locked_digit,   // 4
  spread_digit,   // 5: as type 2, in cells that share no unit
  crossed_digit,  // 6
  hidden_corner,  // the hidden rectangle
};

/// A digit of a rectangle that has no other place in two of its lines.
struct Confinement {
  Digit digit = kBlank;
  UnitMask lines = 0;
  CellSet corners{};  // that lose a candidate
};

/// A pattern with two solutions or none, but for its extra candidates: one of those is true.
struct DeadlyPattern {
  CellSet cells;      // a loop; for the BUG, the cells with extras
  DigitSet digits{};  // the two of a loop
  CandidateSet extras{};
  Escape escape = Escape::one_cell;
  std::optional<Subset> helper{};  // the set, or the locked digit, of types 3 and 4
  Confinement confined{};          // for type 6 and the hidden rectangle
  CellSet filled{};                // the corners of an avoidable rectangle that have their digits
};

/// A way to fill the cells of an aligned exclusion that does not work.
struct DeadEnd {
  std::vector<Candidate> choice;
  std::optional<Cell> emptied;  // the cell left with no candidate; none if the choice clashes
};

/// Cells tried with every combination of their candidates.
struct Exclusion {
  CellSet cells;
  CellSet witnesses;                 // small cells that see them all
  std::vector<DeadEnd> dead_ends{};  // listed by make_step
};

struct Step;

/// That a candidate is true, or false, under a chain's assumption.
struct Fact {
  Candidate candidate;
  bool is_true = false;
  std::optional<Unit> unit;   // whose rule gives it; none for the rule of its cell
  std::vector<int> premises;  // earlier facts of the chain
  /// If set, the fact is false by this inner step, which holds once the candidates of the premises
  /// are gone. The facts of one chain that come from the same step share it.
  std::shared_ptr<const Step> lemma{};
};

/// The first fact is the assumption, and the last is the conclusion.
using Chain = std::vector<Fact>;

/// Reasoning from assumptions: one chain that refutes its own or comes back to it, or one for each
/// case. Empty when no proof is wanted.
struct Forcing {
  std::vector<Chain> chains{};
  CellSet case_cells{};             // where the cases lie, if they are a cell's or a unit's
  std::optional<Unit> case_unit{};  // if they are the places of a digit
};

// The reasons that only the player's ladder gives.

/// The claim that one of some cells has a digit: a candidate, a group where a box meets a line, or
/// all of the digit's places in an almost locked set.
struct ChainNode {
  Digit digit = kBlank;
  CellSet cells;

  bool operator==(const ChainNode&) const = default;
};

/// What cannot be true together with the node, whether or not it is still a candidate.
CandidateSet ruled_out_by(const ChainNode& node);

/// The cells of a unit that have one digit more than there are cells, so can lose only one.
using AlmostLockedSet = Subset;

enum class LinkKind : std::uint8_t {
  cell,  // the two candidates of a cell
  unit,  // a digit's places in a unit, in two parts
  set,   // two digits of an almost locked set
};

/// At least one end is true.
struct StrongLink {
  ChainNode from;
  ChainNode to;
  LinkKind kind = LinkKind::cell;
  Unit unit = 0;          // for LinkKind::unit
  AlmostLockedSet set{};  // unless LinkKind::unit; a cell is the smallest such set
};

/// Two nodes of which one is true. Both are the same where that one is certain.
using EitherNode = std::array<ChainNode, 2>;

/// Strong links, each of which ends in a node that rules out the start of the next. So the first
/// node is true, or the last.
struct Alternating {
  std::vector<StrongLink> links;
  /// Where the last node rules out the first too, one end of each weak link is true, and each set
  /// keeps the digits that the chain does not use. These are the ones that remove something.
  std::vector<EitherNode> loop_results{};

  bool is_loop() const { return !loop_results.empty(); }
  const ChainNode& first() const { return links.front().from; }
  const ChainNode& last() const { return links.back().to; }
};

/// The places of a digit that are joined by units with only two, in two colours: one is true
/// throughout, and the other false.
struct Colouring {
  Digit digit = kBlank;
  std::array<CellSet, 2> colours{};
  Chain spread{};                              // what follows if the first colour is true
  std::optional<std::array<Cell, 2>> clash{};  // cells of the first colour that see each other
};

/// Cells where a box meets a line, with more from each, that have only just enough digits.
struct SueDeCoq {
  CellSet crossing;
  DigitSet crossing_digits;
  Subset line;
  Subset box;
};

/// Why a deduction holds.
using Reason = std::variant<Single, Intersection, Subset, Fish, Wing, DeadlyPattern, Exclusion,
                            Forcing, Alternating, Colouring, SueDeCoq>;

/// What a finder returns.
struct Deduction {
  Technique technique = Technique::last_value;
  int tenths = base_tenths(technique);
  std::optional<Candidate> placement{};
  CandidateSet removals{};
  Reason reason{};
};

/// A chain's deduction that places the candidate or removes it, as yet with no proof.
inline Deduction settle(Technique technique, int claims, Candidate candidate, bool is_true) {
  Deduction deduction{
      .technique = technique, .tenths = chain_tenths(technique, claims), .reason = Forcing{}};
  if (is_true) {
    deduction.placement = candidate;
  } else {
    deduction.removals.insert(candidate);
  }
  return deduction;
}

}  // namespace sudoku::internal
