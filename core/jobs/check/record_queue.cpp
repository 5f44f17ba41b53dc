#include "jobs/check/record_queue.hpp"

#include <utility>

namespace sudoku::internal {

void RecordQueue::feed(std::string_view bytes) {
  forget_taken();
  reader_.feed(bytes, batch_);
  ended_ = reader_.failed();
}

void RecordQueue::end() {
  forget_taken();
  reader_.finish(batch_);
  ended_ = true;
}

bool RecordQueue::has_record() const {
  if (next_grid_ < batch_.grids.size()) return true;
  for (std::size_t index = batch_.diagnostics.size(); index > next_diagnostic_; --index) {
    if (const std::uint64_t number = batch_.diagnostics[index - 1].puzzle; number != 0) {
      return number > taken_;
    }
  }
  return false;
}

RecordQueue::Record RecordQueue::take(std::vector<Diagnostic>& diagnostics) {
  ++taken_;
  for (; next_diagnostic_ < batch_.diagnostics.size(); ++next_diagnostic_) {
    Diagnostic& next = batch_.diagnostics[next_diagnostic_];
    // These come after their record, so whether they are here yet depends on the chunks.
    const bool follows = next.puzzle == 0 ||
                         (next.puzzle == taken_ && next.code == DiagnosticCode::solution_skipped);
    if (follows || next.puzzle > taken_) break;
    diagnostics.push_back(std::move(next));
  }
  if (next_grid_ == batch_.grids.size() || batch_.numbers[next_grid_] != taken_) return {};
  const std::size_t index = next_grid_++;
  return {&batch_.grids[index], batch_.lines[index]};
}

void RecordQueue::take_rest(std::vector<Diagnostic>& diagnostics) {
  for (; next_diagnostic_ < batch_.diagnostics.size(); ++next_diagnostic_) {
    diagnostics.push_back(std::move(batch_.diagnostics[next_diagnostic_]));
  }
}

void RecordQueue::forget_taken() {
  std::vector<Diagnostic> rest;
  take_rest(rest);
  batch_.clear();
  batch_.diagnostics = std::move(rest);
  next_grid_ = 0;
  next_diagnostic_ = 0;
}

}  // namespace sudoku::internal
