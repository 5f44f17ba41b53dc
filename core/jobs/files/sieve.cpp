#include "jobs/files/sieve.hpp"

#include "board/canonical.hpp"
#include "jobs/solving.hpp"
#include "text/write/record_writer.hpp"

namespace sudoku::internal {

// A puzzle that stands for itself is never a solved grid, so it meets no other's solution.
Kinds find_kinds(const SieveRequest& request, Puzzles puzzles, InstructionSet set) {
  Kinds kinds;
  std::vector<Grid> grids(puzzles.givens().begin(), puzzles.givens().end());
  std::vector<bool> is_told(puzzles.size(), true);
  for (const FullRecord& record : puzzles.full_records()) {
    is_told[record.index] = !record.position.marks_are_puzzle;
  }
  if (request.by_solution) {
    const Outcomes found = find_outcomes(puzzles, set);
    for (std::size_t k = 0; k < grids.size(); ++k) {
      if (found.outcomes[k] == Outcome::one) {
        grids[k] = found.solutions[k];
        is_told[k] = true;
      } else if (is_told[k]) {
        ++kinds.improper;
      }
    }
  }
  make_canonical(grids);
  kinds.forms.resize(grids.size());
  for (std::size_t k = 0; k < grids.size(); ++k) {
    if (is_told[k]) kinds.forms[k].emplace(grids[k]);
  }
  return kinds;
}

void Sieve::ban(const Kinds& kinds) {
  tally_.improper += kinds.improper;
  for (const std::optional<PackedGrid>& form : kinds.forms) {
    if (!form) ++tally_.not_compared;
    if (form && !met_.find(*form)) met_.add(*form);
  }
  banned_kinds_ = met_.size();
}

void Sieve::sift(Puzzles puzzles, const Kinds& kinds, BatchOutput& output) {
  output.text.clear();
  if (puzzles.size() == 0) return;
  tally_.improper += kinds.improper;
  RecordWriter out(kPuzzleShape, style_, opens_file_, output.text);
  auto full_record = puzzles.full_records().begin();
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    const bool is_full = full_record != puzzles.full_records().end() && full_record->index == k;
    if (is_full) ++full_record;
    if (!keeps(kinds.forms[k])) continue;
    ++tally_.kept;
    is_full ? out.position(puzzles[k]) : out.puzzles(puzzles.givens().subspan(k, 1));
    if (is_full && style_.format != Format::json) ++output.tally.stripped;
  }
  opens_file_ = opens_file_ && output.text.empty();
}

bool Sieve::keeps(const std::optional<PackedGrid>& form) {
  if (!form) {
    ++tally_.not_compared;
    return true;
  }
  const std::optional<std::uint64_t> earlier = met_.find(*form);
  if (earlier) ++(*earlier < banned_kinds_ ? tally_.banned : tally_.repeated);
  if (!earlier && request_.distinct) met_.add(*form);
  return !earlier;
}

}  // namespace sudoku::internal
