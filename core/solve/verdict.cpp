#include "solve/verdict.hpp"

#include <array>
#include <cassert>

#include "solve/solver.hpp"

namespace sudoku::internal {
namespace {

CellSet undecided_cells(const Grid& puzzle, const Grid& solution) {
  std::vector<RivalQuery> queries;
  for (std::uint8_t cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == kBlank) queries.push_back({puzzle, cell, solution[cell]});
  }
  std::vector<std::uint8_t> has_rival(queries.size());
  find_rivals_batch(queries, has_rival);
  CellSet undecided;
  for (std::size_t k = 0; k < queries.size(); ++k) {
    if (has_rival[k] != 0) undecided.insert(queries[k].cell);
  }
  return undecided;
}

std::uint64_t count_solutions(const Grid& puzzle, std::uint64_t limit) {
  std::uint64_t count = 0;
  count_batch({&puzzle, 1}, limit, {&count, 1});
  return count;
}

// Drops each given in turn unless the rest could then be solved. One pass is enough, since a
// given that is needed stays needed as others go.
CellSet minimal_conflict(Grid puzzle) {
  if (const auto clash = find_clash(puzzle)) {
    return CellSet::of(clash->first) | CellSet::of(clash->second);
  }
  CellSet conflict;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit given = puzzle[cell];
    if (given == kBlank) continue;
    puzzle[cell] = kBlank;
    if (count_solutions(puzzle, 1) == 0) continue;
    puzzle[cell] = given;
    conflict.insert(cell);
  }
  return conflict;
}

// A change outside the conflict would leave the conflict standing, so only its cells are tried.
std::vector<Correction> find_corrections(const Grid& puzzle, CellSet conflict) {
  std::vector<Correction> corrections;
  for (const Cell cell : conflict) {
    std::array<Grid, kSide + 1> changed{};
    changed.fill(puzzle);
    for (Digit digit = kBlank; digit <= kSide; ++digit) changed[digit][cell] = digit;
    if (count_solutions(changed[kBlank], 1) == 0) continue;
    changed[puzzle[cell]].fill(1);  // known to fail, and a clash fails fastest
    std::array<std::uint64_t, kSide + 1> counts{};
    count_batch(changed, 2, counts);
    for (Digit digit = kBlank; digit <= kSide; ++digit) {
      if (counts[digit] == 1) corrections.push_back({cell, digit});
    }
  }
  return corrections;
}

}  // namespace

Verdict judge(const Grid& puzzle, std::uint64_t limit) {
  assert(limit >= 2);
  Verdict verdict;
  if (const auto clash = find_clash(puzzle)) {
    verdict.outcome = Outcome::clash;
    verdict.clash = *clash;
    return verdict;
  }
  verdict.count = count_solutions(puzzle, limit);
  if (verdict.count == 0) return verdict;
  verdict.outcome = verdict.count == 1 ? Outcome::one : Outcome::several;
  verdict.stopped_at_limit = verdict.count == limit;
  std::uint8_t found = 0;
  solve_batch({&puzzle, 1}, {&verdict.solution, 1}, {&found, 1});
  if (verdict.count > 1) verdict.undecided = undecided_cells(puzzle, verdict.solution);
  return verdict;
}

Diagnosis diagnose(const Grid& puzzle) {
  const CellSet conflict = minimal_conflict(puzzle);
  // Fewer givens than this never have just one solution (McGuire, Tugemann and Civario, 2012).
  constexpr int kFewestProperGivens = 17;
  if (count_givens(puzzle) < kFewestProperGivens) return {conflict, {}};
  return {conflict, find_corrections(puzzle, conflict)};
}

}  // namespace sudoku::internal
