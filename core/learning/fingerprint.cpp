#include "learning/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "board/random.hpp"
#include "variant/board/houses.hpp"

// Colour refinement: again and again, each cell takes on the colours of the groups that it is in.
// Only sums combine colours, so no order of lines or digits can matter.
namespace sudoku::internal::learning {
namespace {

using Colours = std::vector<std::uint64_t>;

struct CellGroup {
  std::uint64_t label;
  variant::CellList cells;
};

constexpr std::uint64_t kDigitLabel = 100;
constexpr std::uint64_t kCageLabel = 200;

std::vector<CellGroup> groups_in(const variant::Rules& rules, std::span<const Digit> digits) {
  using Kind = variant::House::Kind;
  std::vector<CellGroup> groups(rules.size, {kDigitLabel, {}});
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    if (digits[cell] != kBlank) groups[digits[cell] - 1].cells.push_back(cell);
  }
  for (variant::House& house : houses_of(rules)) {
    const Kind kind = house.kind == Kind::column ? Kind::row : house.kind;
    groups.push_back({static_cast<std::uint64_t>(kind) + 1, std::move(house.cells)});
  }
  for (const variant::Cage& cage : rules.cages) {
    const int reversed = static_cast<int>(cage.cells.size()) * (rules.size + 1) - cage.sum;
    groups.push_back({kCageLabel + std::min(cage.sum, reversed), cage.cells});
  }
  return groups;
}

/// In a full grid every cell looks like any other. But two rows, two columns or two digits fall
/// into cycles, whose lengths tell cells apart. All 0 unless each line has each digit.
Colours cycle_colours(int size, std::span<const Digit> digits) {
  using Table = std::array<std::array<int, variant::kLargestSize>, variant::kLargestSize>;
  Colours colours(digits.size());
  for (int family = 0; family < 3; ++family) {
    // In the family's line a, place x holds z, and is that cell.
    Table held{};
    Table cell_of{};
    Table place_of{};
    for (auto& line : place_of) line.fill(-1);
    for (Cell cell = 0; cell < size * size; ++cell) {
      const std::array parts{cell / size, cell % size, digits[cell] - 1};
      const int a = parts[family];
      const int x = parts[(family + 1) % 3];
      const int z = parts[(family + 2) % 3];
      if (digits[cell] == kBlank || place_of[a][z] >= 0) return Colours(digits.size());
      held[a][x] = z;
      cell_of[a][x] = cell;
      place_of[a][z] = x;
    }
    for (int a = 0; a < size; ++a) {
      for (int b = 0; b < size; ++b) {
        for (int x = 0; x < size; ++x) {
          int length = 1;
          for (int y = x; (y = place_of[b][held[a][y]]) != x && length <= size;) ++length;
          colours[cell_of[a][x]] += scramble(family == 2 ? kDigitLabel + length : length);
        }
      }
    }
  }
  return colours;
}

std::uint64_t refined(const std::vector<CellGroup>& groups, Colours colours) {
  constexpr int kRounds = 5;
  for (int round = 0; round < kRounds; ++round) {
    Colours next = colours;
    for (const auto& [label, cells] : groups) {
      std::uint64_t colour = scramble(label);
      for (const Cell cell : cells) colour += colours[cell];
      for (const Cell cell : cells) next[cell] += scramble(colour);
    }
    std::transform(next.begin(), next.end(), colours.begin(), scramble);
  }
  std::uint64_t sum = 0;
  for (const std::uint64_t colour : colours) sum += colour;
  return sum;
}

}  // namespace

std::uint64_t puzzle_fingerprint(const variant::Rules& rules, std::span<const Digit> givens) {
  return refined(groups_in(rules, givens), cycle_colours(rules.size, givens));
}

std::uint64_t solution_fingerprint(const variant::Rules& rules, std::span<const Digit> solution) {
  std::vector<CellGroup> groups = groups_in({rules.size, rules.box_rows}, solution);
  if (!rules.regions.empty()) {
    constexpr auto kBoxLabel = static_cast<std::uint64_t>(variant::House::Kind::box) + 1;
    std::erase_if(groups, [](const CellGroup& group) { return group.label == kBoxLabel; });
  }
  return refined(groups, cycle_colours(rules.size, solution));
}

}  // namespace sudoku::internal::learning
