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

/// The cells in which `digit` would leave `emptied` with no candidate. The `holders` have that
/// digit and one other, which they would take.
CellSet cells_emptying(const CandidateGrid& position, Cell emptied, Digit digit, CellSet holders) {
  CellSet cells = position.places(digit) - CellSet::of(emptied);
  for (const Digit other : position.candidates(emptied)) {
    cells &= other == digit ? kPeers[emptied]
                            : any_peers(holders & kPeers[emptied] & position.places(other));
  }
  return cells;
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

/// The cells of each band and stack: by line, by box, and the three where those meet.
using Trio = std::array<std::uint8_t, 3>;
using Chute = std::array<std::array<Trio, 3>, 3>;

constexpr auto kChutes = [] {
  std::array<Chute, 6> chutes{};
  for (Unit line = 0; line < 2 * kSide; ++line) {
    for (int slot = 0; slot < kSide; ++slot) {
      chutes[line / 3][line % 3][slot / 3][slot % 3] = kUnitCells[line][slot];
    }
  }
  return chutes;
}();

/// The witnesses among two trios, ten bits to a cell, to be tried all at once.
class Witnesses {
 public:
  /// A cell that is no witness has every digit.
  static std::uint32_t pack(Slots first, Slots second, Slots third) {
    return first | second << 10U | third << 20U;
  }
  Witnesses(std::uint32_t one, std::uint32_t other) : cells_(one | std::uint64_t{other} << 30U) {}

  /// The digits that would empty a witness, together with those `taken`.
  Slots emptying(Slots taken) const {
    constexpr std::uint64_t kOnes = 0x0004'0100'4010'0401;
    constexpr std::uint64_t kTops = kOnes << 9U;
    const auto not_empty = [](std::uint64_t cells) { return (cells + kAllSlots * kOnes) & kTops; };
    const std::uint64_t left = cells_ & ~(taken * kOnes);
    const std::uint64_t several = not_empty(left & ((left | kTops) - kOnes));
    std::uint64_t lone = left & ~(several - (several >> 9U));
    lone |= lone >> 30U;
    return not_empty(left) == kTops ? (lone | lone >> 10U | lone >> 20U) & kAllSlots : kAllSlots;
  }

 private:
  std::uint64_t cells_;
};

/// Seeks first the two cells that lose nothing, and then the one that loses a digit to them.
///
/// If those two lie in one unit with all the witnesses, an easier technique does the same. So they
/// lie in one band or stack with the third: in one trio, or in different lines and boxes.
class TripleFinder {
 public:
  explicit TripleFinder(const Search& search)
      : search_(search),
        position_(search.position),
        small_(position_.cells_with(2) | position_.cells_with(3)) {}

  Found find() {
    for (unsigned chute = 0; chute < kChutes.size(); ++chute) {
      const UnitMask lines = UnitMask{7} << (3 * chute);
      if ((search_.changes.units & lines) == 0) continue;
      chute_cells_ = cells_of(lines);
      try_chute(kChutes[chute]);
    }
    return std::move(best_);
  }

 private:
  struct Contents {
    Trio cells;
    std::array<Slots, 3> digits;
    std::uint32_t witnesses;
    Slots witness_digits;
    int witness_count;
  };

  Contents contents_of(const Trio& trio) const {
    Contents contents{trio, {}, 0, 0, 0};
    std::array<Slots, 3> witnesses{};
    for (int at = 0; at < 3; ++at) {
      const Slots digits = contents.digits[at] = position_.candidates(trio[at]).bits();
      const bool is_small = count_of(digits) / 2 == 1;
      witnesses[at] = is_small ? digits : kAllSlots;
      contents.witness_digits |= is_small ? digits : 0;
      contents.witness_count += is_small ? 1 : 0;
    }
    contents.witnesses = Witnesses::pack(witnesses[0], witnesses[1], witnesses[2]);
    return contents;
  }

  void try_chute(const Chute& chute) {
    std::array<std::array<Contents, 3>, 3> trios;
    for (int line = 0; line < 3; ++line) {
      for (int box = 0; box < 3; ++box) trios[line][box] = contents_of(chute[line][box]);
    }
    for (int line = 0; line < 3; ++line) {
      const auto& own = trios[line];
      const auto& next = trios[(line + 1) % 3];
      const auto& last = trios[(line + 2) % 3];
      for (int box = 0; box < 3; ++box) {
        const std::array others{(box + 1) % 3, (box + 2) % 3};
        for (const int other : others) try_apart(own[box], next[other], own[other], next[box]);
        try_together(own[box], {own[others[0]].witnesses, own[others[1]].witnesses},
                     {next[box].witnesses, last[box].witnesses});
      }
    }
  }

  /// Pairs with a cell from each of the first two trios, which both see the other two.
  void try_apart(const Contents& one, const Contents& other, const Contents& near,
                 const Contents& far) {
    if (near.witness_count + far.witness_count < 2) return;
    const Witnesses witnesses(near.witnesses, far.witnesses);
    // Only the digit that is lost can be foreign to the witnesses.
    const Slots foreign = kAllSlots & ~(near.witness_digits | far.witness_digits);
    unsigned pairs = 0;
    for (unsigned pair = 0; pair < 9; ++pair) {
      const Slots first = one.digits[pair / 3];
      const Slots second = other.digits[pair % 3];
      const Slots odd = (first | second) & foreign;
      pairs |= static_cast<unsigned>((first != 0) & (second != 0) & ((odd & (odd - 1)) == 0))
               << pair;
    }
    for (; pairs != 0; pairs &= pairs - 1) {
      const int pair = first_of(pairs);
      try_pair(one.cells[pair / 3], other.cells[pair % 3],
               [&](Slots first, Slots second) { return witnesses.emptying(first | second); });
    }
  }

  void try_together(const Contents& trio, Witnesses in_line, Witnesses in_box) {
    for (int at = 0; at < 3; ++at) {
      if (trio.digits[at] == 0 || trio.digits[(at + 1) % 3] == 0) continue;
      try_pair(trio.cells[at], trio.cells[(at + 1) % 3], [&](Slots first, Slots second) {
        if (first == second) return kAllSlots;
        return in_line.emptying(first | second) | in_box.emptying(first | second);
      });
    }
  }

  /// `failing(first, second)` gives the digits that fail with those two, other than by a clash.
  template <typename Failing>
  void try_pair(Cell one, Cell other, const Failing& failing) {
    Slots digits = kAllSlots;
    for (Slots firsts = position_.candidates(one).bits(); firsts != 0; firsts &= firsts - 1) {
      for (Slots seconds = position_.candidates(other).bits(); seconds != 0;
           seconds &= seconds - 1) {
        const Slots first = firsts & ~(firsts - 1);
        const Slots second = seconds & ~(seconds - 1);
        digits &= failing(first, second) | first | second;
      }
      if (digits == 0) return;
    }
    // So far the third cell was taken to see all of them.
    const CellSet witnesses = small_ & kPeers[one] & kPeers[other];
    Overlap seen;
    for (const Cell witness : witnesses) seen.add(kPeers[witness]);
    CellSet thirds;
    for (const Digit digit : DigitSet::from_bits(digits)) thirds |= position_.places(digit);
    const CellSet pair = CellSet::of(one) | CellSet::of(other);
    for (const Cell third : (thirds & seen.twice & chute_cells_) - pair) {
      const CellSet shared = witnesses & kPeers[third];
      if (!loses_any(third, digits, {one, other}, shared)) continue;
      offer(one, other, third, shared);
      offer(one, third, other, shared);
      offer(other, third, one, shared);
    }
  }

  /// Whether one of `digits` in the cell fails with every way to fill the pair.
  bool loses_any(Cell cell, Slots digits, std::array<Cell, 2> pair, CellSet witnesses) const {
    digits &= position_.candidates(cell).bits();
    const auto clashes = [](Cell one, Cell other) {
      return kPeers[one].contains(other) ? kAllSlots : 0;
    };
    for (const Digit first : position_.candidates(pair[0])) {
      for (const Digit second : position_.candidates(pair[1])) {
        if (first == second && clashes(pair[0], pair[1]) != 0) continue;
        const DigitSet taken = DigitSet::of(first) | DigitSet::of(second);
        Slots failing = (DigitSet::of(first).bits() & clashes(cell, pair[0])) |
                        (DigitSet::of(second).bits() & clashes(cell, pair[1]));
        for (const Cell witness : witnesses) {
          const Slots left = (position_.candidates(witness) - taken).bits();
          failing |= left == 0 ? kAllSlots : (count_of(left) == 1 ? left : 0);
        }
        digits &= failing;
        if (digits == 0) return false;
      }
    }
    return true;
  }

  /// The scale meets a triple by its first two cells, and then by a small one that sees either.
  void offer(Cell one, Cell other, Cell third, CellSet witnesses) {
    const auto [first, second] = std::minmax(one, other);
    const std::array order{second, first, third};
    if (best_ && best_order_ <= order) return;
    if (!(small_ & (kPeers[first] | kPeers[second])).contains(third)) return;
    // With one useful witness, it would be an easier pattern.
    Overlap useful;
    for (const Cell witness : witnesses)
      useful.add(thirds_emptying(position_, witness, first, second));
    if (!useful.twice.contains(third)) return;
    best_ = Trial<3>(search_, {first, second, third}, witnesses).conclude();
    best_order_ = order;
  }

  const Search& search_;
  const CandidateGrid& position_;
  CellSet small_;  // the cells of two or three candidates
  CellSet chute_cells_;
  Found best_;
  std::array<Cell, 3> best_order_{};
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
    if (!has_several(holders)) continue;
    Overlap seen;
    std::array<CellSet, kSide + 1> barred{};
    for (const Cell holder : holders) {
      seen.add(kPeers[holder]);
      barred[(position.candidates(holder) - DigitSet::of(digit)).first()] |= kPeers[holder];
    }
    // Few cells are emptied even if all of the holders take their other digit.
    barred[digit] = CellSet::all();
    CellSet emptied = seen.twice & position.blanks();
    for (Digit other = 1; other <= kSide; ++other)
      emptied -= position.places(other) - barred[other];
    for (const Cell other : emptied) {
      for (const Cell cell : cells_emptying(position, other, digit, holders) & seen.twice) {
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
