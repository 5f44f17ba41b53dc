#pragma once

#include <optional>

#include "logic/search.hpp"
#include "logic/slots.hpp"

// Naked sets, hidden sets and fish are one pattern in three tables: some entries that between
// them cover only as many slots as they need.
namespace sudoku::internal {

struct LockedSet {
  Slots entries = 0;
  Slots covered = 0;
};

struct SetShape {
  int picks;          // how many entries
  int width;          // how many slots they cover, with `also`
  Slots also = 0;     // slots that count as covered from the start
  Slots skipped = 0;  // entries that may not be picked
};

/// Grows `set` by `picks` of the `open` entries, lowest sets first, until `accept` takes one.
template <typename Accept>
bool grow_set(const SlotTable& table, Slots open, int picks, int width, LockedSet& set,
              const Accept& accept) {
  if (picks == 0) return count_of(set.covered) == width && accept(set);
  const LockedSet start = set;
  Slots lower = 0;
  for (; open != 0; open &= open - 1) {
    const int entry = first_of(open);
    set = {start.entries | (1U << entry), start.covered | table[entry]};
    if (count_of(set.covered) > width) continue;
    if (count_of(lower) >= picks - 1 && grow_set(table, lower, picks - 1, width, set, accept)) {
      return true;
    }
    lower |= 1U << entry;
  }
  return false;
}

/// The first set of non-empty entries that has the shape and that `accept` takes.
template <typename Accept>
std::optional<LockedSet> find_set(const SlotTable& table, SetShape shape, const Accept& accept) {
  Slots open = 0;
  for (int entry = 0; entry < kSide; ++entry) {
    const int count = count_of(table[entry]);
    open |= static_cast<Slots>(count > 0 && count <= shape.width) << entry;
  }
  open &= ~shape.skipped;
  LockedSet set{0, shape.also};
  if (count_of(open) < shape.picks ||
      !grow_set(table, open, shape.picks, shape.width, set, accept)) {
    return std::nullopt;
  }
  return set;
}

/// The slots that the given entries cover.
inline Slots covered_by(const SlotTable& table, Slots entries) {
  Slots covered = 0;
  for (; entries != 0; entries &= entries - 1) covered |= table[first_of(entries)];
  return covered;
}

/// How many entries are not empty.
inline int count_open(const SlotTable& table) {
  Slots covered = 0;
  for (const Slots entry : table) covered |= entry;
  return count_of(covered);
}

/// Offers `describe(set)` to the search, for each `size` entries that cover `size` slots of which
/// some other entry has one to lose.
template <typename Describe>
Found find_useful_set(const Search& search, const SlotTable& table, int size,
                      const Describe& describe) {
  // Past half of the table, the other entries form a smaller set that does the same.
  if (count_open(table) < (search.all == nullptr ? 2 * size : size + 1)) return std::nullopt;
  const auto stop = find_set(table, {size, size}, [&](LockedSet set) {
    if ((covered_by(table, kAllSlots & ~set.entries) & set.covered) == 0) return false;
    return search.all == nullptr || search.take(describe(set)).has_value();
  });
  if (!stop) return std::nullopt;
  return describe(*stop);
}

/// Kinds of locked candidates, a bit for each.
using Locks = std::uint8_t;
inline constexpr Locks kPointing = 1;
inline constexpr Locks kClaiming = 2;

/// By the slots of a line: a bit for each box that has one of them.
inline constexpr auto kBoxesMet = [] {
  std::array<std::uint8_t, kAllSlots + 1> boxes{};
  for (Slots slots = 0; slots <= kAllSlots; ++slots) {
    for (unsigned box = 0; box < 3; ++box) {
      if (((slots >> (3 * box)) & 7U) != 0) boxes[slots] |= 1U << box;
    }
  }
  return boxes;
}();

/// By those bits for the three lines of a band or stack.
inline constexpr auto kLocksOfMet = [] {
  std::array<Locks, kAllSlots + 1> locks{};
  for (Slots met = 0; met <= kAllSlots; ++met) {
    for (unsigned at = 0; at < kSide; ++at) {
      const Slots box = met & (0b001'001'001U << (at % 3));
      const Slots line = met & (7U << (at / 3 * 3));
      if (box != line && box == 1U << at) locks[met] |= kPointing;
      if (box != line && line == 1U << at) locks[met] |= kClaiming;
    }
  }
  return locks;
}();

/// The kinds that remove something, given a digit's places in each row, or in each column. Mostly
/// there are none, which this learns without a branch.
inline Locks locks_along(const SlotTable& lines) {
  const auto met = [&](int line) -> Slots { return kBoxesMet[lines[line]]; };
  Locks locks = 0;
  for (int top = 0; top < kSide; top += 3) {
    locks |= kLocksOfMet[met(top) | met(top + 1) << 3U | met(top + 2) << 6U];
  }
  return locks;
}

/// Says at once which units have a set of any size that removes something, and which digits such a
/// fish. The solution pairs each entry of a table with a slot. An entry then reaches the entries
/// whose slots it has, and there is such a set unless each reaches back all that reach it.
class LockedSetSurvey {
 public:
  explicit LockedSetSurvey(const Grid& solution);

  /// Only the units and the digits are set.
  Changes places_to_look(const CandidateGrid& position) const;

 private:
  /// The units' tables and then the digits', padded to whole vectors.
  static constexpr int kTables = 40;
  using Entries = std::array<std::uint16_t, kTables>;

  std::array<Entries, kSide> homes_{};
};

}  // namespace sudoku::internal
