#include "board/platform.hpp"

#ifdef SUDOKU_X86_64

#include "solve/kernel/run.hpp"
#include "solve/lanes/x86_avx2.hpp"

namespace sudoku::internal::kernel {

void run_avx2(const Workload& work) { run_on<Avx2, Avx2>(work); }

}  // namespace sudoku::internal::kernel

#endif
