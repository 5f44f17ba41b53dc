#include "variant/generate/grids.hpp"

#include <algorithm>
#include <cassert>
#include <span>

#include "variant/board/faults.hpp"
#include "variant/generate/draw/filler.hpp"
#include "variant/generate/draw/numbering.hpp"
#include "variant/generate/draw/regions.hpp"

// A grid's number picks its first row. On boards too small for that to give enough, it also picks
// the rest: one of all the grids that there are, or the cells next to the first row.
namespace sudoku::internal::variant {
namespace {

constexpr int kLargestEnumerated = 6;

/// Cells below a counting row that may hold the digits from `lowest` on in any order. The tests
/// check that every such opening can be completed.
struct FreeCells {
  CellList cells;
  Digit lowest;
};

std::vector<FreeCells> free_cells(int size) {
  if (size == 8) return {{{8, 9, 10, 11}, 5}, {{12, 13, 14, 15}, 1}};
  if (size == 9) return {{{9, 10, 11, 18, 19, 20}, 4}};
  if (size == 10) return {{{10, 11, 12, 13, 14}, 6}};
  return {};
}

}  // namespace

std::optional<Obstacle> find_obstacle(const Kind& kind) {
  if (const auto fault = find_fault(kind.boxed_rules())) {
    return fault->kind == RulesFault::Kind::bad_size ? Obstacle::bad_size : Obstacle::windoku_size;
  }
  if (kind.windoku && kind.size > 16) return Obstacle::windoku_size;
  if (kind.killer && kind.size > kLargestKillerSize) return Obstacle::killer_size;
  return std::nullopt;
}

std::optional<Obstacle> find_obstacle(const GridRequest& request) {
  if (const auto obstacle = find_obstacle(request.kind)) return obstacle;
  if (request.kind.killer) return Obstacle::cages_on_grids;
  if (request.first_digit > request.kind.size) return Obstacle::bad_first_digit;
  return std::nullopt;
}

GridSequence::GridSequence(const GridRequest& request) : request_(request) {
  assert(!find_obstacle(request));
  const Rules rules = request.kind.boxed_rules();
  capacity_ = count_orders(rules.size - (request.first_digit == kBlank ? 0 : 1));
  if (rules.size <= kLargestEnumerated) {
    all_ = all_counting_grids(rules);
    capacity_ *= all_.size() / rules.cells();
  }
  for (const FreeCells& free : free_cells(rules.size)) {
    capacity_ *= count_orders(static_cast<int>(free.cells.size()));
  }
}

Position GridSequence::at(std::uint64_t index) const {
  assert(index < capacity_);
  Position made{request_.kind.boxed_rules(), counting_row(request_.kind.size)};
  const int size = made.rules.size;
  Digits& grid = made.givens;
  Random random(request_.seed, index);

  Digits first_row(grid.begin(), grid.begin() + size);
  std::span<Digit> unfixed = first_row;
  if (request_.first_digit != kBlank) {
    std::swap(first_row[0], first_row[request_.first_digit - 1]);
    unfixed = unfixed.subspan(1);
  }
  std::uint64_t number = put_in_order(unfixed, scattered(index, capacity_, request_.seed), random);
  for (const auto& [cells, lowest] : free_cells(size)) {
    Digits digits(grid.begin() + lowest - 1, grid.begin() + lowest - 1 + std::ssize(cells));
    number = put_in_order(digits, number, random);
    for (std::size_t k = 0; k < cells.size(); ++k) grid[cells[k]] = digits[k];
  }
  if (all_.empty()) {
    grid = fill(made.rules, grid, random);
  } else {
    std::copy_n(&all_[number * grid.size()], grid.size(), grid.begin());
  }
  rename_digits(grid, first_row);
  if (request_.kind.jigsaw) reshape_regions(Geometry(size), grid, made.rules, random);
  return made;
}

}  // namespace sudoku::internal::variant
