#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "board/random.hpp"
#include "variant/solve/budget.hpp"
#include "variant/solve/search/propagator.hpp"

namespace sudoku::internal::variant {

/// Depth-first search, on a board of at most kSize digits. See docs/solver.md.
template <int kSize>
class Backtracker {
 public:
  explicit Backtracker(const Rules& rules)
      : plain_(rules), steps_per_guess_((1 + rules.cells() / 64) * (rules.cages.empty() ? 1 : 3)) {}

  /// Counts up to `limit`, and appends the first `wanted` solutions to `found`.
  std::uint64_t count(const Rules& rules, std::span<const DigitMask> marks, std::uint64_t limit,
                      std::uint64_t wanted, std::vector<Digits>& found, Budget& budget) {
    Run run{limit, wanted, found, budget};
    if (!budget.spend(steps_per_guess_)) return 0;
    const std::size_t found_before = found.size();
    // Most puzzles are done before deriving sums would pay.
    if (!rules.cages.empty()) {
      run.is_trial = true;
      if (descend(fresh(plain_), marks, run)) return run.solutions;
      run.is_trial = false;
      // The first solution must not depend on the limit.
      if (found.size() > found_before && wanted == 1) {
        run.wanted = 0;
      } else {
        found.resize(found_before);
      }
      run.solutions = 0;
      if (!derived_) {
        derived_ = std::make_unique<Net>(plain_);
        derived_->add_derived_sums(rules);
      }
    }
    Net& net = fresh(derived_ ? *derived_ : plain_);
    while (!descend(net, marks, run)) {
      ++run.restarts;
      run.patience *= 2;
    }
    return run.solutions;
  }

 private:
  using Net = Network<kSize>;
  using Bits = typename Net::Bits;
  using State = typename Propagator<kSize>::State;

  /// Failures before the first solution, or before each further one, that make guessing careful.
  static constexpr std::uint64_t kCarelessFailures = 2;
  static constexpr std::uint64_t kTrialFailures = 12;
  /// While a search has not come back to a guess as early as this, it has done a small part of its
  /// work, and loses little by starting again with what it has learnt.
  static constexpr std::size_t kEarlyGuesses = 2;
  static constexpr std::uint64_t kGuessesPerSolution = 16;

  struct Run {
    std::uint64_t limit;
    std::uint64_t wanted;
    std::vector<Digits>& found;
    Budget& budget;
    bool is_trial = false;
    std::uint64_t solutions = 0;
    std::uint64_t failures = 0;
    std::uint64_t restarts = 0;
    std::uint64_t patience = 64;  // failures between restarts

    bool is_careful() const { return failures > kCarelessFailures * (solutions + 1); }
  };

  static Net& fresh(Net& net) {
    for (auto& house : net.houses) house.failures = 0;
    for (auto& cage : net.cages) cage.failures = 0;
    for (auto& sum : net.sums) sum.failures = 0;
    return net;
  }

  /// False if it gave up, to start again.
  bool descend(Net& net, std::span<const DigitMask> marks, Run& run) {
    const std::uint64_t restart_at = run.failures + run.patience;
    std::size_t earliest = Net::kMostCells;
    Random random(run.restarts);
    guesses_.clear();
    board_.start(net, marks);
    while (true) {
      if (!settle(net, run)) {
        ++run.failures;
      } else if (!board_.state().open.empty()) {
        if (!run.budget.spend(steps_per_guess_)) return true;
        if (run.is_trial && run.failures > kTrialFailures) return false;
        if (run.failures >= restart_at && run.solutions == 0 && earliest >= kEarlyGuesses) {
          return false;
        }
        guess(net, run, random);
        continue;
      } else if (!take_solution(net, run)) {
        return true;
      }
      if (guesses_.empty()) return true;
      board_.take(guesses_.back());
      guesses_.pop_back();
      earliest = std::min(earliest, guesses_.size());
    }
  }

  // With cages, intersections cost more than the guesses that they save.
  bool settle(const Net& net, const Run& run) {
    const bool is_thorough = net.cages.empty() && (guesses_.empty() || run.is_careful());
    return is_thorough ? board_.settle_with_intersections() : board_.settle();
  }

  bool take_solution(const Net& net, Run& run) {
    if (run.solutions < run.wanted) {
      Digits& solution = run.found.emplace_back(net.cells);
      for (Cell cell = 0; cell < net.cells; ++cell) {
        solution[cell] = lowest_digit(board_.state().candidates[cell]);
      }
    }
    run.budget.grant(kGuessesPerSolution * steps_per_guess_);
    return ++run.solutions < run.limit;
  }

  void guess(const Net& net, const Run& run, Random& random) {
    const Cell cell = run.is_careful() ? most_troubled_cell(net) : board_.narrowest_cell();
    const DigitMask digits = board_.state().candidates[cell];
    board_.guess(cell, run.restarts > 0 ? one_at_random(digits, random) : lowest_of(digits),
                 guesses_);
  }

  // Each house, cage and sum shares its weight among its open cells. Weights grow with failures.
  Cell most_troubled_cell(const Net& net) const {
    static constexpr auto kShare = [] {
      std::array<std::uint64_t, kSize + 1> shares{};
      for (int count = 1; count <= kSize; ++count) shares[count] = 4096 / count;
      return shares;
    }();
    const std::uint64_t first_weight = net.cages.empty() ? 4 : 30;
    const State& state = board_.state();
    std::array<std::uint64_t, Net::kMostCells> trouble{};
    const auto share = [&](const auto& constraints) {
      for (const auto& constraint : constraints) {
        const int open = (constraint.bits & state.open).count();
        const std::uint64_t each = (first_weight + constraint.failures) * kShare[open];
        const auto add = [&](Cell cell) { trouble[cell] += each; };
        if (std::size(constraint.list) == kSize && constraint.count == kSize) {
          std::for_each(constraint.list.begin(), constraint.list.end(), add);  // unrolled
        } else if (open > 0) {
          std::for_each_n(constraint.list.begin(), constraint.count, add);
        }
      }
    };
    share(net.houses);
    share(net.cages);
    share(net.sums);
    std::uint64_t best = 0;
    state.open.for_each([&](Cell cell) {
      const int choices = count_digits(state.candidates[cell]);
      const std::uint64_t narrowness = kShare[net.cages.empty() ? choices - 1 : choices];
      best = std::max(best, trouble[cell] * narrowness / 64 * 1024 + cell);
    });
    return static_cast<Cell>(best % 1024);
  }

  Net plain_;
  std::unique_ptr<Net> derived_;
  std::uint64_t steps_per_guess_;
  Propagator<kSize> board_;
  std::vector<typename Propagator<kSize>::Branch> guesses_;
};

}  // namespace sudoku::internal::variant
