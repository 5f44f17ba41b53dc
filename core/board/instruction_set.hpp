#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sudoku::internal {

/// The builds of the vector code. All give the same answers.
enum class InstructionSet : std::uint8_t { plain, sse2, avx2, avx512, neon, wasm };

constexpr bool includes_avx2(InstructionSet set) {
  return set == InstructionSet::avx2 || set == InstructionSet::avx512;
}

/// The builds in this program that this processor can run, the fastest last.
std::vector<InstructionSet> usable_instruction_sets();
InstructionSet best_instruction_set();

std::string_view name_of(InstructionSet set);
/// Empty if the name is unknown, or that build is not usable here.
std::optional<InstructionSet> usable_instruction_set_named(std::string_view name);

}  // namespace sudoku::internal
