#include "variant/generate/draw/filler.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

#include "variant/solve/search/propagator.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal::variant {
namespace {

/// Not the solver's search, which is free to change.
template <int kSize>
class Filler {
 public:
  explicit Filler(const Rules& rules) : net_(rules) {}

  std::optional<Digits> fill(const Digits& opening, int dead_ends, Random& random) {
    const Marks marks = marks_of(opening);
    for (; dead_ends > 0; dead_ends -= kDeadEndsPerStart) {
      board_.start(net_, marks);
      if (!descend(random)) continue;
      const auto& candidates = board_.state().candidates;
      return givens_of({candidates.begin(), candidates.begin() + net_.cells});
    }
    return std::nullopt;
  }

 private:
  /// Starting again is quicker than digging out an early mistake.
  static constexpr int kDeadEndsPerStart = 4 * kSize;

  bool descend(Random& random) {
    untried_.clear();
    for (int dead_ends = 0; dead_ends < kDeadEndsPerStart;) {
      if (!board_.settle()) {
        if (untried_.empty()) return false;
        board_.take(untried_.back());
        untried_.pop_back();
        ++dead_ends;
      } else if (board_.state().open.empty()) {
        return true;
      } else {
        const Cell cell = board_.narrowest_cell();
        board_.guess(cell, one_at_random(board_.state().candidates[cell], random), untried_);
      }
    }
    return false;
  }

  Network<kSize> net_;
  Propagator<kSize> board_;
  std::vector<typename Propagator<kSize>::Branch> untried_;
};

// With a row as the base-5 number ab and a column as cd, the digit is (b + c, a + 2d). That differs
// within every box and line, and along both diagonals.
Digits patterned_25x25() {
  Digits grid;
  for (int row = 0; row < 25; ++row) {
    for (int column = 0; column < 25; ++column) {
      grid.push_back(
          static_cast<Digit>((row + column / 5) % 5 * 5 + (row / 5 + 2 * column) % 5 + 1));
    }
  }
  return grid;
}

class Stirrer {
 public:
  Stirrer(const Rules& rules, Digits& grid)
      : size_(rules.size), houses_(houses_of(rules)), houses_at_(rules.cells()), grid_(grid) {
    for (const House& house : houses_) {
      for (const Cell cell : house.cells) houses_at_[cell].push_back(&house);
    }
  }

  /// The cell gets another digit. So does each cell that then clashes, with the first one's.
  void exchange_digits(Cell first, Digit other) {
    const int both = grid_[first] + other;
    changed_.assign(1, first);
    grid_[first] = other;
    for (std::size_t k = 0; k < changed_.size(); ++k) {
      const Cell from = changed_[k];
      for (const House* house : houses_at_[from]) {
        for (const Cell cell : house->cells) {
          if (grid_[cell] != grid_[from] || std::count(changed_.begin(), changed_.end(), cell) > 0)
            continue;
          grid_[cell] = static_cast<Digit>(both - grid_[cell]);
          changed_.push_back(cell);
        }
      }
    }
  }

  /// The cell trades with the one `distance` on, and so do others of its line until that is whole.
  void exchange_lines(Cell first, const House& line, int distance) {
    changed_.clear();
    Cell at = first;
    do {
      changed_.push_back(at);
      const Digit incoming = grid_[at + distance];
      at = *std::ranges::find_if(line.cells, [&](Cell cell) { return grid_[cell] == incoming; });
    } while (at != first);
    const auto trade = [&] {
      for (const Cell cell : changed_) std::swap(grid_[cell], grid_[cell + distance]);
    };
    trade();
    const auto fit = [&](Cell cell) { return fits(cell) && fits(cell + distance); };
    if (!std::ranges::all_of(changed_, fit)) trade();
  }

  void stir_once(Random& random) {
    const auto cell = static_cast<Cell>(random.below(size_ * size_));
    const auto way = random.below(8);
    if (way == 0) return exchange_digits(cell, static_cast<Digit>(1 + random.below(size_)));
    const bool is_row = way % 2 == 0;
    const int line = is_row ? cell / size_ : cell % size_;
    const int apart = 1 + static_cast<int>(random.below(usual_box_rows(size_) - 1));
    if (line + apart >= size_) return;
    exchange_lines(cell, houses_[is_row ? line : size_ + line], is_row ? apart * size_ : apart);
  }

 private:
  bool fits(Cell cell) const {
    const auto has_it_once = [&](const House* house) {
      return std::ranges::count(house->cells, grid_[cell], [&](Cell at) { return grid_[at]; }) == 1;
    };
    return std::all_of(houses_at_[cell].begin() + 2, houses_at_[cell].end(), has_it_once);
  }

  int size_;
  std::vector<House> houses_;
  std::vector<std::vector<const House*>> houses_at_;  // a row and a column first
  Digits& grid_;
  CellList changed_;
};

/// Plain backtracking, with the digits of each house as a set.
struct Enumerator {
  int size;
  std::vector<std::vector<int>> houses_at;
  std::vector<DigitMask> used;
  Digits grid;
  std::vector<Digit> all{};

  void from(Cell cell) {
    if (cell == size * size) {
      all.insert(all.end(), grid.begin(), grid.end());
      return;
    }
    DigitMask free = cell < size ? mask_of(cell + 1) : mask_of(size + 1) - 1;
    for (const int house : houses_at[cell]) free &= ~used[house];
    for (; free != 0; free &= free - 1) {
      grid[cell] = lowest_digit(free);
      for (const int house : houses_at[cell]) used[house] ^= lowest_of(free);
      from(cell + 1);
      for (const int house : houses_at[cell]) used[house] ^= lowest_of(free);
    }
  }
};

}  // namespace

Digits counting_row(int size) {
  Digits digits(static_cast<std::size_t>(size) * size);
  std::iota(digits.begin(), digits.begin() + size, Digit{1});
  return digits;
}

std::optional<Digits> fill_by_search(const Rules& rules, const Digits& opening, int dead_ends,
                                     Random& random) {
  if (rules.size <= 9) return std::make_unique<Filler<9>>(rules)->fill(opening, dead_ends, random);
  return std::make_unique<Filler<16>>(rules)->fill(opening, dead_ends, random);
}

Digits fill(const Rules& rules, const Digits& opening, Random& random) {
  // Each start has at least one chance in some hundreds, so this is never reached.
  constexpr int kDeadEnds = 1'000'000'000;
  if (rules.size <= 16) return *fill_by_search(rules, opening, kDeadEnds, random);
  Digits grid = patterned_25x25();
  stir(rules, 4 * rules.cells(), grid, random);
  return grid;
}

void stir(const Rules& rules, int exchanges, Digits& grid, Random& random) {
  Stirrer stirrer(rules, grid);
  for (; exchanges > 0; --exchanges) stirrer.stir_once(random);
}

std::vector<Digit> all_counting_grids(const Rules& rules) {
  const std::vector<House> houses = houses_of(rules);
  Enumerator enumerator{rules.size, std::vector<std::vector<int>>(rules.cells()),
                        std::vector<DigitMask>(houses.size()), Digits(rules.cells())};
  for (int house = 0; house < std::ssize(houses); ++house) {
    for (const Cell cell : houses[house].cells) enumerator.houses_at[cell].push_back(house);
  }
  enumerator.from(0);
  return std::move(enumerator.all);
}

}  // namespace sudoku::internal::variant
