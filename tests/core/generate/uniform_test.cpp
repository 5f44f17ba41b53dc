#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "generate/complete/bands.hpp"
#include "generate/grids.hpp"
#include "generate/signature.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

using Pair = std::pair<Parting, Parting>;

// The columns of boxes 2 and 3, sorted into those that a symmetry maps to each other.
struct Classes {
  std::map<Pair, std::size_t> class_of;
  std::vector<Pair> examples;
  std::vector<std::uint64_t> sizes;
};

// The columns of a band's boxes, with the labels named after those of `first`.
Pair seen_from(const Nine& first, const Nine& second, const Nine& third) {
  Nine names{};
  for (std::uint8_t k = 0; k < 9; ++k) names[first[k]] = k;
  return {Bands::tables().parting_of(pick_labels(names, second)),
          Bands::tables().parting_of(pick_labels(names, third))};
}

Classes find_classes() {
  const Bands& bands = Bands::tables();
  const std::array<Nine, 4> plain{{{1, 0, 2, 3, 4, 5, 6, 7, 8},
                                   {1, 2, 0, 3, 4, 5, 6, 7, 8},
                                   {3, 4, 5, 0, 1, 2, 6, 7, 8},
                                   {3, 4, 5, 6, 7, 8, 0, 1, 2}}};
  Classes classes;
  for (std::uint32_t number = 0; number < Bands::kPartings * Bands::kPartings; ++number) {
    std::vector<Pair> members;
    const auto reach = [&](Pair pair) {
      if (classes.class_of.emplace(pair, classes.sizes.size()).second) members.push_back(pair);
    };
    reach({number / Bands::kPartings, number % Bands::kPartings});
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t k = 0; k < members.size(); ++k) {
      const Nine& second = bands.labels_of(members[k].first);
      const Nine& third = bands.labels_of(members[k].second);
      for (const Nine& first : plain) reach(seen_from(first, third, second));
      reach(seen_from(second, plain[0], third));
      reach({members[k].second, members[k].first});
    }
    if (members.empty()) continue;
    classes.examples.push_back(members.front());
    classes.sizes.push_back(members.size());
  }
  return classes;
}

// For each class, the grids whose top band is in it, but for the factors that Bands leaves out.
std::vector<std::uint64_t> weigh(const Classes& classes) {
  const Bands& bands = Bands::tables();
  std::vector<std::uint64_t> weights;
  for (const auto& [second, third] : classes.examples) {
    const auto ways = [&, second = second, third = third](unsigned a, unsigned b, unsigned c) {
      return bands.ways(bands.renamed(bands.spread(second, b), a),
                        bands.renamed(bands.spread(third, c), a));
    };
    std::uint64_t below = 0;
    for (unsigned down = 0; down < 56 * 56 * 56; ++down) {
      const unsigned a = down % 56;
      const unsigned b = down / 56 % 56;
      const unsigned c = down / (56 * 56);
      below += std::uint64_t{ways(a, b, c)} * ways(55 - a, 55 - b, 55 - c);
    }
    weights.push_back(classes.sizes[weights.size()] * bands.ways(second, third) * below);
  }
  return weights;
}

const Classes& classes() {
  static const Classes found = find_classes();
  return found;
}

const std::vector<std::uint64_t>& weights() {
  static const std::vector<std::uint64_t> found = weigh(classes());
  return found;
}

std::uint64_t total_weight() {
  std::uint64_t total = 0;
  for (const std::uint64_t weight : weights()) total += weight;
  return total;
}

std::string times(std::string decimal, std::uint64_t factor) {
  std::uint64_t carry = 0;
  for (auto digit = decimal.rbegin(); digit != decimal.rend(); ++digit, carry /= 10) {
    carry += factor * static_cast<unsigned>(*digit - '0');
    *digit = static_cast<char>('0' + carry % 10);
  }
  return carry == 0 ? decimal : std::to_string(carry) + decimal;
}

const std::vector<Grid>& sample() {
  static const std::vector<Grid> drawn = [] {
    std::vector<Grid> grids(std::getenv("SUDOKU_TEST_ALL") != nullptr ? 1'000'000 : 40'000);
    generate_grids({GridMethod::uniform, 7, 1}, 0, grids);
    return grids;
  }();
  return drawn;
}

// Pearson's statistic, in standard deviations above its mean.
double surprise(const std::vector<double>& seen, const std::vector<double>& chances) {
  double statistic = 0;
  for (std::size_t k = 0; k < seen.size(); ++k) {
    const double expected = chances[k] * static_cast<double>(sample().size());
    statistic += (seen[k] - expected) * (seen[k] - expected) / expected;
  }
  const auto freedom = static_cast<double>(seen.size() - 1);
  return (statistic - freedom) / std::sqrt(2 * freedom);
}

// Bands 3 to 5 are the stacks.
std::size_t class_of_band(const Grid& grid, int band) {
  std::array<Nine, 3> boxes{};
  for (int k = 0; k < 27; ++k) {
    const int line = band % 3 * 3 + k % 3;
    boxes[k / 9][k % 9] = grid[band < 3 ? cell_at(line, k / 3) : cell_at(k / 3, line)] - 1;
  }
  return classes().class_of.at(seen_from(boxes[0], boxes[1], boxes[2]));
}

// Those whose two lines share a band, or with `transposed` a stack.
int swappable_rectangles(const Grid& grid, bool transposed) {
  const auto at = [&](int a, int b) { return grid[transposed ? cell_at(b, a) : cell_at(a, b)]; };
  int count = 0;
  for (int line = 0; line < 9; ++line) {
    const int next = line / 3 * 3 + (line + 1) % 3;
    std::array<Digit, 10> below{};
    for (int k = 0; k < 9; ++k) below[at(line, k)] = at(next, k);
    for (Digit digit = 1; digit <= 9; ++digit) count += below[below[digit]] == digit ? 1 : 0;
  }
  return count / 2;
}

}  // namespace

TEST_CASE("uniform: the weights of the 44 classes of bands total all the grids there are") {
  CHECK(classes().sizes.size() == 44);
  // The columns of box 1, the order of those of boxes 2 and 3, and the order of each band's rows.
  CHECK(times(std::to_string(total_weight()), 1680 * 36 * 216) == "6670903752021072936960");
}

TEST_CASE("uniform: a band's ways are the same across its class, within the bound, and distinct") {
  const Bands& bands = Bands::tables();
  std::uint32_t most = 0;
  for (const auto& [pair, number] : classes().class_of) {
    const auto [second, third] = classes().examples[number];
    REQUIRE(bands.ways(pair.first, pair.second) == bands.ways(second, third));
    most = std::max(most, bands.ways(second, third));
  }
  CHECK(most == Bands::kMostWays);
  for (const auto& [second, third] : classes().examples) {
    std::vector<std::uint32_t> ways;
    for (std::uint32_t way = 0; way < bands.ways(second, third); ++way) {
      const BandRows rows = bands.rows(second, third, way);
      ways.push_back(rows.first_box * kSpreadCount + rows.spread);
    }
    CHECK(count_distinct(ways) == ways.size());
  }
}

// The method treats the three bands differently, and knows nothing of stacks.
TEST_CASE("uniform: every band and stack falls in each class as often as among all grids") {
  std::vector<double> chances;
  for (const std::uint64_t weight : weights()) {
    chances.push_back(static_cast<double>(weight) / static_cast<double>(total_weight()));
  }
  for (int band = 0; band < 6; ++band) {
    std::vector<double> seen(chances.size());
    for (const Grid& grid : sample()) ++seen[class_of_band(grid, band)];
    CAPTURE(band);
    CHECK(surprise(seen, chances) < 4);
  }
}

TEST_CASE("uniform: grids average 11.58 swappable rectangles, half in bands and half in stacks") {
  const auto size = static_cast<double>(sample().size());
  for (const bool transposed : {false, true}) {
    double sum = 0;
    for (const Grid& grid : sample()) sum += swappable_rectangles(grid, transposed);
    // One grid's count has a standard deviation below 2.5, and 11.58 is rounded.
    CHECK(std::abs(sum / size - 11.58 / 2) < 4 * 2.5 / std::sqrt(size) + 0.0025);
  }
}

TEST_CASE("uniform: every cell is as likely to match another as its place says") {
  // A digit has six places in another box of its band or stack, and nine in any other box.
  const auto size = static_cast<double>(sample().size());
  for (const Cell one : {0, 13, 35, 40, 56, 80}) {
    for (Cell other = 0; other < kCells; ++other) {
      if (row_of(one) == row_of(other) || column_of(one) == column_of(other)) continue;
      if (box_of(one) == box_of(other)) continue;
      const bool in_line =
          box_of(one) / 3 == box_of(other) / 3 || box_of(one) % 3 == box_of(other) % 3;
      const double chance = in_line ? 1.0 / 6 : 1.0 / 9;
      double matches = 0;
      for (const Grid& grid : sample()) matches += grid[one] == grid[other] ? 1 : 0;
      CHECK(std::abs(matches - chance * size) < 4.5 * std::sqrt(size * chance * (1 - chance)));
    }
  }
}

TEST_CASE("uniform: the digits after the first are named in every order alike") {
  std::vector<double> seen(8 * 7 * 6);
  for (const Grid& grid : sample()) {
    std::vector<Digit> left{1, 2, 3, 4, 5, 6, 8, 9};
    std::size_t order = 0;
    for (const Cell cell : {1, 4, 8}) {
      const auto at = std::find(left.begin(), left.end(), grid[cell]);
      order = order * left.size() + static_cast<std::size_t>(at - left.begin());
      left.erase(at);
    }
    ++seen[order];
  }
  CHECK(surprise(seen, std::vector<double>(seen.size(), 1.0 / 336)) < 4);
}
