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

/// Hands out a batch in runs, each as if it were the whole: the classic puzzles up to the next gap
/// or variant, or one variant. A run may leave a rest, and the next ones then wait for that.
class Runs {
 public:
  Runs(const Job& job, Work work, bool is_preparing, Piece& piece)
      : job_(job),
        work_(std::move(work)),
        is_preparing_(is_preparing),
        whole_(std::exchange(piece.batch, {})) {}

  /// Returns whether there is more. `is_due`: all earlier pieces are done.
  bool go_on(Piece& piece, bool is_due) {
    for (;;) {
      if (rest_ && (!is_due || rest_(piece))) return true;
      rest_ = {};
      take_back_variant(piece);
      const bool has_gap = next_gap_ < piece.gaps.size();
      if (piece.problem || (next_ == whole_.grids.size() && !has_gap)) break;
      const std::uint64_t gap = has_gap ? piece.gaps[next_gap_] : UINT64_MAX;
      if (next_ == whole_.grids.size() || gap < whole_.numbers[next_]) {
        // Output that comes only at the end has no places to keep.
        if (!job_.conclude) piece.out.gap();
        ++next_gap_;
        continue;
      }
      run(gap, piece);
      piece.rest.swap(rest_);
    }
    piece.batch = std::move(whole_);
    return false;
  }

 private:
  void take_back_variant(Piece& piece) {
    if (piece.batch.variants.empty()) return;
    whole_.variants[next_variant_++].position = std::move(piece.batch.variants[0].position);
    piece.batch.variants.clear();
  }

  void run(std::uint64_t gap, Piece& piece) {
    const bool is_variant = variant_at(whole_, next_) != nullptr;
    std::size_t end = next_ + 1;
    while (!is_variant && end < whole_.grids.size() && whole_.numbers[end] < gap &&
           variant_at(whole_, end) == nullptr) {
      ++end;
    }
    piece.batch.clear();
    move_records(whole_, std::exchange(next_, end), end, piece.batch);
    if (!is_variant) return work_(piece);
    if (job_.variant_work && !is_preparing_) return job_.variant_work(piece);
    piece.problem = job_.classic_only;
    piece.problem->message = say({job_.classic_only.message, {}}, Language::english,
                                 {std::to_string(piece.batch.numbers[0])});
  }

  const Job& job_;
  Work work_;
  bool is_preparing_;
  Batch whole_;
  std::size_t next_ = 0;
  std::size_t next_gap_ = 0;
  std::size_t next_variant_ = 0;
  std::function<bool(Piece&)> rest_;
};

void work_in_runs(const Job& job, const Work& work, Piece& piece) {
  const auto runs = std::make_shared<Runs>(job, work, &work == &job.prepare, piece);
  if (!runs->go_on(piece, false)) return;
  piece.rest = [runs](Piece& same) { return runs->go_on(same, true); };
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
  add_each(levels, other.levels);
  return *this;
}

std::string describe(const Improper& puzzle, Language language) {
  const std::string number = std::to_string(puzzle.number);
  if (puzzle.outcome == Outcome::several) return say(kPuzzleSeveral, language, {number});
  if (puzzle.clashing) {
    const auto& [rules, givens, entries, marks] = *puzzle.clashing;
    return say(kPuzzleClashes, language,
               {number, clash_clause(rules, *find_clash(rules, givens), language)});
  }
  if (!puzzle.clash) return say(kPuzzleImpossible, language, {number});
  return say(kPuzzleClashes, language, {number, clash_clause(*puzzle.clash, language)});
}

void Piece::note(std::size_t k, Outcome outcome) {
  ++tally.verdicts[static_cast<int>(outcome)];
  if (outcome == Outcome::one) return;
  Improper& puzzle = improper.emplace_back(Improper{batch.numbers[k], batch.lines[k], outcome});
  if (outcome != Outcome::clash) return;
  puzzle.clash = find_clash(batch.grids[k]);
  if (const VariantRecord* const other = variant_at(batch, k)) {
    puzzle.clashing = std::make_shared<variant::Position>(other->position);
  }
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
  piece.gaps.empty() && piece.batch.variants.empty() ? work(piece) : work_in_runs(job, work, piece);
}

bool finish(Piece& piece, const std::function<bool(Piece&)>& deliver) {
  for (;; piece.out.clear()) {
    // A rest may start more work, which looks for a rest of its own there.
    std::function<bool(Piece&)> rest = std::exchange(piece.rest, {});
    if (rest && rest(piece)) piece.rest = std::move(rest);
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
  if (!job.conclude || &work != &job.work) return true;
  piece.batch.clear();
  piece.tally = {};
  job.conclude(piece);
  return deliver(piece);
}

std::size_t piece_size(Cost cost, bool is_watched) {
  constexpr std::size_t kFillsTheLanes = 2048;
  constexpr std::size_t kFew = 16;
  return cost == Cost::wordy || (cost == Cost::slow && is_watched) ? kFew : kFillsTheLanes;
}

}  // namespace sudoku::internal
