#include "board/canonical.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "support/arrangements.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

bool tests_all() { return std::getenv("SUDOKU_TEST_ALL") != nullptr; }

std::vector<LineOrder> all_line_orders() {
  std::vector<LineOrder> orders;
  LineOrder order{};
  std::iota(order.begin(), order.end(), 0);
  do {
    bool keeps_bands = true;
    for (int k = 0; k < 9; ++k) keeps_bands = keeps_bands && order[k] / 3 == order[k - k % 3] / 3;
    if (keeps_bands) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

// Reads every arrangement until it differs from the smallest so far.
Grid form_by_brute_force(const Grid& grid) {
  static const std::vector<LineOrder> orders = all_line_orders();
  REQUIRE(2 * orders.size() * orders.size() == 3'359'232);
  Grid smallest;
  smallest.fill(10);
  for (const auto& [down, across] : {std::pair(9, 1), std::pair(1, 9)}) {
    for (const LineOrder& rows : orders) {
      for (const LineOrder& columns : orders) {
        Digit names[10] = {};
        Digit named = 0;
        bool is_smaller = false;
        for (int cell = 0; cell < 81; ++cell) {
          const Digit digit = grid[down * rows[cell / 9] + across * columns[cell % 9]];
          if (digit != 0 && names[digit] == 0) names[digit] = ++named;
          if (!is_smaller && names[digit] > smallest[cell]) break;
          is_smaller = is_smaller || names[digit] < smallest[cell];
          smallest[cell] = names[digit];
        }
      }
    }
  }
  return smallest;
}

template <typename DigitAt>
Grid drawn(DigitAt digit_at) {
  Grid grid{};
  for (int cell = 0; cell < 81; ++cell)
    grid[cell] = static_cast<Digit>(digit_at(cell / 9, cell % 9));
  return grid;
}

// Many arrangements of each of these tie, to the end or nearly.
std::vector<Grid> symmetric_grids() {
  const auto turning = [](int r, int c) { return (3 * r + r / 3 + c) % 9 + 1; };
  return {
      drawn([](int r, int c) { return (r + c / 3) % 3 * 3 + (c + r / 3) % 3 + 1; }),  // 648 ways
      drawn([](int r, int c) { return r == 8 ? c + 1 : r + 1; }),
      drawn([](int r, int c) { return r == c ? r + 1 : 0; }),
      drawn([](int r, int c) { return r / 3 * 3 + c / 3 + 1; }),
      drawn([](int, int) { return 0; }),
      drawn([](int, int) { return 5; }),
      drawn([](int r, int) { return r + 1; }),
      drawn([](int r, int c) { return r == c ? 1 : 2; }),
      drawn([](int r, int c) { return r == 4 && c == 7 ? 3 : 0; }),
      drawn([](int r, int c) { return (r + c) % 9 + 1; }),
      drawn(turning),
      drawn([&](int r, int c) { return turning(r, c) <= 2 ? turning(r, c) : 0; }),
      drawn([&](int r, int c) { return r < 3 ? turning(r, c) : 0; }),
      drawn([&](int r, int c) { return r / 3 == c / 3 ? turning(r, c) : 0; }),
  };
}

// In turn: a puzzle of any density, a solved grid, clashing digits, and a damaged symmetric grid.
Grid some_grid(int round, Random& random) {
  if (round % 4 == 0) return random_solvable_puzzle(random, static_cast<int>(random.below(81)));
  if (round % 4 == 1) return random_solved_grid(random);
  if (round % 4 == 2) {
    const std::uint32_t digits = 1 + random.below(9);
    const std::uint32_t density = 1 + random.below(10);
    return drawn(
        [&](int, int) { return random.below(10) < density ? 1 + random.below(digits) : 0; });
  }
  const std::vector<Grid> grids = symmetric_grids();
  Grid grid = grids[random.below(static_cast<std::uint32_t>(grids.size()))];
  for (int change = 0; change < 3; ++change) {
    const auto digit = static_cast<Digit>(random.below(10));
    grid[random.below(81)] = digit;
  }
  return grid;
}

}  // namespace

TEST_CASE("the canonical form is the smallest of all 3,359,232 arrangements") {
  Random random(1);
  std::vector<Grid> grids = symmetric_grids();
  if (!tests_all()) grids.resize(3);
  for (int round = 0; round < (tests_all() ? 100 : 7); ++round) {
    grids.push_back(some_grid(round, random));
  }
  for (const Grid& grid : grids) {
    CAPTURE(to_line(grid));
    CHECK(to_line(canonical_form(randomly_transformed(grid, random))) ==
          to_line(form_by_brute_force(grid)));
  }
}

TEST_CASE("every arrangement of a grid has the same form, alone or in a batch") {
  Random random(2);
  std::vector<Grid> grids = symmetric_grids();
  for (int round = 0; round < (tests_all() ? 10'000 : 400); ++round) {
    grids.push_back(some_grid(round, random));
  }
  std::vector<Grid> forms = grids;
  make_canonical(forms);
  for (std::size_t k = 0; k < grids.size(); ++k) {
    CAPTURE(to_line(grids[k]));
    REQUIRE(canonical_form(randomly_transformed(grids[k], random)) == forms[k]);
    REQUIRE(count_givens(forms[k]) == count_givens(grids[k]));
  }
}

TEST_CASE("the forms of the plainest grids") {
  CHECK(canonical_form(Grid{}) == Grid{});
  CHECK(to_line(canonical_form(Grid{7})) == std::string(80, '.') + "1");
  CHECK(to_line(canonical_form(symmetric_grids()[0])) ==
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645");
}
