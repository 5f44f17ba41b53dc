#include "board/instruction_set.hpp"

#include <array>

#include "board/platform.hpp"

#if defined(SUDOKU_X86_64) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace sudoku::internal {
namespace {

#ifdef SUDOKU_X86_64
// The avx2 build also uses BMI1, BMI2 and POPCNT.
bool processor_has_avx2() {
#ifdef _MSC_VER
  constexpr int kPopcntOsxsaveAvx = (1 << 23) | (1 << 27) | (1 << 28);
  constexpr int kBmi1Avx2Bmi2 = (1 << 3) | (1 << 5) | (1 << 8);
  constexpr unsigned kSystemSavesVectors = 6;
  std::array<int, 4> registers{};
  __cpuid(registers.data(), 1);
  if ((registers[2] & kPopcntOsxsaveAvx) != kPopcntOsxsaveAvx) return false;
  if ((_xgetbv(0) & kSystemSavesVectors) != kSystemSavesVectors) return false;
  __cpuidex(registers.data(), 7, 0);
  return (registers[1] & kBmi1Avx2Bmi2) == kBmi1Avx2Bmi2;
#else
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
}

// Only asked of a processor with AVX2.
bool processor_has_avx512() {
#ifdef _MSC_VER
  constexpr int kFoundationAndWords = (1 << 16) | (1 << 30);
  constexpr int kAlsoUsedByMsvc = (1 << 17) | (1 << 28) | (1 << 31);  // DQ, CD, VL
  constexpr int kNeeded = kFoundationAndWords | kAlsoUsedByMsvc;
  constexpr unsigned kSystemSavesWideVectors = 0xE0;
  if ((_xgetbv(0) & kSystemSavesWideVectors) != kSystemSavesWideVectors) return false;
  std::array<int, 4> registers{};
  __cpuidex(registers.data(), 7, 0);
  return (registers[1] & kNeeded) == kNeeded;
#else
  return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512vl");
#endif
}
#endif

}  // namespace

std::vector<InstructionSet> usable_instruction_sets() {
  std::vector<InstructionSet> sets;
#if defined(SUDOKU_X86_64)
  sets = {InstructionSet::plain, InstructionSet::sse2};
  if (processor_has_avx2()) {
    sets.push_back(InstructionSet::avx2);
    if (processor_has_avx512()) sets.push_back(InstructionSet::avx512);
  }
#elif defined(SUDOKU_NEON)
  sets = {InstructionSet::plain, InstructionSet::neon};
#elif defined(SUDOKU_WASM_SIMD)
  sets = {InstructionSet::wasm};  // no plain build, to keep the page small
#else
  sets = {InstructionSet::plain};
#endif
  return sets;
}

InstructionSet best_instruction_set() {
  static const InstructionSet best = usable_instruction_sets().back();
  return best;
}

std::string_view name_of(InstructionSet set) {
  constexpr std::array<std::string_view, 6> kNames{"plain",  "sse2", "avx2",
                                                   "avx512", "neon", "wasm"};
  return kNames[static_cast<int>(set)];
}

std::optional<InstructionSet> usable_instruction_set_named(std::string_view name) {
  for (const InstructionSet set : usable_instruction_sets()) {
    if (name_of(set) == name) return set;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
