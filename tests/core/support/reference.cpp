#include "support/reference.hpp"

#include <array>
#include <numeric>
#include <stdexcept>
#include <string>

#include "board/digit_set.hpp"
#include "board/rules.hpp"
#include "board/units.hpp"

namespace sudoku::testing {
using namespace internal;

namespace {

// Backtracking on the cell with the fewest candidates.
class NaiveSearch {
 public:
  NaiveSearch(const Grid& puzzle, std::size_t limit) : grid_(puzzle), limit_(limit) {
    for (Cell cell = 0; cell < kCells; ++cell) {
      for (const Unit unit : units_of(cell)) used_[unit].insert(puzzle[cell]);
    }
  }

  void run(std::vector<Grid>& solutions) {
    const Cell cell = tightest_cell();
    if (cell == kCells) {
      solutions.push_back(grid_);
      return;
    }
    for (const Digit digit : candidates(cell)) {
      if (solutions.size() >= limit_) break;
      grid_[cell] = digit;
      for (const Unit unit : units_of(cell)) used_[unit].insert(digit);
      run(solutions);
      for (const Unit unit : units_of(cell)) used_[unit].erase(digit);
    }
    grid_[cell] = kBlank;
  }

 private:
  DigitSet candidates(Cell cell) const {
    DigitSet digits = DigitSet::all();
    for (const Unit unit : units_of(cell)) digits -= used_[unit];
    return digits;
  }

  Cell tightest_cell() const {
    Cell best = kCells;
    int fewest = kSide + 1;
    for (Cell cell = 0; cell < kCells && fewest > 1; ++cell) {
      if (grid_[cell] == kBlank && candidates(cell).size() < fewest) {
        best = cell;
        fewest = candidates(cell).size();
      }
    }
    return best;
  }

  Grid grid_;
  std::size_t limit_;
  std::array<DigitSet, kUnits> used_{};
};

std::array<Cell, kCells> shuffled_cells(Random& random) {
  std::array<Cell, kCells> cells{};
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  return cells;
}

}  // namespace

std::vector<Grid> reference_solutions(const Grid& puzzle, std::size_t limit) {
  std::vector<Grid> solutions;
  if (!find_clash(puzzle)) NaiveSearch(puzzle, limit).run(solutions);
  return solutions;
}

Grid random_solved_grid(Random& random) {
  // The boxes of a diagonal share no unit, and any filling of them can be completed.
  Grid grid{};
  for (const int box : {0, 4, 8}) {
    std::array<Digit, kSide> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    for (int i = 0; i < kSide; ++i) grid[kUnitCells[unit_of(UnitKind::box, box)][i]] = digits[i];
  }
  return reference_solutions(grid, 1).at(0);
}

Grid random_solvable_puzzle(Random& random, int givens) {
  Grid grid = random_solved_grid(random);
  const auto cells = shuffled_cells(random);
  for (int i = givens; i < kCells; ++i) grid[cells[i]] = kBlank;
  return grid;
}

Grid random_minimal_puzzle(Random& random) {
  Grid grid = random_solved_grid(random);
  for (const Cell cell : shuffled_cells(random)) {
    const Digit digit = std::exchange(grid[cell], kBlank);
    if (reference_solutions(grid, 2).size() > 1) grid[cell] = digit;
  }
  return grid;
}

Grid grid_of(std::string_view line) {
  const auto grid = from_line(line);
  if (!grid) throw std::invalid_argument("not a grid: " + std::string(line));
  return *grid;
}

}  // namespace sudoku::testing
