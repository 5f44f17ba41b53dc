// Looks for the random sparse grid that takes longest to get its verdict.
//
//   sparse_search COUNT [SEED]
//
// Prints {"grids":..., "timed":..., "worstMs":..., "worstGrid":"..."}.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include "board/digit_set.hpp"
#include "board/random.hpp"
#include "board/units.hpp"
#include "solve/kernel/workload.hpp"
#include "solve/ordered.hpp"
#include "solve/solver.hpp"
#include "solve/verdict.hpp"

namespace {

using namespace sudoku::internal;

constexpr std::size_t kBatch = 1000;
constexpr std::uint64_t kTimeEveryNth = 10000;

/// 8 to 25 givens that do not clash. One grid in four uses only two or three different digits.
Grid sparse_grid(Random& random) {
  const std::uint32_t digits = random.below(4) == 0 ? 2 + random.below(2) : kSide;
  std::array<Digit, kSide> labels{1, 2, 3, 4, 5, 6, 7, 8, 9};
  random.shuffle(labels);
  std::array<DigitSet, kUnits> used{};
  Grid grid{};
  std::uint32_t wanted = 8 + random.below(18);
  for (int attempt = 0; attempt < 300 && wanted > 0; ++attempt) {
    const auto cell = static_cast<Cell>(random.below(kCells));
    const Digit digit = labels[random.below(digits)];
    const auto [row, column, box] = units_of(cell);
    if (grid[cell] != kBlank || (used[row] | used[column] | used[box]).contains(digit)) continue;
    grid[cell] = digit;
    for (const Unit unit : units_of(cell)) used[unit].insert(digit);
    --wanted;
  }
  return grid;
}

template <typename Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// All that a front end may ask about one grid: both solvers, a count to 1,000, and what mends it.
double verdict_ms(const Grid& grid) {
  return milliseconds([&] {
    Grid answer{};
    std::uint8_t found = 0;
    solve_batch({&grid, 1}, {&answer, 1}, {&found, 1});
    backtrack_batch({&grid, 1}, {&answer, 1}, {&found, 1});
    const Outcome outcome = judge(grid, 1000).outcome;
    if (outcome == Outcome::none) diagnose(grid);
    if (outcome == Outcome::several) find_corrections(marks_of(grid), CellSet::all());
  });
}

struct Worst {
  std::uint64_t timed = 0;
  double ms = 0;
  Grid grid{};

  void time(const Grid& candidate) {
    ++timed;
    // A record must stand three times, or it was the machine that paused.
    double least = verdict_ms(candidate);
    for (int again = 0; again < 2 && least > ms; ++again) {
      least = std::min(least, verdict_ms(candidate));
    }
    if (least <= ms) return;
    ms = least;
    grid = candidate;
  }
};

// The kernel's share of a verdict is capped by its budget, so only a grid that it gives up on can
// be slower than the rest. Those that it gives up on in reading order alone are many, and are
// timed in full when the search that takes over is near its slowest so far.
void time_suspects(std::span<const Grid> grids, double& slowest_ordered_ms, Worst& worst) {
  std::vector<std::uint64_t> fastest(grids.size());
  std::vector<std::uint64_t> ordered(grids.size());
  kernel::Workload work{.size = grids.size(), .grids = grids.data(), .counts = fastest.data()};
  kernel::run(work, best_instruction_set());
  work.order = kernel::GuessOrder::reading;
  work.counts = ordered.data();
  kernel::run(work, best_instruction_set());
  for (std::size_t k = 0; k < grids.size(); ++k) {
    bool suspect = fastest[k] == kernel::kGaveUp;
    if (!suspect && ordered[k] == kernel::kGaveUp) {
      const auto search = [&] { first_solution(marks_of(grids[k])); };
      double ms = milliseconds(search);
      if (ms > slowest_ordered_ms) ms = std::min(ms, milliseconds(search));
      suspect = ms > 0.8 * slowest_ordered_ms;
      slowest_ordered_ms = std::max(slowest_ordered_ms, ms);
    }
    if (suspect) worst.time(grids[k]);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::uint64_t count = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 0;
  if (count == 0 || argc > 3) {
    std::fputs("usage: sparse_search COUNT [SEED]\n", stderr);
    return 2;
  }
  Random random(argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1);
  Worst worst;
  double slowest_ordered_ms = 0;
  for (std::uint64_t done = 0; done < count; done += kBatch) {
    std::vector<Grid> grids(std::min<std::uint64_t>(kBatch, count - done));
    for (Grid& grid : grids) grid = sparse_grid(random);
    if (done % kTimeEveryNth == 0) worst.time(grids[0]);
    time_suspects(grids, slowest_ordered_ms, worst);
  }
  std::printf("{\"grids\":%s,\"timed\":%s,\"worstMs\":%.2f,\"worstGrid\":\"%s\"}\n",
              std::to_string(count).c_str(), std::to_string(worst.timed).c_str(), worst.ms,
              to_line(worst.grid).c_str());
  return 0;
}
