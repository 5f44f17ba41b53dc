// Naked sets, hidden sets and fish are one pattern: some masks with only as many bits between them.
#include <array>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

template <int kSize>
class MaskSets {
 public:
  /// Takes mask_at(k) for each k of `keys`.
  template <typename MaskAt>
  MaskSets(SlotMask keys, const MaskAt& mask_at) {
    for (const int key : each_slot(keys)) {
      const SlotMask mask = mask_at(key);
      entries_[count_] = {slot_bit(key), mask};
      count_ += has_at_most<kSize>(mask) && !has_at_most<1>(mask) ? 1 : 0;
    }
  }

  /// Calls visit(keys, bits) for each set.
  template <int kLeft = kSize, typename Visit>
  void for_each(const Visit& visit, int from = 0, SlotMask keys = 0, SlotMask bits = 0) const {
    for (int at = from; at + kLeft <= count_; ++at) {
      const SlotMask joined = bits | entries_[at].mask;
      if (!has_at_most<kSize>(joined)) continue;
      if constexpr (kLeft == 1) {
        visit(keys | entries_[at].key, joined);
      } else {
        for_each<kLeft - 1>(visit, at + 1, keys | entries_[at].key, joined);
      }
    }
  }

 private:
  struct Entry {
    SlotMask key;
    SlotMask mask;
  };

  std::array<Entry, kLargestSize> entries_;
  int count_ = 0;
};

/// A set among fewer than twice its number leaves a smaller one, which has done the same already.
template <int kSize>
bool is_worth_a_look(const Search& search, SlotMask keys) {
  return search.purpose != Purpose::grading || !has_at_most<2 * kSize - 1>(keys);
}

std::vector<Unit> lines_at(Unit first, SlotMask lines) {
  std::vector<Unit> units;
  for (const int line : each_slot(lines)) units.push_back(first + line);
  return units;
}

}  // namespace

template <int kSize>
void find_naked_sets(Search& search) {
  constexpr std::array kNames{Technique::naked_pair, Technique::naked_triple,
                              Technique::naked_quad};
  const CandidateBoard& board = search.board;
  for (Unit house = 0; house < search.units.houses(); ++house) {
    if (!search.is_fresh(house) || !is_worth_a_look<kSize>(search, board.blanks(house))) continue;
    const CellList& cells = search.units[house].cells;
    MaskSets<kSize>(board.blanks(house), [&](int slot) {
      return board.candidates(cells[slot]);
    }).for_each([&](SlotMask slots, DigitMask digits) {
      for (const Digit digit : each_digit(digits)) search.remove(house, ~slots, digit);
      search.conclude(kNames[kSize - 2], [&] {
        return LockedSet{house, search.units.cells_at(house, slots), digits};
      });
    });
  }
}

template <int kSize>
void find_hidden_sets(Search& search) {
  constexpr std::array kNames{Technique::hidden_pair, Technique::hidden_triple,
                              Technique::hidden_quad};
  const CandidateBoard& board = search.board;
  for (Unit house = 0; house < search.units.houses(); ++house) {
    if (!search.is_fresh(house) || !is_worth_a_look<kSize>(search, board.blanks(house))) continue;
    MaskSets<kSize>(board.missing(house), [&](int index) {
      return board.places(house, static_cast<Digit>(index + 1));
    }).for_each([&](DigitMask digits, SlotMask slots) {
      for (const int slot : each_slot(slots))
        search.remove(search.units[house].cells[slot], ~digits);
      search.conclude(kNames[kSize - 2], [&] {
        return LockedSet{house, search.units.cells_at(house, slots), digits};
      });
    });
  }
}

template <int kSize>
void find_fish(Search& search) {
  constexpr std::array kNames{Technique::x_wing, Technique::swordfish, Technique::jellyfish};
  const int size = search.units.size();
  for (Digit digit = 1; digit <= size; ++digit) {
    for (const Unit first : {0, size}) {
      const Unit across = size - first;
      MaskSets<kSize>(slot_bit(size) - 1, [&](int line) {
        return search.board.places(first + line, digit);
      }).for_each([&](SlotMask bases, SlotMask covers) {
        for (const int cover : each_slot(covers)) search.remove(across + cover, ~bases, digit);
        search.conclude(kNames[kSize - 2], [&] {
          return LineFish{digit, lines_at(first, bases), lines_at(across, covers)};
        });
      });
    }
  }
}

template void find_naked_sets<2>(Search&);
template void find_naked_sets<3>(Search&);
template void find_naked_sets<4>(Search&);
template void find_hidden_sets<2>(Search&);
template void find_hidden_sets<3>(Search&);
template void find_hidden_sets<4>(Search&);
template void find_fish<2>(Search&);
template void find_fish<3>(Search&);
template void find_fish<4>(Search&);

}  // namespace sudoku::internal::variant::finders
