#include <algorithm>

#include "jobs/learning/learning.hpp"
#include "jobs/sieve.hpp"
#include "jobs/variants/verdicts.hpp"
#include "learning/arrangement.hpp"
#include "learning/fingerprint.hpp"

namespace sudoku::internal {
namespace {

Grid grid_of_cells(std::span<const Digit> cells) {
  Grid grid{};
  std::copy(cells.begin(), cells.end(), grid.begin());
  return grid;
}

/// 0 for a grid with no digit, which says nothing, and for candidates, which have no form.
std::vector<std::uint64_t> numbers_of_forms(Puzzles grids, InstructionSet set) {
  const Kinds kinds = find_kinds(grids, false, set);
  std::vector<std::uint64_t> numbers;
  for (const std::optional<PackedGrid>& form : kinds.forms)
    numbers.push_back(form && *form != PackedGrid(Grid{}) ? form->hash() : 0);
  return numbers;
}

/// Either number may be 0, and then ties the puzzle to no other.
KindNumbers seeded(std::uint64_t seed, std::uint64_t puzzle, std::uint64_t solution) {
  return {Random(seed, puzzle != 0 ? puzzle : solution).next(),
          Random(seed, solution != 0 ? solution : puzzle).next()};
}

}  // namespace

Job augmenting_job(std::uint64_t seed, std::uint64_t copies, const CellsOf& solutions) {
  const auto each_copy = [=](const variant::Rules& rules, std::uint64_t index, const auto& write) {
    for (std::uint64_t copy = 0; copy < copies; ++copy)
      write(learning::Arrangement(rules, Random(seed, index * copies + copy)));
  };
  // Many copies of a short batch are much work.
  Job job{.cost = copies == 1 ? Cost::quick : Cost::slow};
  job.work = [=](Piece& piece) {
    for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
      const std::uint64_t index = piece.batch.numbers[k];
      each_copy({}, index, [&](const learning::Arrangement& arrangement) {
        Grid moved;
        arrangement.apply(piece.batch.grids[k], moved);
        piece.out.grids({&moved, 1});
        if (!solutions) return;
        arrangement.apply(solutions(index), moved);
        piece.key.grids({&moved, 1});
      });
    }
  };
  job.variant_work = [=](Piece& piece) {
    const variant::Position& puzzle = piece.batch.variants[0].position;
    const std::uint64_t index = piece.batch.numbers[0];
    each_copy(puzzle.rules, index, [&](const learning::Arrangement& arrangement) {
      VariantRecord moved{0, {arrangement.applied(puzzle.rules), puzzle.givens}};
      arrangement.apply(puzzle.givens, moved.position.givens);
      piece.out.grid(moved);
      if (!solutions) return;
      arrangement.apply(solutions(index), moved.position.givens);
      piece.key.grid(moved);
    });
  };
  return job;
}

Job kinds_job(std::uint64_t seed, bool by_solution, const CellsOf& solutions,
              std::span<KindNumbers> kinds, Language language) {
  Job job{.cost = Cost::slow};
  job.work = [=](Piece& piece) {
    const Batch& batch = piece.batch;
    std::vector<Grid>& solved = piece.scratch.answers;
    solved.resize(batch.grids.size());
    if (by_solution && !solutions) solve_puzzles(Solver::fast, batch, piece.scratch, piece.set);
    for (std::size_t k = 0; by_solution && solutions && k < solved.size(); ++k)
      solved[k] = grid_of_cells(solutions(batch.numbers[k]));
    const std::vector<std::uint64_t> of_puzzles = numbers_of_forms(batch, piece.set);
    const std::vector<std::uint64_t> of_solutions =
        by_solution ? numbers_of_forms(std::span<const Grid>(solved), piece.set) : of_puzzles;
    for (std::size_t k = 0; k < solved.size(); ++k)
      kinds[batch.numbers[k]] = seeded(seed, of_puzzles[k], of_solutions[k]);
  };
  job.variant_work = [=](Piece& piece) {
    const variant::Position& puzzle = piece.batch.variants[0].position;
    const std::uint64_t index = piece.batch.numbers[0];
    variant::Digits solution;
    if (by_solution && solutions) {
      solution.assign(solutions(index).begin(), solutions(index).end());
    } else if (by_solution) {
      const std::optional<variant::Verdict> verdict = verdict_on(piece, language);
      if (verdict) solution = verdict->solution;
    }
    std::uint64_t of_solution = 0;
    if (solution.size() == kCells) {
      const Grid grid = grid_of_cells(solution);
      of_solution = numbers_of_forms(std::span(&grid, 1), piece.set)[0];
    } else if (!solution.empty()) {
      of_solution = learning::solution_fingerprint(puzzle.rules, solution);
    }
    kinds[index] =
        seeded(seed, learning::puzzle_fingerprint(puzzle.rules, puzzle.givens), of_solution);
  };
  return job;
}

}  // namespace sudoku::internal
