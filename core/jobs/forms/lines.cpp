#include "jobs/forms/lines.hpp"

#include <cstdint>

namespace sudoku::internal {
namespace {

// One flat loop with no branch, which compilers turn into vector code.
std::span<std::uint8_t> bytes_of(std::span<Grid> grids) {
  return {reinterpret_cast<std::uint8_t*>(grids.data()), grids.size_bytes()};
}

}  // namespace

bool characters_to_cells(std::span<Grid> grids) {
  std::uint8_t strays = 0;
  for (std::uint8_t& byte : bytes_of(grids)) {
    byte = byte == '.' ? kBlank : static_cast<std::uint8_t>(byte - '0');
    strays |= static_cast<std::uint8_t>(byte > kSide ? 0xFF : 0);
  }
  return strays == 0;
}

void cells_to_characters(std::span<Grid> grids) {
  for (std::uint8_t& byte : bytes_of(grids)) {
    byte = static_cast<std::uint8_t>(byte == kBlank ? '.' : '0' + byte);
  }
}

}  // namespace sudoku::internal
