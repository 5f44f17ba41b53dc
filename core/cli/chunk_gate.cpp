#include "cli/chunk_gate.hpp"

#include <algorithm>

namespace sudoku::internal {

void ChunkGate::run(std::uint64_t chunk, const std::function<bool(const KeepDigging&)>& make) {
  try {
    report(chunk, make([&](Outlook outlook) { return lets_on(chunk, outlook); }));
  } catch (...) {
    report(chunk, false);  // or the others would wait for ever
    throw;
  }
}

bool ChunkGate::lets_on(std::uint64_t chunk, Outlook outlook) {
  if (outlook == Outlook::proven) report(chunk, true);
  std::unique_lock lock(mutex_);
  if (outlook == Outlook::doubtful && chunk > 0) {
    news_.wait(lock, [&] { return is_proven_ || first_failed_ < chunk; });
  }
  return chunk < first_failed_;
}

void ChunkGate::report(std::uint64_t chunk, bool succeeded) {
  const std::lock_guard lock(mutex_);
  is_proven_ = is_proven_ || succeeded;
  if (!succeeded) first_failed_ = std::min(first_failed_, chunk);
  news_.notify_all();
}

}  // namespace sudoku::internal
