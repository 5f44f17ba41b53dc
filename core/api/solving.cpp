#include "jobs/solving.hpp"

#include "api/convert.hpp"

namespace sudoku {
namespace {

std::vector<std::uint64_t> counts_of(internal::Puzzles puzzles, std::uint64_t limit) {
  const internal::CountRequest request{limit};
  refuse(validate(request));
  std::vector<std::uint64_t> counts;
  count_solutions(request, puzzles, counts);
  return counts;
}

std::vector<std::optional<Grid>> solutions_of(internal::Puzzles puzzles) {
  internal::Solutions solved;
  solve_puzzles({}, puzzles, solved);
  std::vector<std::optional<Grid>> solutions(puzzles.size());
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (solved.found[k] != 0) solutions[k] = solved.answers[k];
  }
  return solutions;
}

}  // namespace

std::optional<Grid> solve(const Grid& puzzle) {
  check_cells({&puzzle, 1});
  return internal::solve_puzzle(puzzle);
}

std::vector<std::optional<Grid>> solve(std::span<const Grid> puzzles) {
  check_cells(puzzles);
  return solutions_of(puzzles);
}

template <std::same_as<Position> Exactly>
std::optional<Grid> solve(const Exactly& puzzle) {
  return solutions_of(batch_of(to_internal(puzzle))).front();
}
template std::optional<Grid> solve(const Position& puzzle);

std::uint64_t count(const Grid& puzzle, std::uint64_t limit) {
  check_cells({&puzzle, 1});
  const internal::CountRequest request{limit};
  refuse(validate(request));
  return count_solutions(request, puzzle);
}

std::vector<std::uint64_t> count(std::span<const Grid> puzzles, std::uint64_t limit) {
  check_cells(puzzles);
  return counts_of(puzzles, limit);
}

template <std::same_as<Position> Exactly>
std::uint64_t count(const Exactly& puzzle, std::uint64_t limit) {
  return counts_of(batch_of(to_internal(puzzle)), limit).front();
}
template std::uint64_t count(const Position& puzzle, std::uint64_t limit);

}  // namespace sudoku
