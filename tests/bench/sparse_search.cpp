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

#include "board/digit_set.hpp"
#include "board/random.hpp"
#include "board/units.hpp"
#include "solve/solver.hpp"
#include "solve/verdict.hpp"

namespace {

using namespace sudoku::internal;

constexpr std::size_t kGroup = 32;
/// An ordinary group takes a fifth of this, so a slow grid cannot hide in one that is faster.
constexpr double kSuspectGroupMs = 0.6;
constexpr std::uint64_t kTimeEveryNthGroup = 1000;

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

void solve_both_ways(std::span<const Grid> grids) {
  std::array<Grid, kGroup> answers{};
  std::array<std::uint8_t, kGroup> found{};
  solve_batch(grids, answers, found);
  backtrack_batch(grids, answers, found);
}

/// All that a front end may ask about one grid: both solvers, a count to 1,000, and the diagnosis.
double verdict_ms(const Grid& grid) {
  return milliseconds([&] {
    solve_both_ways({&grid, 1});
    if (judge(grid, 1000).outcome == Outcome::none) diagnose(grid);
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

void time_slow_members(std::span<const Grid> group, bool time_all, Worst& worst) {
  if (!time_all && milliseconds([&] { solve_both_ways(group); }) < kSuspectGroupMs) return;
  for (const Grid& grid : group) {
    if (time_all || milliseconds([&] { solve_both_ways({&grid, 1}); }) > kSuspectGroupMs / 2) {
      worst.time(grid);
    }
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
  std::array<Grid, kGroup> group{};
  for (std::uint64_t done = 0; done < count; done += kGroup) {
    for (Grid& grid : group) grid = sparse_grid(random);
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(kGroup, count - done));
    time_slow_members({group.data(), size}, done / kGroup % kTimeEveryNthGroup == 0, worst);
  }
  std::printf("{\"grids\":%s,\"timed\":%s,\"worstMs\":%.2f,\"worstGrid\":\"%s\"}\n",
              std::to_string(count).c_str(), std::to_string(worst.timed).c_str(), worst.ms,
              to_line(worst.grid).c_str());
  return 0;
}
