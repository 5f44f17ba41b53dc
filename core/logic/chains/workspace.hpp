#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "logic/chains/cycles.hpp"
#include "logic/chains/link_graph.hpp"
#include "logic/chains/spread.hpp"
#include "logic/search.hpp"

namespace sudoku::internal {

namespace nested {
class DynamicFinder;
}

/// That the wrong assumption about a candidate is refuted, by reasoning of so many claims.
struct Refutation {
  int claims = 0;
  Cell cell = 0;
  Digit digit = kBlank;
  Node node = 0;  // in the graph that was searched

  bool is_before(const std::optional<Refutation>& other) const {
    return !other ||
           std::tie(claims, cell, digit) < std::tie(other->claims, other->cell, other->digit);
  }
};

/// Keeps the best refutation within each digit for as long as that digit's places stay the same.
class DigitMemory {
 public:
  /// The best over all digits. `search(digit)` is asked only about those that have changed.
  template <typename SearchDigit>
  std::optional<Refutation> best(const CandidateGrid& position, const SearchDigit& search) {
    std::optional<Refutation> first;
    for (const Digit digit : DigitSet::all()) {
      Entry& entry = entries_[digit - 1];
      if (entry.places != position.places(digit)) entry = {position.places(digit), search(digit)};
      if (entry.best && entry.best->is_before(first)) first = entry.best;
    }
    return first;
  }

 private:
  struct Entry {
    CellSet places;
    std::optional<Refutation> best;
  };
  std::array<Entry, kSide> entries_{};
};

/// What the chain finders share within one puzzle. Nothing is allocated until one of them runs.
class ChainWorkspace {
 public:
  explicit ChainWorkspace(bool with_proofs);
  ChainWorkspace(const ChainWorkspace&) = delete;
  ChainWorkspace& operator=(const ChainWorkspace&) = delete;
  ~ChainWorkspace();

  /// The links of the whole position, built when first asked for. Needs the solution.
  const LinkGraph& graph(const Search& search);
  /// Spreads from every node of that graph, before their first round.
  std::vector<Spread>& fresh_spreads(const Search& search);
  /// The same after their last, going on from where they were left.
  const std::vector<Spread>& finished_spreads(const Search& search);

  nested::DynamicFinder& dynamic_finder();

  bool wants_proofs;

  DigitMemory x_chains;
  DigitMemory nishios;

  // Scratch space.
  CycleFinder cycles;
  LinkGraph digit_graph;
  Spread digit_spread;

 private:
  CandidateSet graphed_;  // the candidates that graph_ was built from
  LinkGraph graph_;
  std::vector<Spread> spreads_;
  bool are_spreads_started_ = false;
  std::unique_ptr<nested::DynamicFinder> dynamic_finder_;
};

}  // namespace sudoku::internal
