// For plain grids and no options: the characters on the desk are replaced by the results. Each
// function takes the number of grids, and returns false if the characters are no puzzles.
#include <algorithm>
#include <cstring>

#include "batch.hpp"
#include "jobs/solving.hpp"

namespace sudoku::internal {
namespace {

val desk_js() {
  return view_of({reinterpret_cast<const char*>(desk().data()), desk().size_bytes()});
}

/// An answer that starts with a blank says that there is none.
bool solve_js(unsigned count) {
  const std::span<Grid> grids = desk().first(count);
  if (!characters_to_cells(grids)) return false;
  if (count == 1) {
    grids[0] = solve_puzzle(grids[0]).value_or(Grid{});
  } else {
    Solutions solutions;
    solve_puzzles(Solver::fast, std::span<const Grid>(grids), solutions);
    std::copy(solutions.answers.begin(), solutions.answers.end(), grids.begin());
    for (unsigned k = 0; k < count; ++k) grids[k][0] *= solutions.found[k];
  }
  cells_to_characters(grids);
  return true;
}

/// Leaves 32 bits for each. A limit of 0 stands for the usual one.
bool count_js(unsigned count, unsigned limit) {
  const std::span<Grid> grids = desk().first(count);
  if (!characters_to_cells(grids)) return false;
  const std::uint64_t most = limit == 0 ? kDefaultCountLimit : limit;
  auto* next = reinterpret_cast<std::uint8_t*>(grids.data());
  const auto put = [&next](std::uint64_t found) {
    const auto narrow = static_cast<std::uint32_t>(found);
    std::memcpy(next, &narrow, sizeof narrow);
    next += sizeof narrow;
  };
  if (count == 1) {
    put(count_solutions(most, grids[0]));
  } else {
    for (const std::uint64_t found : count_solutions(most, std::span<const Grid>(grids)))
      put(found);
  }
  return true;
}

bool canonical_js(unsigned count) {
  const std::span<Grid> grids = desk().first(count);
  if (!characters_to_cells(grids)) return false;
  make_canonical(grids);
  cells_to_characters(grids);
  return true;
}

}  // namespace

EMSCRIPTEN_BINDINGS(direct_path) {
  emscripten::function("desk", &desk_js);
  emscripten::function("solveDesk", &solve_js);
  emscripten::function("countDesk", &count_js);
  emscripten::function("canonicalDesk", &canonical_js);
}

}  // namespace sudoku::internal
