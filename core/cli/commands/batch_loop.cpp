#include "cli/commands/batch_loop.hpp"

#include <chrono>
#include <variant>

#include "cli/commands/input.hpp"
#include "cli/failure.hpp"
#include "cli/picture/peek.hpp"
#include "cli/words/usage.hpp"
#include "jobs/reading.hpp"

namespace sudoku::internal {

void run_through(File input, const Output& output, const BatchStages& stages, Pace& pace,
                 const Options& options) {
  const std::uint64_t size = input.size().value_or(0);
  const bool keeps_places = options.arguments.has("--keep-places");
  const Input peeked = peek(bytes_of(input), size);
  const Batch* const picture = std::get_if<Batch>(&peeked);
  if (picture != nullptr && input.id() && input.id() == output.victim()) {
    throw UsageError(say(kWouldOverwriteInput, options.language, {printable(options.output)}));
  }
  PuzzleSource source(picture != nullptr ? ByteSource{} : std::get<ByteSource>(peeked),
                      options.keep_going ? AtFault::go_on : AtFault::stop,
                      [&](int patience) { return size == 0 && input.has_paused(patience); });
  std::vector<BatchWork> slots(pace.slots());
  std::uint64_t turns = 0;
  std::uint64_t taken = 0;

  const auto take = [&](Slot slot) {
    BatchWork& next = slots[slot];
    next.slot = slot;
    next.turn = turns++;
    if (picture != nullptr) {
      next.batch = *picture;
    } else {
      source.take(pace.batch_size(), next.batch);
    }
    if (keeps_places) next.gaps = faulty_numbers(next.batch);
    next.opens_file = taken == 0;
    if (size > 0) {
      next.fraction = static_cast<double>(source.bytes_dealt()) / static_cast<double>(size);
    }
    taken += next.batch.grids.size() + next.gaps.size();
    return picture != nullptr || source.exhausted() ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    using Clock = std::chrono::steady_clock;
    BatchWork& mine = slots[slot];
    const auto start = Clock::now();
    stages.work(mine);
    pace.record(mine.batch.grids.size(),
                mine.is_too_large ? Clock::duration::max() : Clock::now() - start);
  };
  const auto deliver = [&](Slot slot) { stages.deliver(slots[slot]); };
  run_in_order({take, work, deliver}, pace.threads(), slots.size());
}

}  // namespace sudoku::internal
