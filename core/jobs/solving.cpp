#include "jobs/solving.hpp"

#include <algorithm>

#include "jobs/inner/checks.hpp"
#include "solve/listing.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal {
namespace {

// The solver takes givens or candidates, never a mixture. Calls `search(some, first)` for each run
// of one kind, where `first` is the index at which the run starts.
template <typename Search>
void for_each_run(Puzzles puzzles, Search search) {
  std::vector<PencilMarks> candidates;
  std::size_t next = 0;
  const auto search_until = [&](std::size_t end) {
    if (!candidates.empty()) search(PuzzleSpan(candidates), next - candidates.size());
    candidates.clear();
    if (next < end) search(PuzzleSpan(&puzzles.givens()[next], end - next), next);
  };
  for (const FullRecord& record : puzzles.full_records()) {
    if (!record.position.marks_are_puzzle) continue;
    if (record.index > next) search_until(record.index);
    candidates.push_back(puzzle_marks_of(record.position));
    next = record.index + 1;
  }
  search_until(puzzles.size());
}

template <typename Item>
std::span<Item> part_of(std::vector<Item>& items, std::size_t first, PuzzleSpan run) {
  return std::span(items).subspan(first, run.size());
}

}  // namespace

std::optional<Problem> validate(const SolveRequest& request) {
  Checks checks;
  checks.choice(Field::solver, request.solver);
  return checks.problem();
}

void solve_puzzles(const SolveRequest& request, Puzzles puzzles, Solutions& solutions,
                   InstructionSet set) {
  solutions.answers.resize(puzzles.size());
  solutions.found.resize(puzzles.size());
  const auto solve_with = request.solver == Solver::fast ? solve_batch : backtrack_batch;
  for_each_run(puzzles, [&](PuzzleSpan run, std::size_t first) {
    solve_with(run, part_of(solutions.answers, first, run), part_of(solutions.found, first, run),
               set);
  });
}

std::optional<Grid> solve_puzzle(const Grid& puzzle) {
  Grid answer;
  std::uint8_t found = 0;
  solve_batch({&puzzle, 1}, {&answer, 1}, {&found, 1});
  return found != 0 ? std::optional(answer) : std::nullopt;
}

std::optional<Problem> validate(const CountRequest& request) {
  Checks checks;
  checks.number(Field::limit, request.limit, kCountLimits);
  return checks.problem();
}

void count_solutions(const CountRequest& request, Puzzles puzzles,
                     std::vector<std::uint64_t>& counts, InstructionSet set,
                     const CountProgress& on_progress) {
  counts.resize(puzzles.size());
  const std::uint64_t limit = on_progress ? std::min(request.limit, kShortCount) : request.limit;
  for_each_run(puzzles, [&](PuzzleSpan run, std::size_t first) {
    count_batch(run, limit, part_of(counts, first, run), set);
  });
  for (std::size_t k = 0; limit < request.limit && k < puzzles.size(); ++k) {
    if (counts[k] < limit) continue;
    counts[k] = count_with_progress(
        puzzle_marks_of(puzzles[k]), request.limit,
        [&](std::uint64_t found) {
          on_progress(k, found);
          return true;
        },
        set);
  }
}

std::uint64_t count_solutions(const CountRequest& request, const Grid& puzzle) {
  std::uint64_t count = 0;
  count_batch({&puzzle, 1}, request.limit, {&count, 1});
  return count;
}

Outcome outcome_of(const Grid& givens, std::uint64_t count) {
  if (count == 0) return find_clash(givens) ? Outcome::clash : Outcome::none;
  return count == 1 ? Outcome::one : Outcome::several;
}

Outcomes find_outcomes(Puzzles puzzles, InstructionSet set) {
  Outcomes found{std::vector<Outcome>(puzzles.size()), std::vector<Grid>(puzzles.size())};
  std::vector<std::uint64_t> counts(puzzles.size());
  for_each_run(puzzles, [&](PuzzleSpan run, std::size_t first) {
    count_and_solve_batch(run, 2, part_of(counts, first, run), part_of(found.solutions, first, run),
                          set);
  });
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    found.outcomes[k] = outcome_of(puzzles.givens()[k], counts[k]);
  }
  return found;
}

std::optional<Grid> only_solution(const Position& puzzle) {
  const Outcomes found = find_outcomes(batch_of(puzzle));
  return found.outcomes[0] == Outcome::one ? std::optional(found.solutions[0]) : std::nullopt;
}

std::vector<Grid> first_solutions_of(const Position& puzzle, std::size_t limit) {
  SolutionList list(puzzle_marks_of(puzzle), limit);
  std::vector<Grid> solutions;
  for (std::span<const Grid> part = list.next(); !part.empty(); part = list.next()) {
    solutions.insert(solutions.end(), part.begin(), part.end());
  }
  return solutions;
}

}  // namespace sudoku::internal
