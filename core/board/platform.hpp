#pragma once

// Exactly one of these is defined when the target has vector instructions that we use.
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define SUDOKU_X86_64
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define SUDOKU_NEON
#elif defined(__wasm_simd128__)
#define SUDOKU_WASM_SIMD
#endif
