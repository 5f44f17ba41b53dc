#pragma once

#include <cstddef>
#include <cstdint>

#include "board/grid.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal::kernel {

/// Stands in a count when the kernel has spent its guesses on a grid without finishing it.
inline constexpr std::uint64_t kGaveUp = UINT64_MAX;

enum class GuessOrder : std::uint8_t {
  fastest,
  reading,  // the first open cell, so that the first solution found is the smallest
};

/// One batch. Plain pointers, so that the AVX builds have no library code to instantiate.
struct Task {
  std::size_t size = 0;
  const Grid* puzzles = nullptr;        // either these,
  const RivalQuery* queries = nullptr;  // or these
  std::uint64_t limit = 1;
  GuessOrder order = GuessOrder::fastest;
  std::uint64_t* counts = nullptr;
  Grid* answers = nullptr;  // optional, with a limit of 1: the solution where the count is 1
};

void run(const Task& task, InstructionSet set);

// The same kernel, built for each instruction set. A program holds only those of its platform.
void run_plain(const Task& task);
void run_sse2(const Task& task);
void run_avx2(const Task& task);
void run_avx512(const Task& task);
void run_neon(const Task& task);
void run_wasm(const Task& task);

}  // namespace sudoku::internal::kernel
