#include "read/find.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::reading {
namespace {

constexpr std::array<std::uint64_t, 5> kOtherSides{4, 6, 12, 16, 25};

}  // namespace

Diagnostic diagnostic_at(TextPlace position, DiagnosticCode code,
                         std::array<std::uint64_t, 3> values, std::string quote) {
  return {code, severity_of(code), position.line, position.column, 0, values, std::move(quote)};
}

bool is_other_side(std::uint64_t side) {
  return std::find(kOtherSides.begin(), kOtherSides.end(), side) != kOtherSides.end();
}

Diagnostic wrong_cell_count(TextPlace position, std::uint64_t cells) {
  for (const std::uint64_t side : kOtherSides) {
    if (side * side == cells) {
      return diagnostic_at(position, DiagnosticCode::other_size, {side, cells});
    }
  }
  return diagnostic_at(position, DiagnosticCode::cell_count, {cells});
}

Find missing_puzzle(const Line& line, std::string_view field) {
  Find find;
  find.position = line.position(field);
  find.fault = wrong_cell_count(find.position, count(field, kCellSymbol));
  find.role = Role::puzzle;
  return find;
}

}  // namespace sudoku::internal::reading
