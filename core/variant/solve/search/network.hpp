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
    houses.reserve(4 * size + 2);
    add_lines_and_regions(rules);
    add_further_houses(rules);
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
      for (const Cell cell : made.cells()) watchers[cell].sums |= bit_for(sums.size());
      everything.sums |= bit_for(sums.size());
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
  static std::uint64_t bit_for(std::size_t number) { return std::uint64_t{1} << number % 64; }

  static void add(Cell cell, Group& group) {
    group.bits.insert(cell);
    group.list[group.count++] = static_cast<std::uint16_t>(cell);
  }

  // As houses_of has them, but without its allocations, which would take longer than most searches.
  void add_lines_and_regions(const Rules& rules) {
    const int side = size;
    houses.resize(3 * side);
    std::array<int, kSize> band, stack;
    for (int line = 0; line < side; ++line) {
      band[line] = line / rules.box_rows * rules.box_rows;
      stack[line] = line / rules.box_columns();
    }
    const std::uint8_t* const regions = rules.regions.empty() ? nullptr : rules.regions.data();
    const auto for_each_cell = [&](auto visit) {
      for (int row = 0, cell = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column, ++cell) {
          const int region = regions != nullptr ? regions[cell] : band[row] + stack[column];
          visit(cell, row, side + column, 2 * side + region);
        }
      }
    };
    Group* const all = houses.data();
    for_each_cell([&](Cell cell, auto... numbers) { (add(cell, all[numbers]), ...); });
    for_each_cell([&](Cell cell, auto... numbers) {
      peers[cell] = (all[numbers].bits | ...);
      peers[cell].erase(cell);
      watchers[cell] = {(bit_for(numbers) | ...), 0, 0};
    });
    for (int number = 0; number < 3 * side; ++number) everything.houses |= bit_for(number);
    for (int row = 0; row < side; ++row) board |= all[row].bits;
  }

  void add_further_houses(const Rules& rules) {
    const int height = rules.box_rows;
    const std::size_t diagonals = houses.size();
    const std::size_t windows = diagonals + (rules.diagonal ? 2 : 0);
    houses.resize(windows + (rules.windoku ? size : 0));
    for (int row = 0; rules.diagonal && row < size; ++row) {
      add(row * size + row, houses[diagonals]);
      add(row * size + size - 1 - row, houses[diagonals + 1]);
    }
    // The lines between the windows make further houses, with the windows' lines and each other.
    const auto pane = [&](int line) {
      return line % (height + 1) == 0 ? height - 1 : line / (height + 1);
    };
    for (Cell cell = 0; rules.windoku && cell < cells; ++cell) {
      add(cell, houses[windows + pane(cell / size) * height + pane(cell % size)]);
    }
    for (std::size_t k = diagonals; k < houses.size(); ++k) connect(houses[k], k, &Agenda::houses);
  }

  void add_cage(const CellList& members, int sum) {
    Group& cage = cages.emplace_back();
    cage.sum = sum;
    for (const Cell cell : members) add(cell, cage);
    connect(cage, cages.size() - 1, &Agenda::cages);
  }

  void connect(const Group& group, std::size_t number, std::uint64_t Agenda::*kind) {
    const std::uint64_t bit = bit_for(number);
    const Bits members = group.bits;
    for (const Cell cell : group.cells()) {
      peers[cell] |= members;
      peers[cell].erase(cell);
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
