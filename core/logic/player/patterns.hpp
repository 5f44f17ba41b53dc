#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/chains/proof.hpp"
#include "logic/patterns.hpp"

// The reasons that only the player's ladder gives.
namespace sudoku::internal {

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

}  // namespace sudoku::internal
