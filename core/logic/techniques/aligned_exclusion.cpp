// Two or three cells are tried with every combination of their candidates. A combination fails if
// it clashes, or empties a "witness": a small cell that sees them all. Pattern: the tried `cells`,
// and the witnesses as helpers.
#include "logic/techniques/aligned_exclusion.hpp"

#include <utility>

#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

/// The cells that see at least two of `cells`.
CellSet seeing_two_of(CellSet cells) {
  CellSet once;
  CellSet twice;
  for (const Cell cell : cells) {
    twice |= once & kPeers[cell];
    once |= kPeers[cell];
  }
  return twice;
}

/// Tries every combination for kSize cells.
template <int kSize>
class Trial {
 public:
  Trial(const Search& search, const std::array<Cell, kSize>& cells, CellSet witnesses)
      : search_(search), cells_(cells), witnesses_(witnesses) {}

  Found conclude() {
    if (!is_promising()) return std::nullopt;
    try_from<0>();
    CandidateSet removals;
    CellSet cells;
    for (int place = 0; place < kSize; ++place) {
      cells.insert(cells_[place]);
      for (const Digit digit : search_.position.candidates(cells_[place]) - possible_[place]) {
        removals.insert({cells_[place], digit});
      }
    }
    if (removals.empty()) return std::nullopt;
    return Deduction{.technique = kSize == 2 ? Technique::aligned_pair_exclusion
                                             : Technique::aligned_triple_exclusion,
                     .removals = removals,
                     .pattern = {.cells = cells,
                                 .digits = DigitSet::all(),
                                 .helper_cells = witnesses_,
                                 .helper_digits = DigitSet::all()}};
  }

 private:
  /// What the cell at `place` can hold, given the digits chosen for the others.
  DigitSet options(int place) const {
    DigitSet left = search_.position.candidates(cells_[place]);
    DigitSet taken;
    for (int other = 0; other < kSize; ++other) {
      if (other == place) continue;
      taken |= chosen_[other];
      if (kPeers[cells_[place]].contains(cells_[other])) left -= chosen_[other];
    }
    for (const Cell witness : witnesses_) {
      const DigitSet rest = search_.position.candidates(witness) - taken;
      if (rest.empty()) return {};
      if (count_of(rest.bits()) == 1) left -= rest;
    }
    return left;
  }

  /// A candidate that fails with every combination fails with the other cells' true digits.
  bool is_promising() {
    for (int place = 0; place < kSize; ++place) {
      chosen_[place] = DigitSet::of(search_.solution[cells_[place]]);
    }
    bool some_fail = false;
    for (int place = 0; place < kSize && !some_fail; ++place) {
      some_fail = options(place) != search_.position.candidates(cells_[place]);
    }
    chosen_ = {};
    return some_fail;
  }

  template <int kPlace>
  void try_from() {
    const DigitSet digits = options(kPlace);
    if constexpr (kPlace == kSize - 1) {
      if (digits.empty()) return;
      possible_[kPlace] |= digits;
      for (int place = 0; place < kPlace; ++place) possible_[place] |= chosen_[place];
    } else {
      for (const Digit digit : digits) {
        chosen_[kPlace] = DigitSet::of(digit);
        try_from<kPlace + 1>();
      }
      chosen_[kPlace] = {};
    }
  }

  const Search& search_;
  std::array<Cell, kSize> cells_;
  CellSet witnesses_;
  std::array<DigitSet, kSize> chosen_{};
  std::array<DigitSet, kSize> possible_{};
};

/// Calls `find(first, second, witnesses)` for pairs of blanks that see two `small` cells or more.
template <typename Find>
Found find_among_pairs(const Position& position, CellSet small, const Find& find) {
  CellSet earlier;
  for (const Cell second : position.blanks()) {
    const CellSet seen = kPeers[second] & small;
    for (const Cell first : seeing_two_of(seen) & earlier) {
      if (Found found = find(first, second, seen & kPeers[first])) return found;
    }
    earlier.insert(second);
  }
  return std::nullopt;
}

std::optional<Cell> emptied_by(const std::vector<Candidate>& choice, CellSet witnesses,
                               const Position& position) {
  DigitSet taken;
  for (const Candidate chosen : choice) {
    for (const Candidate other : choice) {
      if (other.digit == chosen.digit && kPeers[chosen.cell].contains(other.cell)) return {};
    }
    taken.insert(chosen.digit);
  }
  for (const Cell witness : witnesses) {
    if ((position.candidates(witness) - taken).empty()) return witness;
  }
  return std::nullopt;
}

}  // namespace

Found find_aligned_pair(const Search& search) {
  const auto try_pair = [&](Cell first, Cell second, CellSet witnesses) -> Found {
    const CellSet involved = witnesses | CellSet::of(first) | CellSet::of(second);
    if ((involved & search.changes.cells).empty()) return std::nullopt;
    return Trial<2>(search, {first, second}, witnesses).conclude();
  };
  return find_among_pairs(search.position, search.position.cells_with(2), try_pair);
}

Found find_aligned_triple(const Search& search) {
  const CellSet small = search.position.cells_with(2) | search.position.cells_with(3);
  const CellSet changed = search.changes.cells;
  const auto try_thirds = [&](Cell first, Cell second, CellSet witnesses) -> Found {
    const CellSet pair = CellSet::of(first) | CellSet::of(second);
    // The scale only counts a third cell that is itself small and sees one of the pair.
    CellSet thirds = (small & (kPeers[first] | kPeers[second])) - pair;
    if ((pair & changed).empty()) thirds &= changed | any_peers(witnesses & changed);
    if (thirds.empty()) return std::nullopt;
    for (const Cell third : thirds& seeing_two_of(witnesses)) {
      Trial<3> trial(search, {first, second, third}, witnesses & kPeers[third]);
      if (Found found = trial.conclude()) return found;
    }
    return std::nullopt;
  };
  return find_among_pairs(search.position, small, try_thirds);
}

std::vector<DeadEnd> list_dead_ends(const Step& exclusion, const Position& position) {
  std::vector<DeadEnd> all;
  for (const Candidate removed : exclusion.removals) {
    std::vector<std::vector<Candidate>> choices{{removed}};
    for (const Cell cell : exclusion.pattern.cells - CellSet::of(removed.cell)) {
      for (const std::vector<Candidate>& choice : std::exchange(choices, {})) {
        for (const Digit digit : position.candidates(cell)) {
          choices.emplace_back(choice).push_back({cell, digit});
        }
      }
    }
    for (const std::vector<Candidate>& choice : choices) {
      all.push_back({choice, emptied_by(choice, exclusion.pattern.helper_cells, position)});
    }
  }
  return all;
}

}  // namespace sudoku::internal
