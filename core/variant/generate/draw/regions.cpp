#include "variant/generate/draw/regions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "variant/board/faults.hpp"
#include "variant/generate/draw/filler.hpp"

namespace sudoku::internal::variant {
namespace {

class Reshaper {
 public:
  Reshaper(const Geometry& geometry, const Digits& grid, std::vector<std::uint8_t>& regions)
      : geometry_(geometry),
        grid_(grid),
        regions_(regions),
        homes_(geometry.cells),
        visits_(geometry.cells),
        // A box has up to 2 * (size - root) contacts, and a snake size - 1.
        fewest_contacts_(geometry.size < 8 ? 0 : geometry.size * 5 / 4 - 2) {
    for (Cell cell = 0; cell < geometry.cells; ++cell) home(regions[cell], grid[cell]) = cell;
  }

  void try_a_trade(Random& random) {
    const auto one = static_cast<Cell>(random.below(geometry_.cells));
    const FewCells& around = geometry_.neighbours[one];
    const int giver = regions_[one];
    const int taker = regions_[around.cells[random.below(around.count)]];
    const Cell other = home(taker, grid_[one]);
    const auto is_givers = [&](Cell cell) { return regions_[cell] == giver; };
    const FewCells& beyond = geometry_.neighbours[other];
    if (giver == taker || std::none_of(beyond.begin(), beyond.end(), is_givers)) return;
    std::swap(regions_[one], regions_[other]);
    if (is_shapely(one) && is_shapely(other)) {
      std::swap(home(giver, grid_[one]), home(taker, grid_[one]));
    } else {
      std::swap(regions_[one], regions_[other]);
    }
  }

 private:
  Cell& home(int region, Digit digit) { return homes_[region * geometry_.size + digit - 1]; }

  /// Whether the cell's region is connected, and not too thin.
  bool is_shapely(Cell start) {
    std::array<Cell, kLargestSize> reached{start};
    int count = 1;
    int contacts = 0;
    visits_[start] = ++visit_;
    for (int k = 0; k < count; ++k) {
      for (const Cell next : geometry_.neighbours[reached[k]]) {
        if (regions_[next] != regions_[start]) continue;
        ++contacts;
        if (std::exchange(visits_[next], visit_) != visit_) reached[count++] = next;
      }
    }
    return count == geometry_.size && contacts / 2 >= fewest_contacts_;
  }

  const Geometry& geometry_;
  const Digits& grid_;
  std::vector<std::uint8_t>& regions_;
  CellList homes_;
  std::vector<int> visits_;
  int visit_ = 0;
  int fewest_contacts_;
};

int box_at(Cell cell, const Rules& rules) {
  return cell / rules.size / rules.box_rows * rules.box_rows +
         cell % rules.size / rules.box_columns();
}

bool has_plain_box(const Rules& rules) {
  if (rules.regions.empty()) return true;
  std::array<DigitMask, kLargestSize> regions_in{};
  for (Cell cell = 0; cell < rules.cells(); ++cell)
    regions_in[box_at(cell, rules)] |= DigitMask{1} << rules.regions[cell];
  return std::any_of(regions_in.begin(), regions_in.end(),
                     [](DigitMask regions) { return std::has_single_bit(regions); });
}

}  // namespace

void reshape_regions(const Geometry& geometry, const Digits& grid, Rules& rules, Random& random) {
  constexpr int kTriesPerCell = 6;
  for (Cell cell = static_cast<Cell>(rules.regions.size()); cell < geometry.cells; ++cell) {
    rules.regions.push_back(static_cast<std::uint8_t>(box_at(cell, rules)));
  }
  const Rules before = rules = tidied(rules);
  // Trades can undo each other, and a small grid may allow none.
  for (int round = 0; round < 8 && rules == before; ++round) {
    Reshaper reshaper(geometry, grid, rules.regions);
    for (int k = 0; k < kTriesPerCell * geometry.cells; ++k) reshaper.try_a_trade(random);
    rules = tidied(std::move(rules));
  }
}

void draw_jigsaw(const Geometry& geometry, Digits& grid, Rules& rules, Random& random) {
  // Each grid allows about one trade for each border, and a large region needs several.
  constexpr int kMostRounds = 16;
  const int fewest_rounds = rules.size > kSide ? rules.size / 2 : 1;
  reshape_regions(geometry, grid, rules, random);
  for (int round = 0; round < fewest_rounds || (round < kMostRounds && has_plain_box(rules));
       ++round) {
    std::optional<Digits> other;
    if (rules.size <= 16) {
      other = fill_by_search(rules, counting_row(rules.size), 8 * rules.size, random);
    }
    if (other) {
      grid = std::move(*other);
    } else {
      stir(rules, rules.cells(), grid, random);
    }
    reshape_regions(geometry, grid, rules, random);
  }
}

}  // namespace sudoku::internal::variant
