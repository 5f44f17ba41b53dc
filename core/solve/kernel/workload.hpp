#pragma once

#include <cstddef>
#include <cstdint>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"
#include "board/position.hpp"

namespace sudoku::internal::kernel {

/// Stands in a count when the kernel has spent its guesses on a grid without finishing it.
inline constexpr std::uint64_t kGaveUp = UINT64_MAX;

enum class GuessOrder : std::uint8_t {
  fastest,
  reading,  // the first open cell, so that the first solution found is the smallest
};

/// One batch. Plain pointers, so that the AVX builds have no library code to instantiate.
struct Workload {
  std::size_t size = 0;
  const Grid* grids = nullptr;         // either these,
  const PencilMarks* marks = nullptr;  // or these
  std::uint64_t limit = 1;
  GuessOrder order = GuessOrder::fastest;
  std::uint64_t* counts = nullptr;
  /// Optional: room for the first answers_each solutions that each puzzle's search meets. Which
  /// those are is fixed only with a limit of 1.
  Grid* answers = nullptr;
  std::size_t answers_each = 1;
  /// For each puzzle. The hardest proper puzzles known need a few hundred guesses.
  std::int64_t guess_budget = 1024;
};

void run(const Workload& work, InstructionSet set);

// The same kernel, built for each instruction set. A program holds only those of its platform.
void run_plain(const Workload& work);
void run_sse2(const Workload& work);
void run_avx2(const Workload& work);
void run_avx512(const Workload& work);
void run_neon(const Workload& work);
void run_wasm(const Workload& work);

}  // namespace sudoku::internal::kernel
