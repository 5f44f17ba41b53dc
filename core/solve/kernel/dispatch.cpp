#include "board/platform.hpp"
#include "solve/kernel/workload.hpp"

namespace sudoku::internal::kernel {

void run(const Workload& work, [[maybe_unused]] InstructionSet set) {
#if defined(SUDOKU_X86_64)
  if (set == InstructionSet::avx512) return run_avx512(work);
  if (set == InstructionSet::avx2) return run_avx2(work);
  if (set == InstructionSet::sse2) return run_sse2(work);
#elif defined(SUDOKU_NEON)
  if (set == InstructionSet::neon) return run_neon(work);
#endif
#ifdef SUDOKU_WASM_SIMD
  run_wasm(work);
#else
  run_plain(work);
#endif
}

}  // namespace sudoku::internal::kernel
