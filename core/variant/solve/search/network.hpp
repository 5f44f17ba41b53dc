#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "variant/board/houses.hpp"
#include "variant/solve/search/cell_bits.hpp"
#include "variant/solve/search/derived_sums.hpp"
#include "variant/solve/search/digit_tables.hpp"

namespace sudoku::internal::variant {

/// Some houses, cages and sums. Bit k stands for those whose number is k modulo 64.
struct Agenda {
  std::uint64_t houses;
  std::uint64_t cages;
  std::uint64_t sums;

  void operator|=(const Agenda& other) {
    houses |= other.houses;
    cages |= other.cages;
    sums |= other.sums;
  }
};

/// The rules laid out for the search, on a board of at most kSize digits.
template <int kSize>
struct Network {
  static constexpr int kMostCells = kSize * kSize;
  static constexpr int kWords = (kMostCells + 63) / 64;
  using Bits = CellBits<kWords>;

  /// A house or a cage: cells whose digits differ.
  struct Group {
    Bits bits;
    int sum;
    int count;
    std::uint32_t failures;
    std::array<std::uint16_t, kSize> list;

    std::span<const std::uint16_t> cells() const { return {list.data(), list.data() + count}; }
  };

  /// Digits that add up to `total`, if those that are subtracted count as their mirror images.
  struct Sum {
    struct Term {
      bool is_subtracted;
      /// Terms of one run come together, have one sign, and their cells all see each other.
      std::uint8_t run;
    };

    Bits bits{};
    int total = 0;
    int count = 0;
    std::uint32_t failures = 0;
    std::array<Term, kMostTerms> terms{};
    std::array<std::uint16_t, kMostTerms> list{};

    std::span<const std::uint16_t> cells() const { return {list.data(), list.data() + count}; }
  };

  explicit Network(const Rules& rules)
      : size(rules.size), cells(rules.cells()), all_digits(rules.all_digits()) {
    std::fill_n(peers.begin(), cells, Bits{});
    std::fill_n(watchers.begin(), cells, Agenda{});
    add_houses(rules);
    cages.reserve(rules.cages.size());
    for (const Cage& cage : rules.cages) add_cage(cage.cells, cage.sum);
    if (!cages.empty()) tables = &DigitTables::for_size(size);
  }

  /// Those whose cells all differ become cages.
  void add_derived_sums(const Rules& rules) {
    for (const DerivedSum& sum : derive_sums(rules, houses_of(rules))) {
      const Bits innies = bits_of<kWords>(sum.innies);
      const auto sees_the_rest = [&](Cell cell) {
        Bits unseen = innies - peers[cell];
        unseen.erase(cell);
        return unseen.empty();
      };
      if (sum.outies.empty() && !innies.empty() && std::ssize(sum.innies) <= size &&
          std::all_of(sum.innies.begin(), sum.innies.end(), sees_the_rest)) {
        add_cage(sum.innies, sum.difference);
        continue;
      }
      Sum made{innies | bits_of<kWords>(sum.outies),
               sum.difference + static_cast<int>(sum.outies.size()) * (tables->width() + 1)};
      add_runs(sum.innies, false, made);
      add_runs(sum.outies, true, made);
      for (int k = 0; k < made.count; ++k) {
        watchers[made.list[k]].sums |= std::uint64_t{1} << sums.size() % 64;
      }
      everything.sums |= std::uint64_t{1} << sums.size() % 64;
      sums.push_back(made);
    }
  }

  int size;
  int cells;
  DigitMask all_digits;
  Bits board{};
  Agenda everything{};
  const DigitTables* tables = nullptr;
  std::vector<Group> houses;
  std::vector<Group> cages;
  std::vector<Sum> sums;
  std::array<Bits, kMostCells> peers;
  std::array<Agenda, kMostCells> watchers;

 private:
  // As houses_of has them, but without its allocations, which would take longer than most searches.
  void add_houses(const Rules& rules) {
    const int height = rules.box_rows;
    const int diagonals = 3 * size;
    const int windows = diagonals + (rules.diagonal ? 2 : 0);
    houses.resize(windows + (rules.windoku ? size : 0));
    const auto add = [&](int house, Cell cell) {
      houses[house].bits.insert(cell);
      houses[house].list[houses[house].count++] = static_cast<std::uint16_t>(cell);
    };
    // The lines between the windows make further houses, with the windows' lines and each other.
    std::array<int, kSize> band, stack, pane;
    for (int line = 0; line < size; ++line) {
      band[line] = line / height * height;
      stack[line] = line / rules.box_columns();
      pane[line] = line % (height + 1) == 0 ? height - 1 : line / (height + 1);
    }
    for (int row = 0, cell = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column, ++cell) {
        add(row, cell);
        add(size + column, cell);
        add(2 * size + (rules.regions.empty() ? band[row] + stack[column] : rules.regions[cell]),
            cell);
        if (rules.diagonal && row == column) add(diagonals, cell);
        if (rules.diagonal && row + column == size - 1) add(diagonals + 1, cell);
        if (rules.windoku) add(windows + pane[row] * height + pane[column], cell);
      }
    }
    for (std::size_t k = 0; k < houses.size(); ++k) connect(houses[k], k, &Agenda::houses);
    for (int row = 0; row < size; ++row) board |= houses[row].bits;
  }

  void add_cage(const CellList& members, int sum) {
    Group& cage = cages.emplace_back();
    cage.bits = bits_of<kWords>(members);
    cage.sum = sum;
    for (const Cell cell : members) cage.list[cage.count++] = static_cast<std::uint16_t>(cell);
    connect(cage, cages.size() - 1, &Agenda::cages);
  }

  void connect(const Group& group, std::size_t number, std::uint64_t Agenda::*kind) {
    const std::uint64_t bit = std::uint64_t{1} << number % 64;
    const Bits members = group.bits;
    for (const Cell cell : group.cells()) {
      peers[cell] |= members - Bits::of(cell);
      watchers[cell].*kind |= bit;
    }
    everything.*kind |= bit;
  }

  // Greedily, the longest run first.
  void add_runs(CellList left, bool is_subtracted, Sum& sum) const {
    while (!left.empty()) {
      Bits longest{};
      int most = 0;
      for (const Cell first : left) {
        Bits run{};
        run.insert(first);
        Bits seen_by_all = peers[first];
        int length = 1;
        for (const Cell cell : left) {
          if (!seen_by_all.contains(cell)) continue;
          run.insert(cell);
          seen_by_all &= peers[cell];
          ++length;
        }
        if (length > most) longest = run;
        most = std::max(most, length);
      }
      const auto run = static_cast<std::uint8_t>(sum.count);
      longest.for_each([&](Cell cell) {
        sum.list[sum.count] = static_cast<std::uint16_t>(cell);
        sum.terms[sum.count++] = {is_subtracted, run};
      });
      std::erase_if(left, [&](Cell cell) { return longest.contains(cell); });
    }
  }
};

}  // namespace sudoku::internal::variant
