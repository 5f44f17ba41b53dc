#pragma once

// Exactly one of these is defined when the target has vector instructions that we use.
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define SUDOKU_X86_64
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define SUDOKU_NEON
#elif defined(__wasm_simd128__)
#define SUDOKU_WASM_SIMD
#endif

#if defined(_MSC_VER)
#define SUDOKU_INLINE __forceinline
#define SUDOKU_NOINLINE __declspec(noinline)
#elif defined(__GNUC__)
#define SUDOKU_INLINE inline __attribute__((always_inline))
#define SUDOKU_NOINLINE __attribute__((noinline))
#else
#define SUDOKU_INLINE inline
#define SUDOKU_NOINLINE
#endif
