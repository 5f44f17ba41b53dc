#include "learning/arrangement.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "variant/board/faults.hpp"

namespace sudoku::internal::learning {

Arrangement::Arrangement(const variant::Rules& rules, Random random) : size_(rules.size) {
  const bool is_boxed = rules.regions.empty();
  const bool is_free = is_boxed && !rules.diagonal && !rules.windoku && rules.cages.empty();
  transposes_ = (!is_boxed || rules.box_rows == rules.box_columns()) && random.below(2) == 1;
  rows_ = is_free ? shuffled_in_groups(rules.box_rows, random) : maybe_reversed(random);
  columns_ = is_free ? shuffled_in_groups(rules.box_columns(), random) : maybe_reversed(random);
  const Order digits =
      rules.cages.empty() ? shuffled_in_groups(size_, random) : maybe_reversed(random);
  for (int k = 0; k < size_; ++k) names_[k + 1] = static_cast<Digit>(digits[k] + 1);
}

void Arrangement::apply(std::span<const Digit> from, std::span<Digit> to) const {
  const int down = transposes_ ? 1 : size_;
  const int across = transposes_ ? size_ : 1;
  for (int row = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column)
      to[rows_[row] * down + columns_[column] * across] = names_[from[row * size_ + column]];
  }
}

variant::Rules Arrangement::applied(variant::Rules rules) const {
  const std::vector<std::uint8_t> regions = rules.regions;
  for (Cell cell = 0; cell < std::ssize(regions); ++cell)
    rules.regions[destination(cell)] = regions[cell];
  for (variant::Cage& cage : rules.cages) {
    for (Cell& cell : cage.cells) cell = destination(cell);
    if (names_[1] != 1) cage.sum = static_cast<int>(cage.cells.size()) * (size_ + 1) - cage.sum;
  }
  return tidied(std::move(rules));
}

/// Groups of so many lines change places, and so do the lines within each.
Arrangement::Order Arrangement::shuffled_in_groups(int group, Random& random) const {
  Order all_groups{};
  std::span groups(all_groups.data(), static_cast<std::size_t>(size_ / group));
  std::iota(groups.begin(), groups.end(), std::uint8_t{0});
  random.shuffle(groups);
  Order order{};
  for (int k = 0; k < size_ / group; ++k) {
    std::span lines(&order[k * group], static_cast<std::size_t>(group));
    std::iota(lines.begin(), lines.end(), static_cast<std::uint8_t>(groups[k] * group));
    random.shuffle(lines);
  }
  return order;
}

Arrangement::Order Arrangement::maybe_reversed(Random& random) const {
  const bool is_reversed = random.below(2) == 1;
  Order order{};
  for (int k = 0; k < size_; ++k)
    order[k] = static_cast<std::uint8_t>(is_reversed ? size_ - 1 - k : k);
  return order;
}

Cell Arrangement::destination(Cell cell) const {
  const int row = rows_[cell / size_];
  const int column = columns_[cell % size_];
  return transposes_ ? column * size_ + row : row * size_ + column;
}

}  // namespace sudoku::internal::learning
