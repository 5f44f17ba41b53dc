// Two or three cells are tried with every combination of their candidates. A combination fails if
// it clashes, or empties a "witness": a small cell that sees them all.

#include <algorithm>
#include <utility>

#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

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
                     .reason = Exclusion{cells, witnesses_}};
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
    const Grid* solution = search_.background.solution;
    if (solution == nullptr) return true;
    for (int place = 0; place < kSize; ++place) {
      chosen_[place] = DigitSet::of((*solution)[cells_[place]]);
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

/// Counts, up to two, how many of the sets that it is given hold each cell.
struct Overlap {
  CellSet once;
  CellSet twice;

  void add(CellSet cells) {
    twice |= once & cells;
    once |= cells;
  }
};

/// The blanks that have no candidate left once `digit` is in `cell`, and the `witnesses`, which
/// have that digit and one other, have taken their other.
CellSet emptied_through(const CandidateGrid& position, Cell cell, Digit digit, CellSet witnesses) {
  std::array<CellSet, kSide + 1> barred{};
  barred[digit] = kPeers[cell];
  for (const Cell witness : witnesses) {
    barred[(position.candidates(witness) - DigitSet::of(digit)).first()] |= kPeers[witness];
  }
  CellSet emptied = position.blanks() - CellSet::of(cell);
  for (Digit other = 1; other <= kSide; ++other) emptied -= position.places(other) - barred[other];
  return emptied;
}

/// The third cells with which a witness of `first` and `second` could be emptied.
CellSet thirds_emptying(const CandidateGrid& position, Cell witness, Cell first, Cell second) {
  const DigitSet digits = position.candidates(witness);
  const DigitSet from_first = digits & position.candidates(first);
  const DigitSet from_second = digits & position.candidates(second);
  const DigitSet missing = digits - from_first - from_second;
  const bool takes_all_three = count_of(digits.bits()) == 3;
  if (takes_all_three && (from_first.empty() || from_second.empty())) return {};
  if (count_of(missing.bits()) > 1) return {};
  return missing.empty() ? kPeers[witness] : kPeers[witness] & position.places(missing.first());
}

/// Finds triples by their first two cells. A new triple has a changed cell or witness.
class TripleFinder {
 public:
  explicit TripleFinder(const Search& search)
      : search_(search),
        small_(search.position.cells_with(2) | search.position.cells_with(3)),
        changed_(search.changes.cells),
        near_change_(any_peers(changed_ & small_)) {}

  Found find() const {
    CellSet earlier;
    for (const Cell second : search_.position.blanks()) {
      Overlap seen;
      for (const Cell witness : small_& kPeers[second]) seen.add(kPeers[witness]);
      const CellSet touched = changed_ | near_change_;
      for (const Cell first : seen.twice& earlier&(touched.contains(second) ? earlier : touched)) {
        if (Found found = find_third(first, second)) return found;
      }
      earlier.insert(second);
    }
    return std::nullopt;
  }

 private:
  Found find_third(Cell first, Cell second) const {
    const CellSet pair = CellSet::of(first) | CellSet::of(second);
    const CellSet witnesses = small_ & kPeers[first] & kPeers[second];
    const bool needs_changed_third = ((pair | witnesses) & changed_).empty();
    if (needs_changed_third && !has_several(witnesses & near_change_)) return std::nullopt;
    // With one useful witness, it would be an easier pattern.
    Overlap useful;
    for (const Cell witness : witnesses) {
      useful.add(thirds_emptying(search_.position, witness, first, second));
    }
    // The scale only counts a third cell that is itself small and sees one of the pair.
    for (const Cell third : (useful.twice & small_ & (kPeers[first] | kPeers[second])) - pair) {
      const CellSet shared = witnesses & kPeers[third];
      if (((shared | pair | CellSet::of(third)) & changed_).empty()) continue;
      if (Found found = Trial<3>(search_, {first, second, third}, shared).conclude()) return found;
    }
    return std::nullopt;
  }

  const Search& search_;
  CellSet small_;  // the cells of two or three candidates
  CellSet changed_;
  CellSet near_change_;
};

std::optional<Cell> emptied_by(const std::vector<Candidate>& choice, CellSet witnesses,
                               const CandidateGrid& position) {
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
  const CandidateGrid& position = search.position;
  const CellSet pairs = position.cells_with(2);
  constexpr std::pair<Cell, Cell> kNone{kCells, kCells};
  std::pair<Cell, Cell> best = kNone;  // the later cell, then the earlier
  for (const Digit digit : DigitSet::all()) {
    const CellSet holders = pairs & position.places(digit);
    Overlap seen;
    for (const Cell holder : holders) seen.add(kPeers[holder]);
    for (const Cell cell : seen.twice& position.places(digit)) {
      if (search.is_known_true({cell, digit})) continue;
      for (const Cell other : emptied_through(position, cell, digit, holders & kPeers[cell])) {
        best = std::min(best, {std::max(cell, other), std::min(cell, other)});
      }
    }
  }
  if (best == kNone) return std::nullopt;
  const auto [second, first] = best;
  return Trial<2>(search, {first, second}, pairs & kPeers[first] & kPeers[second]).conclude();
}

Found find_aligned_triple(const Search& search) { return TripleFinder(search).find(); }

std::vector<DeadEnd> list_dead_ends(const Exclusion& exclusion, const CandidateSet& removals,
                                    const CandidateGrid& position) {
  std::vector<DeadEnd> all;
  for (const Candidate removed : removals.list()) {
    std::vector<std::vector<Candidate>> choices{{removed}};
    for (const Cell cell : exclusion.cells - CellSet::of(removed.cell)) {
      for (const std::vector<Candidate>& choice : std::exchange(choices, {})) {
        for (const Digit digit : position.candidates(cell)) {
          choices.emplace_back(choice).push_back({cell, digit});
        }
      }
    }
    for (const std::vector<Candidate>& choice : choices) {
      all.push_back({choice, emptied_by(choice, exclusion.witnesses, position)});
    }
  }
  return all;
}

}  // namespace sudoku::internal
