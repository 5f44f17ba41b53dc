// Solutions, verdicts and data sets.
#include "api/convert.hpp"
#include "jobs/report.hpp"

namespace sudoku {
namespace {

Puzzles alone(const Position& position) { return std::span(&position, 1); }

std::vector<Grid> grids_from(const Call& call, Puzzles puzzles) {
  std::vector<Grid> grids;
  call.run(puzzles, {}, [&](internal::Piece& piece) {
    grids.insert(grids.end(), piece.out.kept_grids().begin(), piece.out.kept_grids().end());
  });
  return grids;
}

}  // namespace

std::optional<Grid> solve(const Grid& puzzle) {
  check_cells({&puzzle, 1});
  return internal::solve_puzzle(puzzle);
}

std::optional<Grid> solve(const AnyPuzzle& puzzle) { return solve(alone(puzzle)).front(); }

std::vector<std::optional<Grid>> solve(Puzzles puzzles, const Progress& progress) {
  check_classic(puzzles);
  std::vector<std::optional<Grid>> solutions;
  solutions.reserve(puzzles.grids.size());
  Call("solve", {}).run(puzzles, progress, [&](internal::Piece& piece) {
    solutions.insert(solutions.end(), piece.out.kept_grids().begin(), piece.out.kept_grids().end());
    for (const internal::Improper& unsolved : piece.improper)
      solutions[unsolved.number - 1].reset();
  });
  return solutions;
}

std::uint64_t count(const Grid& puzzle, std::uint64_t limit) {
  if (limit == 0) return count(AnyPuzzle(puzzle), limit);  // which refuses it
  check_cells({&puzzle, 1});
  return internal::count_solutions(limit, puzzle);
}

std::uint64_t count(const AnyPuzzle& puzzle, std::uint64_t limit) {
  return count(alone(puzzle), limit).front();
}

std::vector<std::uint64_t> count(Puzzles puzzles, std::uint64_t limit, const Progress& progress) {
  std::vector<std::uint64_t> counts;
  Call("count", {{"limit", limit}}).run_instead(puzzles, progress, [&](internal::Piece& piece) {
    const auto some = count_solutions(limit, piece.batch, piece.set, piece.on_long_count);
    counts.insert(counts.end(), some.begin(), some.end());
  });
  return counts;
}

std::vector<Grid> list_solutions(const AnyPuzzle& puzzle, std::size_t limit) {
  return grids_from(Call("list", {{"limit", whole(limit)}}), alone(puzzle));
}

Report analyse(const AnyPuzzle& puzzle, Language language) {
  const internal::Report found = report_on(to_internal(puzzle));
  const internal::Verdict& verdict = found.verdict;
  Report report{static_cast<Verdict>(verdict.outcome),
                describe(verdict, to_internal(language)),
                verdict.count,
                verdict.count > 0 ? std::optional(verdict.solution) : std::nullopt,
                numbers_in(found.clashing),
                numbers_in(verdict.undecided),
                numbers_in(found.diagnosis.conflict)};
  for (const auto& [cell, digit, from, erased] : found.diagnosis.corrections) {
    report.corrections.push_back({cell, digit, from, numbers_in(erased)});
  }
  return report;
}

Grid canonical_form(const Grid& grid) {
  static const Call call("canonical", {});
  return grids_from(call, std::span(&grid, 1)).front();
}

std::optional<Grid> minimal(const AnyPuzzle& puzzle) { return minimal(alone(puzzle)).front(); }

std::vector<std::optional<Grid>> minimal(Puzzles puzzles, const Progress& progress) {
  check_classic(puzzles);
  std::vector<std::optional<Grid>> results;
  Call("minimal", {}).run(puzzles, progress, [&](internal::Piece& piece) {
    results.insert(results.end(), piece.out.kept_grids().begin(), piece.out.kept_grids().end());
    for (const internal::Improper& improper : piece.improper) results[improper.number - 1].reset();
  });
  return results;
}

std::vector<std::size_t> distinct(Puzzles puzzles, const DistinctOptions& options) {
  std::vector<std::size_t> kept;
  const auto collect = [&](internal::Piece& piece) {
    for (const internal::Value& record : piece.out.kept_records()) {
      kept.push_back(
          static_cast<std::size_t>(*record.as<internal::Record>()->values[0].as<std::uint64_t>()));
    }
  };
  Call("convert", {{"distinct", !options.keeps_repeats},
                   {"without", true},
                   {"bySolution", options.by_solution}})
      .run(puzzles, options.progress, collect, options.without);
  return kept;
}

}  // namespace sudoku
