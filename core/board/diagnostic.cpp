#include "board/diagnostic.hpp"

namespace sudoku::internal {

static_assert(
    [] {
      for (int index = 0; index < kDiagnosticCodes; ++index) {
        if (static_cast<int>(kCodeFacts[index].code) != index) return false;
      }
      return true;
    }(),
    "kCodeFacts has one row for each code, in the order of the enum");

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> kNames{"error", "warning", "note"};
  return kNames[static_cast<int>(severity)];
}

}  // namespace sudoku::internal
