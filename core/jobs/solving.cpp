#include "jobs/solving.hpp"

#include <algorithm>

#include "generate/puzzles.hpp"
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

/// The givens, and digits of the solution until no other is left.
Grid pinned_to(const Grid& solution, Grid givens) {
  for (CellSet open; !(open = judge(givens, 2).undecided).empty();) {
    givens[*open.begin()] = solution[*open.begin()];
  }
  return givens;
}

}  // namespace

const FullRecord* Puzzles::full_record(std::size_t k) const {
  const auto record = std::partition_point(full_records_.begin(), full_records_.end(),
                                           [k](const FullRecord& each) { return each.index < k; });
  return record != full_records_.end() && record->index == k ? &*record : nullptr;
}

Position Puzzles::operator[](std::size_t k) const {
  const FullRecord* const record = full_record(k);
  return record != nullptr ? record->position : Position{givens_[k]};
}

std::optional<CellSet> Puzzles::doubtful(std::size_t k) const {
  const FullRecord* const record = full_record(k);
  return record != nullptr ? record->doubtful : std::nullopt;
}

Position tidied(Position position) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.givens[cell] != kBlank) position.entries[cell] = kBlank;
    if ((position.givens[cell] | position.entries[cell]) != kBlank) position.marks[cell] = {};
  }
  return position;
}

Batch batch_of(const Position& position) {
  Batch batch;
  batch.grids = {position.givens};
  batch.lines = batch.numbers = {1};
  if (position != Position{position.givens}) batch.full_records = {{0, position}};
  return batch;
}

void solve_puzzles(Solver solver, Puzzles puzzles, Solutions& solutions, InstructionSet set) {
  solutions.answers.resize(puzzles.size());
  solutions.found.resize(puzzles.size());
  const auto solve_with = solver == Solver::fast ? solve_batch : backtrack_batch;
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

std::vector<std::uint64_t> count_solutions(std::uint64_t limit, Puzzles puzzles, InstructionSet set,
                                           const CountProgress& on_progress) {
  std::vector<std::uint64_t> counts(puzzles.size());
  const std::uint64_t at_once = on_progress ? std::min(limit, kShortCount) : limit;
  for_each_run(puzzles, [&](PuzzleSpan run, std::size_t first) {
    count_batch(run, at_once, part_of(counts, first, run), set);
  });
  bool goes_on = at_once < limit;
  for (std::size_t k = 0; goes_on && k < puzzles.size(); ++k) {
    if (counts[k] < at_once) continue;
    counts[k] = count_with_progress(
        puzzle_marks_of(puzzles[k]), limit,
        [&](std::uint64_t found) { return goes_on = on_progress(k, found); }, set);
  }
  return counts;
}

std::uint64_t count_solutions(std::uint64_t limit, const Grid& puzzle) {
  std::uint64_t count = 0;
  count_batch({&puzzle, 1}, limit, {&count, 1});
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

MinimalPuzzles find_minimal_puzzles(Puzzles puzzles, InstructionSet set) {
  Outcomes found = find_outcomes(puzzles, set);
  MinimalPuzzles minimal{{puzzles.givens().begin(), puzzles.givens().end()},
                         std::move(found.outcomes)};
  std::vector<Grid> proper;
  std::vector<Grid> solutions;
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (minimal.outcomes[k] != Outcome::one) continue;
    const Position puzzle = puzzles[k];
    proper.push_back(puzzle.marks_are_puzzle ? pinned_to(found.solutions[k], puzzle.givens)
                                             : puzzle.givens);
    solutions.push_back(found.solutions[k]);
  }
  remove_spare_givens(proper, solutions, set);
  auto next = proper.begin();
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (minimal.outcomes[k] == Outcome::one) minimal.puzzles[k] = *next++;
  }
  return minimal;
}

}  // namespace sudoku::internal
