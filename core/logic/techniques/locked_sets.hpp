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

}  // namespace sudoku::internal
