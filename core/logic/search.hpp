#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "logic/deduction.hpp"

namespace sudoku::internal {

namespace chains {
class Memory;
}

/// What the chain finders share within one puzzle. Nothing is allocated until one of them runs.
class ChainWorkspace {
 public:
  explicit ChainWorkspace(bool with_proofs);
  ChainWorkspace(const ChainWorkspace&) = delete;
  ChainWorkspace& operator=(const ChainWorkspace&) = delete;
  ~ChainWorkspace();

  chains::Memory& memory();

  bool wants_proofs;

 private:
  std::unique_ptr<chains::Memory> memory_;
};

using Found = std::optional<Deduction>;

/// What may be known beside the position.
struct Background {
  /// Only to skip work: no deduction rests on it.
  const Grid* solution = nullptr;
  /// The candidates that the puzzle began with. Without them, a rectangle counts only while all
  /// its corners have both of its digits.
  const CandidateGrid* puzzle = nullptr;
};

/// What a finder is given. Unless it is asked for `all`, it may pass over what an easier technique
/// of its ladder does too, and those of chains need the singles to have been taken.
struct Search {
  const CandidateGrid& position;
  Background background;
  const Changes& changes;  // since this finder last found nothing
  ChainWorkspace& workspace;
  std::vector<Deduction>* all = nullptr;  // if set, gets every instance

  /// What a finder does with an instance: it stops if this gives it back.
  Found take(Deduction&& deduction) const {
    if (all == nullptr) return std::move(deduction);
    all->push_back(std::move(deduction));
    return std::nullopt;
  }
  Found take(Found&& found) const { return found ? take(std::move(*found)) : std::nullopt; }

  /// Whether the solution is known and has this candidate, which then nothing can remove.
  bool is_known_true(Candidate candidate) const {
    const Grid* solution = background.solution;
    return solution != nullptr && (*solution)[candidate.cell] == candidate.digit;
  }
};

using Finder = Found (*)(const Search&);

/// A finder for one size of set or fish.
template <Found (*kFind)(const Search&, int), int kSize>
Found sized(const Search& search) {
  return kFind(search, kSize);
}

}  // namespace sudoku::internal
