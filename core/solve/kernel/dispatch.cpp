#include "board/platform.hpp"
#include "solve/kernel/task.hpp"

namespace sudoku::internal::kernel {

void run(const Task& task, [[maybe_unused]] InstructionSet set) {
#if defined(SUDOKU_X86_64)
  if (set == InstructionSet::avx512) return run_avx512(task);
  if (set == InstructionSet::avx2) return run_avx2(task);
  if (set == InstructionSet::sse2) return run_sse2(task);
#elif defined(SUDOKU_NEON)
  if (set == InstructionSet::neon) return run_neon(task);
#endif
#ifdef SUDOKU_WASM_SIMD
  run_wasm(task);
#else
  run_plain(task);
#endif
}

}  // namespace sudoku::internal::kernel
