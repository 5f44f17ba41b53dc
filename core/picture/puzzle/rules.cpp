#include "picture/puzzle/rules.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "board/rules.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal::picture {
namespace {

// Of the usual contrast. A cell with less has no given, whatever the rules would like.
constexpr float kFaintestGiven = 0.35F;
// A blank that is surer than this stays blank. An added digit can make nearly any puzzle proper.
constexpr float kMostCostOfAdding = 4;
// For all the changes of one reading together.
constexpr float kMostCost = 14;
constexpr int kMostReadings = 2048;
constexpr std::size_t kBatch = 128;

/// Spares the solver the sparse grids, on which it is slowest.
bool may_be_proper(const Grid& puzzle) { return count_givens(puzzle) >= kFewestGivens; }

struct Change {
  Cell cell;
  Digit given;
};

/// What each cell could hold as a given instead, the cheapest first.
std::multimap<float, Change> likely_changes(const Survey& survey, CellSet entries) {
  std::multimap<float, Change> changes;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Glance& glance = survey.glances[cell];
    const auto offer = [&](float cost, Digit given) {
      if (cost < kClearMargin) changes.emplace(cost, Change{cell, given});
    };
    if (entries.contains(cell)) {
      // Blurred print can pass for handwriting.
      if (glance.handwritten > 0) offer(2 * glance.handwritten, glance.best());
      continue;
    }
    for (Digit digit = 0; digit <= kSide; ++digit) {
      const bool is_invented =
          glance.best() == kBlank &&
          (survey.strengths[cell] < kFaintestGiven || glance.costs[digit] > kMostCostOfAdding);
      if (digit != glance.best() && !is_invented) offer(glance.costs[digit], digit);
    }
  }
  return changes;
}

/// Tries sets of changes in order of their cost.
std::optional<Grid> likeliest_proper(const Grid& givens,
                                     const std::multimap<float, Change>& by_cost) {
  const std::vector<std::pair<float, Change>> changes(by_cost.begin(), by_cost.end());
  // A set is the change `last` on top of `base`. It leads to two more: with the next change as
  // well, and with the next change instead. So each set comes up once.
  struct Set {
    Grid base;
    std::size_t last;
  };
  std::multimap<float, Set> waiting;
  if (!changes.empty()) waiting.emplace(changes[0].first, Set{givens, 0});
  for (int tried = 0; tried < kMostReadings && !waiting.empty();) {
    std::vector<Grid> readings;
    for (; readings.size() < kBatch && tried < kMostReadings && !waiting.empty(); ++tried) {
      const auto [cost, set] = *waiting.begin();
      waiting.erase(waiting.begin());
      const auto [last_cost, change] = changes[set.last];
      Grid reading = set.base;
      reading[change.cell] = change.given;
      if (set.base[change.cell] == givens[change.cell] && may_be_proper(reading))
        readings.push_back(reading);
      if (set.last + 1 == changes.size()) continue;
      const float with_next = cost + changes[set.last + 1].first;
      if (with_next < kMostCost) waiting.emplace(with_next, Set{reading, set.last + 1});
      if (with_next - last_cost < kMostCost) {
        waiting.emplace(with_next - last_cost, Set{set.base, set.last + 1});
      }
    }
    std::vector<std::uint64_t> counts(readings.size());
    count_batch(readings, 2, counts);
    const auto proper = std::find(counts.begin(), counts.end(), 1);
    if (proper != counts.end()) return readings[proper - counts.begin()];
  }
  return std::nullopt;
}

/// With no proper puzzle to vouch for it, all that is not clear is in doubt, and so is what
/// clashes.
CellSet suspects(const Survey& survey, const Grid& givens) {
  CellSet cells = clashing_cells(givens);
  Cell weakest = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const float margin = survey.glances[cell].margin();
    if (margin < kClearMargin) cells.insert(cell);
    if (margin < survey.glances[weakest].margin()) weakest = cell;
  }
  return cells.empty() ? CellSet::of(weakest) : cells;
}

}  // namespace

Grid only(const Grid& digits, CellSet cells) {
  Grid grid{};
  for (const Cell cell : cells) grid[cell] = digits[cell];
  return grid;
}

std::optional<Grid> sole_solution(const Grid& puzzle) {
  if (!may_be_proper(puzzle)) return std::nullopt;
  std::uint64_t count = 0;
  Grid solution{};
  count_and_solve_batch({&puzzle, 1}, 2, {&count, 1}, {&solution, 1});
  return count == 1 ? std::optional(solution) : std::nullopt;
}

Settled settle(const Survey& survey, CellSet entries) {
  const Grid digits = survey.digits();
  Grid givens = only(digits, CellSet::all() - entries);
  const Grid first_reading = givens;
  std::optional<Grid> solution = sole_solution(givens);
  // What is hidden explains why there are several solutions.
  const bool is_explained = !survey.hidden.empty() && !find_clash(givens);
  if (!solution && !is_explained) {
    givens = likeliest_proper(givens, likely_changes(survey, entries)).value_or(givens);
    solution = sole_solution(givens);
  }
  Settled settled{{givens}, survey.hidden, solution, givens != first_reading};
  if (!solution && !is_explained) settled.doubtful |= suspects(survey, givens);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Glance& glance = survey.glances[cell];
    bool is_sure = glance.margin() >= kSureMargin && givens[cell] == first_reading[cell];
    if (entries.contains(cell) && givens[cell] == kBlank) {
      const Digit right = solution ? (*solution)[cell] : digits[cell];
      const bool by_hand = glance.handwritten > 0;
      // Hands differ more than the network knows, and most of what players write is right.
      const float allowance = by_hand ? kClearMargin : kSureMargin;
      settled.position.entries[cell] = glance.costs[right] < allowance ? right : digits[cell];
      // A misreading is seldom just the right digit.
      if (solution && right == digits[cell]) is_sure = glance.costs[kBlank] >= kSureMargin;
      if (settled.position.entries[cell] != digits[cell]) is_sure = false;
    }
    if (!is_sure) settled.doubtful.insert(cell);
  }
  return settled;
}

}  // namespace sudoku::internal::picture
