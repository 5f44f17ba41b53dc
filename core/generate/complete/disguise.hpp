#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"
#include "generate/complete/disguise_kernel.hpp"
#include "generate/complete/orders.hpp"

namespace sudoku::internal {

/// A complete grid of labels 0 to 8, by row.
using BaseGrid = std::array<Nine, kSide>;

/// Entries of the tables in orders.hpp. Zeros change nothing.
struct OrderNumbers {
  std::uint32_t head = 0;  // with `tail`, the relabelling
  std::uint32_t tail = 0;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
};

/// The result points into `base`.
inline Disguise disguise_of(const BaseGrid& base, const OrderNumbers& orders) {
  return {reinterpret_cast<const std::uint8_t*>(&base), kHeadOrders[orders.head].data(),
          kTailOrders[orders.tail].data(), kLineOrders[orders.rows].data(),
          kLineOrders[orders.columns].data()};
}

void apply_disguises(std::span<const Disguise> disguises, Digit first_digit, std::span<Grid> grids,
                     InstructionSet set);

/// Sets grids[k] from disguise_at(k).
template <typename DisguiseAt>
void fill_with_disguises(const DisguiseAt& disguise_at, Digit first_digit, std::span<Grid> grids,
                         InstructionSet set) {
  std::array<Disguise, 64> batch{};
  for (std::size_t done = 0; done < grids.size(); done += batch.size()) {
    const std::size_t count = std::min(batch.size(), grids.size() - done);
    for (std::size_t k = 0; k < count; ++k) {
      batch[k] = disguise_at(static_cast<std::uint32_t>(done + k));
    }
    apply_disguises({batch.data(), count}, first_digit, grids.subspan(done, count), set);
  }
}

}  // namespace sudoku::internal
