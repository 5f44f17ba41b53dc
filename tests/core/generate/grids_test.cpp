#include "generate/grids.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "board/random.hpp"
#include "board/rules.hpp"
#include "generate/complete/fill_row.hpp"
#include "generate/complete/keyed_permutation.hpp"
#include "generate/signature.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr std::array kMethods{GridMethod::random, GridMethod::fill, GridMethod::shift,
                              GridMethod::uniform};

std::vector<Grid> make(const GridRequest& request, std::uint64_t first, std::size_t count,
                       InstructionSet set = best_instruction_set()) {
  std::vector<Grid> grids(count);
  generate_grids(request, first, grids, set);
  return grids;
}

// The original program's loops, which advance one array of offsets in place.
std::vector<std::array<int, 9>> original_offsets() {
  std::vector<std::array<int, 9>> blocks;
  std::array<int, 9> offsets{0, 3, 6, 1, 4, 7, 2, 5, 8};
  const auto advance = [&](int from, int to) {
    std::next_permutation(offsets.begin() + from, offsets.begin() + to);
  };
  for (int i = 0; i < 2; ++i) {
    if (i > 0) advance(1, 3);
    for (int j = 0; j < 6; ++j) {
      if (j > 0) advance(3, 6);
      for (int k = 0; k < 6; ++k) {
        if (k > 0) advance(6, 9);
        blocks.push_back(offsets);
      }
    }
  }
  return blocks;
}

}  // namespace

TEST_CASE("grids are valid and distinct and start with the digit, up to the end of the sequence") {
  for (const GridMethod method : kMethods) {
    for (Digit first = 1; first <= 9; ++first) {
      std::vector<Grid> grids = make({method, first, first}, 0, 2500);
      for (const Grid& last : make({method, first, first}, capacity_of(method) - 500, 500)) {
        grids.push_back(last);
      }
      CHECK(std::all_of(grids.begin(), grids.end(),
                        [&](const Grid& grid) { return is_solved(grid) && grid[0] == first; }));
      CHECK(count_distinct(grids) == grids.size());
    }
  }
}

TEST_CASE("a grid depends on its index, not on how the range is cut or on the instruction set") {
  for (const GridMethod method : kMethods) {
    for (const std::uint64_t start : {0, 39'000}) {
      const GridRequest request{method, 7, 5};
      const std::vector<Grid> whole = make(request, start, 3200);
      for (const InstructionSet set : usable_instruction_sets()) {
        std::vector<Grid> joined;
        for (const std::size_t count : {1, 0, 1000, 30, 3, 15, 2151}) {
          const std::vector<Grid> piece = make(request, start + joined.size(), count, set);
          joined.insert(joined.end(), piece.begin(), piece.end());
        }
        CHECK(joined == whole);
      }
    }
  }
}

TEST_CASE("seeds give what they always gave") {
  CHECK(signature_of(make({GridMethod::random, 7, 1}, 0, 5000)) == 0x97492AD93B288215);
  CHECK(signature_of(make({GridMethod::random, 3, ~0ULL}, 5'999'999'990'000, 2000)) ==
        0x086A4F9BB2199CD5);
  CHECK(signature_of(make({GridMethod::fill, 7, 1}, 0, 2000)) == 0x612E3FC0AC9E3E61);
  CHECK(signature_of(make({GridMethod::fill, 3, ~0ULL}, 487'000'000, 200)) == 0x9C76FBF5AF0E5CD5);
  CHECK(signature_of(make({GridMethod::uniform, 7, 1}, 0, 2000)) == 0x7824F2BDCE953201);
  CHECK(signature_of(make({GridMethod::uniform, 3, ~0ULL}, 5'999'999'990'000, 200)) ==
        0x9B0356507F67889D);
}

TEST_CASE("different seeds share no grids") {
  for (const GridMethod method : {GridMethod::random, GridMethod::fill, GridMethod::uniform}) {
    std::vector<Grid> grids;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      for (const Grid& grid : make({method, 7, seed}, 1000, 50)) grids.push_back(grid);
    }
    CHECK(count_distinct(grids) == grids.size());
  }
}

TEST_CASE("shift is the original program's sequence") {
  const auto blocks = original_offsets();
  REQUIRE(blocks.size() * 40320 == capacity_of(GridMethod::shift));
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    std::array<Digit, 9> row{7, 1, 2, 3, 4, 5, 6, 8, 9};
    std::size_t wrong = 0;
    for (const Grid& grid :
         make({GridMethod::shift, 7, 0}, block * 40320, block == 1 ? 40320 : 9)) {
      for (Cell cell = 0; cell < kCells; ++cell) {
        wrong += grid[cell] != row[(column_of(cell) + blocks[block][row_of(cell)]) % 9] ? 1 : 0;
      }
      std::next_permutation(row.begin() + 1, row.end());
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("in a row of fill, each cell takes the first unused digit that is allowed") {
  Random random(1);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 3000; ++round) {
    ColumnSets allowed{};
    for (unsigned& columns : allowed) columns = random.below(512) | random.below(512);
    const Nine& head = kHeadOrders[random.below(kHeads)];
    const Nine& tail = kTailOrders[random.below(kTails)];
    std::vector<int> unused;
    for (int k = 0; k < 9; ++k) unused.push_back(head[tail[k]]);

    ColumnSets expected{};
    for (unsigned column = 1; column < 512; column *= 2) {
      const auto first = std::find_if(unused.begin(), unused.end(),
                                      [&](int label) { return (allowed[label] & column) != 0; });
      if (first == unused.end()) break;
      expected[*first] = column;
      unused.erase(first);
    }
    ColumnSets taken{};
    const bool filled = try_row(allowed, head, tail, taken);
    REQUIRE(filled == unused.empty());
    if (filled) REQUIRE(taken == expected);
    ++outcomes[filled ? 1 : 0];
  }
  CHECK(std::min(outcomes[0], outcomes[1]) > 500);
}

TEST_CASE("a keyed permutation reaches every pair once") {
  Random random(2);
  const KeyedPermutation<120, 77> permutation(random);
  std::vector<std::uint32_t> reached;
  for (std::uint32_t number = 0; number < 120 * 77; ++number) {
    const auto [left, right] = permutation(number);
    REQUIRE((left < 120 && right < 77));
    reached.push_back(left * 77 + right);
  }
  CHECK_FALSE(std::is_sorted(reached.begin(), reached.end()));
  CHECK(count_distinct(reached) == reached.size());
}
