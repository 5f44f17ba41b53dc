#include "python/pass.hpp"

#include <algorithm>
#include <utility>

#include "cli/chunk_gate.hpp"
#include "cli/pace.hpp"
#include "cli/pipeline.hpp"

namespace sudoku::internal::python {
namespace {

/// Leaves the pipeline; the watch has Python's exception.
struct Interrupted {};

}  // namespace

void pass(const Job& job, const Work& work, const Boards* boards, const Running& running,
          const Work& collect, const std::function<void()>& chore) {
  const std::uint64_t total = boards != nullptr ? boards->size() : job.count;
  // Under other rules, no puzzle is sure to be quick.
  const bool is_uncertain = job.cost < Cost::slow && boards != nullptr && boards->has_variants();
  Pace pace(is_uncertain ? Cost::slow : job.cost, running.threads);
  const bool is_one_piece = boards != nullptr ? total <= pace.batch_size() : job.pieces == 1;
  const std::size_t threads = is_one_piece ? 1 : pace.threads();
  std::vector<Piece> pieces(threads == 1 ? 1 : pace.slots());
  Watch watch(running.progress, total, chore);
  ChunkGate gate;
  std::uint64_t taken = 0;
  std::size_t dealt = 0;

  const auto take = [&](Slot slot) {
    if (!watch.goes_on()) throw Interrupted();
    Piece& piece = pieces[slot];
    piece.index = taken++;
    piece.key.start({}, {Format::values}, true);
    piece.on_long_count = [&](std::size_t, std::uint64_t) { return watch.goes_on(); };
    piece.keep_digging = [&](Outlook) { return watch.goes_on(); };
    if (boards == nullptr) return taken == job.pieces ? Taken::last : Taken::more;
    const std::size_t most = job.style.format == Format::values ? pace.batch_size() : 1;
    const std::size_t end = std::min(boards->size(), dealt + most);
    boards->deal(std::exchange(dealt, end), end, piece.batch);
    return dealt == boards->size() ? Taken::last : Taken::more;
  };
  const Work gated = [&](Piece& piece) {
    gate.run(piece.index, [&](const KeepDigging& lets_on) {
      piece.keep_digging = [&](Outlook outlook) { return watch.goes_on() && lets_on(outlook); };
      work(piece);
      return !piece.problem;
    });
  };
  const auto work_slot = [&](Slot slot) {
    Piece& piece = pieces[slot];
    const auto start = std::chrono::steady_clock::now();
    work_on(job, boards != nullptr ? work : gated, piece);
    pace.record(piece.batch.grids.size(), std::chrono::steady_clock::now() - start);
  };
  const auto deliver = [&](Slot slot) {
    finish(pieces[slot], [&](Piece& piece) {
      if (!watch.goes_on()) throw Interrupted();
      if (piece.problem) refuse(*piece.problem, running.language);
      collect(piece);
      return true;
    });
    const Tally& tally = pieces[slot].tally;
    watch.add_done(boards != nullptr ? tally.puzzles : tally.written);
  };
  watch.run([&] { run_in_order({take, work_slot, deliver}, threads, pieces.size()); }, threads > 1);
}

}  // namespace sudoku::internal::python
