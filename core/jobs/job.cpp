#include "jobs/job.hpp"

#include <algorithm>
#include <utility>

#include "jobs/reading.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

template <typename Counts>
void add_each(Counts& sums, const Counts& more) {
  std::transform(sums.begin(), sums.end(), more.begin(), sums.begin(), std::plus<>());
}

/// Gives `work` each run of puzzles between two gaps as if it were the whole batch.
void work_around_gaps(const Work& work, Piece& piece) {
  Batch whole = std::exchange(piece.batch, {});
  std::size_t next = 0;
  for (std::size_t k = 0; k <= piece.gaps.size(); ++k) {
    const std::uint64_t gap = k < piece.gaps.size() ? piece.gaps[k] : UINT64_MAX;
    const auto end = static_cast<std::size_t>(
        std::lower_bound(whole.numbers.begin(), whole.numbers.end(), gap) - whole.numbers.begin());
    piece.batch.clear();
    append_records(whole, std::exchange(next, end), end, piece.batch);
    if (!piece.batch.grids.empty()) work(piece);
    if (k < piece.gaps.size()) piece.out.gap();
  }
  piece.batch = std::move(whole);
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  puzzles += other.puzzles;
  solved += other.solved;
  written += other.written;
  stripped += other.stripped;
  cut += other.cut;
  add_each(verdicts, other.verdicts);
  add_each(ratings, other.ratings);
  return *this;
}

std::string describe(const Improper& puzzle, Language language) {
  const std::string number = std::to_string(puzzle.number);
  if (puzzle.outcome == Outcome::several) return say(kPuzzleSeveral, language, {number});
  if (!puzzle.clash) return say(kPuzzleImpossible, language, {number});
  return say(kPuzzleClashes, language, {number, clash_clause(*puzzle.clash, language)});
}

void Piece::note(std::size_t k, Outcome outcome) {
  ++tally.verdicts[static_cast<int>(outcome)];
  if (outcome == Outcome::one) return;
  improper.push_back({batch.numbers[k], batch.lines[k], outcome,
                      outcome == Outcome::clash ? find_clash(batch.grids[k]) : std::nullopt});
}

void Piece::note(const Rating& rating) {
  ++tally.ratings[std::min(static_cast<std::size_t>(rating.tenths), tally.ratings.size() - 1)];
}

void Summary::tell(Kind kind, const Phrase& phrase, std::uint64_t count, std::string_view more) {
  if (count == 0) return;
  lines.push_back({kind, say(phrase, language,
                             {with_separators(count), with_separators(tally.puzzles), more})});
}

bool is_empty(const Job& job, const Piece& piece) {
  return job.pieces == 0 && piece.batch.grids.empty() && piece.gaps.empty();
}

void work_on(const Job& job, const Work& work, Piece& piece) {
  piece.out.start(job.layout, job.style, piece.opens_file && !is_empty(job, piece));
  piece.key.clear();
  piece.tally = {.puzzles = piece.batch.grids.size(), .written = piece.batch.grids.size()};
  piece.improper.clear();
  piece.rated.clear();
  piece.problem.reset();
  piece.rest = {};
  if (is_empty(job, piece)) return;
  piece.gaps.empty() ? work(piece) : work_around_gaps(work, piece);
}

bool finish(Piece& piece, const std::function<bool(Piece&)>& deliver) {
  for (;; piece.out.clear()) {
    if (piece.rest && !piece.rest(piece)) piece.rest = {};
    if (!deliver(piece)) return false;
    if (!piece.rest) return true;
  }
}

bool run_here(const Job& job, const Work& work, Piece& piece,
              const std::function<bool(Piece&)>& take, const std::function<bool(Piece&)>& deliver) {
  for (bool has_more = true; has_more; ++piece.index) {
    has_more = take(piece);
    work_on(job, work, piece);
    if (!finish(piece, deliver)) return false;
    piece.opens_file = false;
  }
  return true;
}

std::size_t piece_size(Cost cost, bool is_watched) {
  constexpr std::size_t kFillsTheLanes = 2048;
  constexpr std::size_t kFew = 16;
  return cost == Cost::wordy || (cost == Cost::slow && is_watched) ? kFew : kFillsTheLanes;
}

}  // namespace sudoku::internal
