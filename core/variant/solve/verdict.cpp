#include "variant/solve/verdict.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <utility>

#include "variant/board/combinations.hpp"

namespace sudoku::internal::variant {
namespace {

/// One slip seldom leaves more, and a nearly empty board would take thousands of searches.
constexpr std::uint64_t kMostSolutionsAfterSlip = 10'000;

/// By how much the cages' sums exceed the total of the board, if they cover it.
std::optional<int> excess_of(const Rules& rules) {
  int excess = -rules.size * least_sum(rules.size);
  std::size_t caged = 0;
  for (const Cage& cage : rules.cages) {
    excess += cage.sum;
    caged += cage.cells.size();
  }
  if (static_cast<int>(caged) < rules.cells()) return std::nullopt;
  return excess;
}

bool is_pattern_symmetric(const Marks& puzzle, int size) {
  const int last = size - 1;
  std::array<bool, 5> is_broken{};
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    const int column = cell % size;
    const std::array images{size * size - 1 - cell, row * size + last - column,
                            (last - row) * size + column, column * size + row,
                            (last - column) * size + last - row};
    for (std::size_t k = 0; k < images.size(); ++k) {
      is_broken[k] |= (puzzle[cell] == 0) != (puzzle[images[k]] == 0);
    }
  }
  return std::ranges::count(is_broken, false) > 0;
}

/// Tries corrections, and keeps those that leave one solution.
class Corrector {
 public:
  Corrector(const Rules& rules, const Marks& puzzle, Budget& budget)
      : rules_(rules), puzzle_(puzzle), budget_(budget), solver_(rules) {}

  /// Changes, erases or moves what the cell holds, or fills it.
  void try_cell(Cell cell) {
    const Digit given = std::has_single_bit(puzzle_[cell]) ? lowest_digit(puzzle_[cell]) : kBlank;
    if (puzzle_[cell] != 0) try_change({cell, kBlank}, kAdded);
    for (Digit digit = 1; digit <= rules_.size; ++digit) {
      if (digit == given) continue;
      const int slip = std::abs(digit - given) == 1 ? kNearMiss : kOtherNumber;
      try_change({cell, digit}, given == kBlank ? kLeftOut : slip);
    }
    if (given == kBlank) return;
    const int size = rules_.size;
    for (const Cell next : {cell - size, cell - 1, cell + 1, cell + size}) {
      const bool is_in_line = next / size == cell / size || next % size == cell % size;
      if (next < 0 || next >= rules_.cells() || !is_in_line || puzzle_[next] != 0) continue;
      try_change({next, given, cell}, next / size == cell / size ? kWrongColumn : kWrongRow);
    }
  }

  void try_cages() {
    const std::optional<int> excess = excess_of(rules_);
    for (int cage = 0; cage < std::ssize(rules_.cages) && !budget_.has_stopped(); ++cage) {
      if (excess) {
        try_sum(cage, rules_.cages[cage].sum - *excess);
        continue;
      }
      Rules without = rules_;
      without.cages.erase(without.cages.begin() + cage);
      if (!Solver(without).solve(puzzle_, budget_)) continue;
      for (int sum = 1; sum <= least_sum(rules_.size); ++sum) try_sum(cage, sum);
    }
  }

  std::vector<Correction> likeliest_first() {
    std::stable_sort(kept_.begin(), kept_.end(),
                     [](const auto& one, const auto& other) { return one.first < other.first; });
    std::vector<Correction> corrections;
    for (const auto& [unlikeliness, correction] : kept_) corrections.push_back(correction);
    return corrections;
  }

 private:
  // How unlikely a slip is, in bits, as estimated for classic puzzles.
  static constexpr int kLeftOut = 2;
  static constexpr int kNearMiss = 2;
  static constexpr int kWrongColumn = 3;
  static constexpr int kWrongRow = 4;
  static constexpr int kOtherNumber = 4;
  static constexpr int kAdded = 5;
  static constexpr int kAsymmetry = 10;

  void try_change(const Correction& change, int unlikeliness) {
    Marks changed = puzzle_;
    Rules none;
    apply(change, none, changed);
    keep_if_proper(change, unlikeliness, solver_, changed);
  }

  void try_sum(int number, int sum) {
    const Cage& cage = rules_.cages[number];
    const auto count = static_cast<int>(cage.cells.size());
    if (sum == cage.sum || sum < least_sum(count) || sum > greatest_sum(count, rules_.size)) return;
    Rules changed = rules_;
    changed.cages[number].sum = sum;
    Solver solver(changed);
    const bool is_one_key = sum / 10 == cage.sum / 10 || sum % 10 == cage.sum % 10;
    const bool is_reversed = sum == cage.sum % 10 * 10 + cage.sum / 10;
    keep_if_proper({.cell = cage.cells.front(), .cage = number, .sum = sum},
                   is_one_key || is_reversed ? kNearMiss : kOtherNumber, solver, puzzle_);
  }

  void keep_if_proper(const Correction& change, int unlikeliness, Solver& solver,
                      const Marks& changed) {
    if (solver.count(changed, 2, budget_).solutions != 1 || budget_.has_stopped()) return;
    const int pattern = is_pattern_symmetric(changed, rules_.size) ? 0 : kAsymmetry;
    kept_.emplace_back(unlikeliness + pattern, change);
  }

  const Rules& rules_;
  const Marks& puzzle_;
  Budget& budget_;
  Solver solver_;
  std::vector<std::pair<int, Correction>> kept_;
};

// One rival solution usually settles many cells at once.
CellList find_undecided(Solver& solver, const Rules& rules, Marks puzzle, const Digits& solution,
                        Budget& budget) {
  std::vector<bool> differs(solution.size());
  CellList undecided;
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const DigitMask before = puzzle[cell];
    puzzle[cell] = (before == 0 ? rules.all_digits() : before) & ~mask_of(solution[cell]);
    if (!differs[cell] && puzzle[cell] != 0) {
      const Digits rival = solver.solve(puzzle, budget).value_or(solution);
      for (Cell other = cell; other < rules.cells(); ++other) {
        if (rival[other] != solution[other]) differs[other] = true;
      }
    }
    if (differs[cell]) undecided.push_back(cell);
    puzzle[cell] = differs[cell] ? before : mask_of(solution[cell]);
  }
  return undecided;
}

// A given goes unless the rest could then be solved. With few givens left, proving that they
// cannot may take long, so a given also stays once a short search has failed to tell.
CellList find_conflict(Solver& solver, const Rules& rules, Marks puzzle, Budget& budget) {
  constexpr std::uint64_t kStepsForEachGiven = 100'000;
  const std::optional<Clash> clash = find_clash(rules, givens_of(puzzle));
  if (clash && clash->kind != Clash::Kind::cage_sum) return clash->cells;
  for (Cell cell = 0; clash && cell < rules.cells(); ++cell) {
    if (!std::ranges::binary_search(clash->cells, cell)) puzzle[cell] = 0;
  }
  CellList conflict;
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const DigitMask given = std::exchange(puzzle[cell], 0);
    if (given == 0) continue;
    Budget share(budget.has_stopped() ? 0 : kStepsForEachGiven);
    const bool is_needed = solver.solve(puzzle, share) || share.has_stopped();
    budget.spend(share.spent());
    if (!is_needed) continue;
    puzzle[cell] = given;
    conflict.push_back(cell);
  }
  return conflict;
}

}  // namespace

void apply(const Correction& correction, Rules& rules, Marks& puzzle) {
  if (correction.cage) {
    rules.cages[*correction.cage].sum = correction.sum;
    return;
  }
  puzzle[correction.cell] = mask_of(correction.digit);
  if (correction.from) puzzle[*correction.from] = 0;
}

Verdict judge(const Rules& rules, const Marks& puzzle, std::uint64_t limit, Budget& budget) {
  assert(limit >= 2);
  Solver solver(rules);
  Count count = solver.count(puzzle, limit, budget);
  Verdict verdict{.is_settled = count.solutions > 1 || !budget.has_stopped(),
                  .count = count.solutions,
                  .stopped_at_limit = count.solutions == limit || budget.has_stopped(),
                  .solution = std::move(count.first)};
  if (verdict.count == 1) {
    verdict.outcome = Outcome::one;
  } else if (verdict.count > 1) {
    verdict.outcome = Outcome::several;
    verdict.undecided = find_undecided(solver, rules, puzzle, verdict.solution, budget);
  } else if (auto clash = find_clash(rules, givens_of(puzzle))) {
    return {.outcome = Outcome::clash, .clash = std::move(*clash)};
  }
  return verdict;
}

Diagnosis diagnose(const Rules& rules, const Marks& puzzle, Budget& budget) {
  Diagnosis diagnosis{.excess = excess_of(rules).value_or(0)};
  Corrector corrector(rules, puzzle, budget);
  if (diagnosis.excess == 0) {
    Solver solver(rules);
    diagnosis.conflict = find_conflict(solver, rules, puzzle, budget);
    for (const Cell cell : diagnosis.conflict) {
      Marks erased = puzzle;
      erased[cell] = 0;
      if (solver.solve(erased, budget)) corrector.try_cell(cell);
    }
  }
  corrector.try_cages();
  diagnosis.corrections = corrector.likeliest_first();
  return diagnosis;
}

std::vector<Correction> find_corrections(const Rules& rules, const Marks& puzzle,
                                         const Verdict& verdict, Budget& budget) {
  const std::uint64_t most = kMostSolutionsAfterSlip;
  if (Solver(rules).count(puzzle, most, budget).solutions == most) return {};
  Corrector corrector(rules, puzzle, budget);
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const bool is_given = std::has_single_bit(puzzle[cell]);
    if (is_given || std::ranges::binary_search(verdict.undecided, cell)) corrector.try_cell(cell);
  }
  corrector.try_cages();
  return corrector.likeliest_first();
}

}  // namespace sudoku::internal::variant
