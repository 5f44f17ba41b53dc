#include "jobs/reading.hpp"

#include <algorithm>
#include <utility>

#include "read/reader.hpp"

namespace sudoku::internal {
namespace {

// The reader holds a record back in case the next lines belong to it, and a pause settles that they
// do not. A program that writes steadily goes on within this time, and one that waits for its
// answer hardly notices.
constexpr int kPatienceMilliseconds = 5;
// A writer that stops inside a line is almost always just slow, and has more to say.
constexpr int kMidLinePatienceMilliseconds = 500;

template <typename Item>
void append_range(const std::vector<Item>& from, std::size_t first, std::size_t end,
                  std::vector<Item>& to) {
  to.insert(to.end(), from.data() + first, from.data() + end);
}

}  // namespace

Batch read_text(std::string_view bytes, Keep keep, Assumed assumed) {
  return read_all(bytes, Take::puzzle, keep, assumed);
}

std::vector<std::uint64_t> faulty_numbers(const Batch& batch) {
  std::vector<std::uint64_t> numbers;
  for (const Diagnostic& diagnostic : batch.diagnostics) {
    if (is_faulty_record(diagnostic)) numbers.push_back(diagnostic.puzzle);
  }
  return numbers;
}

void move_records(Batch& from, std::size_t first, std::size_t end, Batch& to) {
  auto record =
      std::partition_point(from.full_records.begin(), from.full_records.end(),
                           [first](const FullRecord& each) { return each.index < first; });
  for (; record != from.full_records.end() && record->index < end; ++record) {
    to.full_records.push_back(
        {to.grids.size() + record->index - first, record->position, record->doubtful});
  }
  auto other =
      std::partition_point(from.variants.begin(), from.variants.end(),
                           [first](const VariantRecord& each) { return each.index < first; });
  for (; other != from.variants.end() && other->index < end; ++other) {
    to.variants.push_back(
        {to.grids.size() + other->index - first, std::move(other->position), other->names_size});
  }
  append_range(from.grids, first, end, to.grids);
  append_range(from.lines, first, end, to.lines);
  append_range(from.numbers, first, end, to.numbers);
  if (!from.sources.empty()) append_range(from.sources, first, end, to.sources);
}

ByteSource bytes_in(std::string_view bytes) {
  return [bytes](std::span<char> next) mutable {
    const std::size_t size = bytes.copy(next.data(), next.size());
    bytes.remove_prefix(size);
    return size;
  };
}

PuzzleSource::PuzzleSource(ByteSource bytes, AtFault at_fault, PauseProbe has_paused, Keep keep,
                           Assumed assumed)
    : source_(std::move(bytes)),
      at_fault_(at_fault),
      has_paused_(std::move(has_paused)),
      reader_(std::make_unique<Reader>(Take::puzzle, keep, assumed)) {}

PuzzleSource::~PuzzleSource() = default;

void PuzzleSource::take(std::size_t wanted, Batch& batch) {
  batch.clear();
  for (;;) {
    deal(wanted - batch.grids.size(), batch);
    const std::size_t held = std::max(batch.grids.size(), batch.diagnostics.size());
    if (!drained() || ended_ || held >= wanted) return;
    if (held > 0 && has_paused(0)) return;
    refill();
  }
}

std::uint64_t PuzzleSource::bytes_dealt() const {
  const std::size_t waiting = pending_.grids.size() - next_grid_;
  return bytes_read_ - (waiting == 0 ? 0 : last_read_ * waiting / pending_.grids.size());
}

void PuzzleSource::refill() {
  pending_.clear();
  next_grid_ = next_diagnostic_ = 0;
  const bool is_mid_line = last_read_ > 0 && (*bytes_)[last_read_ - 1] != '\n';
  is_flushed_ = !is_flushed_ &&
                has_paused(is_mid_line ? kMidLinePatienceMilliseconds : kPatienceMilliseconds);
  if (is_flushed_) {
    last_read_ = 0;
    reader_->flush(pending_);
  } else {
    last_read_ = source_(*bytes_);
    bytes_read_ += last_read_;
    ended_ = last_read_ == 0;
    ended_ ? reader_->finish(pending_) : reader_->feed({bytes_->data(), last_read_}, pending_);
  }
  if (reader_->failed()) ended_ = true;
  if (at_fault_ == AtFault::stop) end_at_first_error();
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
  move_records(pending_, std::exchange(next_grid_, end), end, batch);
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
