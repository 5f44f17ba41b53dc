#include "variant/board/faults.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "variant/board/combinations.hpp"

namespace sudoku::internal::variant {
namespace {

using Fault = RulesFault::Kind;

std::optional<RulesFault> fault_of_regions(const Rules& rules) {
  const auto& regions = rules.regions;
  if (regions.empty()) return std::nullopt;
  if (std::ssize(regions) != rules.cells()) {
    return RulesFault{.kind = Fault::regions_length, .found = static_cast<int>(regions.size())};
  }
  std::array<int, 256> sizes{};
  for (const std::uint8_t region : regions) ++sizes[region];
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const int size = sizes[regions[cell]];
    if (size != rules.size)
      return RulesFault{.kind = Fault::region_size, .cell = cell, .found = size};
  }
  return std::nullopt;
}

std::optional<RulesFault> fault_of_cages(const Rules& rules) {
  std::vector<bool> is_caged(rules.cages.empty() ? 0 : rules.cells());
  for (int number = 0; number < std::ssize(rules.cages); ++number) {
    const Cage& cage = rules.cages[number];
    if (cage.cells.empty()) return RulesFault{.kind = Fault::cage_empty, .cage = number};
    for (const Cell cell : cage.cells) {
      if (cell < 0 || cell >= rules.cells()) {
        return RulesFault{.kind = Fault::cage_off_board, .cage = number};
      }
      if (is_caged[cell]) return RulesFault{Fault::cages_overlap, cell, number};
      is_caged[cell] = true;
    }
    const int count = static_cast<int>(cage.cells.size());
    if (count > rules.size) return RulesFault{Fault::cage_too_large, cage.cells[0], number, count};
    const int least = least_sum(count);
    const int most = greatest_sum(count, rules.size);
    if (cage.sum < least || cage.sum > most) {
      return RulesFault{Fault::cage_sum_impossible, cage.cells[0], number, cage.sum, least, most};
    }
  }
  return std::nullopt;
}

}  // namespace

Rules tidied(Rules rules) {
  std::array<int, 256> numbers{};  // from 1
  int seen = 0;
  for (std::uint8_t& region : rules.regions) {
    if (numbers[region] == 0) numbers[region] = ++seen;
    region = static_cast<std::uint8_t>(numbers[region] - 1);
  }
  if (!rules.regions.empty() && rules.size <= kLargestSize) {
    rules.box_rows = usual_box_rows(rules.size);
  }
  for (Cage& cage : rules.cages) std::sort(cage.cells.begin(), cage.cells.end());
  const auto comes_before = [](const Cage& one, const Cage& other) {
    return std::tie(one.cells, one.sum) < std::tie(other.cells, other.sum);
  };
  if (!std::is_sorted(rules.cages.begin(), rules.cages.end(), comes_before))
    std::sort(rules.cages.begin(), rules.cages.end(), comes_before);
  return rules;
}

std::optional<RulesFault> find_fault(const Rules& rules) {
  const int size = rules.size;
  const int height = rules.box_rows;
  if (std::find(kSizes.begin(), kSizes.end(), size) == kSizes.end()) {
    return RulesFault{.kind = Fault::bad_size, .found = size};
  }
  if (height < 2 || height >= size || size % height != 0) {
    return RulesFault{.kind = Fault::bad_box, .found = height};
  }
  if (rules.windoku && height * height != size) return RulesFault{Fault::windoku_size};
  if (!rules.cages.empty() && size > kLargestKillerSize) return RulesFault{Fault::killer_size};
  if (const auto fault = fault_of_regions(rules)) return fault;
  return fault_of_cages(rules);
}

}  // namespace sudoku::internal::variant
