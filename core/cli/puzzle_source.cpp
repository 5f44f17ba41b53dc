#include "cli/puzzle_source.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal {
namespace {

constexpr std::size_t kReadSize = std::size_t{64} << 10U;
// A shorter read from a pipe suggests that the next one will have to wait.
constexpr std::size_t kTrickle = 4096;

template <typename Item>
void append_range(const std::vector<Item>& from, std::size_t first, std::size_t end,
                  std::vector<Item>& to) {
  to.insert(to.end(), from.data() + first, from.data() + end);
}

}  // namespace

PuzzleSource::PuzzleSource(File file, bool keep_going)
    : file_(std::move(file)), size_(file_.size()), keep_going_(keep_going), bytes_(kReadSize) {}

void PuzzleSource::take(std::size_t wanted, Batch& batch) {
  batch.clear();
  for (;;) {
    deal(wanted - batch.grids.size(), batch);
    const std::size_t held = std::max(batch.grids.size(), batch.diagnostics.size());
    const bool may_wait = !size_ && last_read_ < kTrickle;
    if (!drained() || ended_ || held >= wanted || (held > 0 && may_wait)) return;
    refill();
  }
}

std::optional<double> PuzzleSource::fraction() const {
  if (!size_ || *size_ == 0) return std::nullopt;
  const std::size_t waiting = pending_.grids.size() - next_grid_;
  const std::size_t undealt = waiting == 0 ? 0 : last_read_ * waiting / pending_.grids.size();
  return static_cast<double>(bytes_read_ - undealt) / static_cast<double>(*size_);
}

void PuzzleSource::refill() {
  pending_.clear();
  next_grid_ = next_diagnostic_ = 0;
  last_read_ = file_.read(bytes_);
  bytes_read_ += last_read_;
  if (last_read_ == 0) {
    reader_.finish(pending_);
  } else {
    reader_.feed({bytes_.data(), last_read_}, pending_);
  }
  ended_ = last_read_ == 0 || reader_.failed();
  if (!keep_going_) end_at_first_error();
}

void PuzzleSource::end_at_first_error() {
  auto& diagnostics = pending_.diagnostics;
  const auto error = std::find_if(diagnostics.begin(), diagnostics.end(), [](const auto& each) {
    return each.severity == Severity::error;
  });
  if (error == diagnostics.end()) return;
  ended_ = true;
  if (error->puzzle != 0) {
    const auto& numbers = pending_.numbers;
    pending_.grids.resize(static_cast<std::size_t>(
        std::lower_bound(numbers.begin(), numbers.end(), error->puzzle) - numbers.begin()));
  }
  diagnostics.erase(error + 1, diagnostics.end());
}

void PuzzleSource::deal(std::size_t most, Batch& batch) {
  const std::size_t end = std::min(pending_.grids.size(), next_grid_ + most);
  append_range(pending_.grids, next_grid_, end, batch.grids);
  append_range(pending_.lines, next_grid_, end, batch.lines);
  append_range(pending_.numbers, next_grid_, end, batch.numbers);
  next_grid_ = end;
  // A diagnostic waits for the puzzles before it.
  for (; next_diagnostic_ < pending_.diagnostics.size(); ++next_diagnostic_) {
    Diagnostic& diagnostic = pending_.diagnostics[next_diagnostic_];
    const bool is_due = end == pending_.grids.size() ||
                        (diagnostic.puzzle != 0 && diagnostic.puzzle < pending_.numbers[end]);
    if (!is_due) break;
    batch.diagnostics.push_back(std::move(diagnostic));
  }
}

}  // namespace sudoku::internal
