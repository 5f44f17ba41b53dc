#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>

#include "jobs/job.hpp"

namespace sudoku::internal {

/// Keeps the threads of -n from each spending a whole budget on a request that cannot be met.
/// Until some puzzle is made, only the first chunk goes on when its outlook is doubtful; and once a
/// chunk has failed, the later ones stop. Any thread may call it.
class ChunkGate {
 public:
  /// `make` returns whether it made the whole chunk.
  void run(std::uint64_t chunk, const std::function<bool(const KeepDigging&)>& make);

 private:
  bool lets_on(std::uint64_t chunk, Outlook outlook);
  void report(std::uint64_t chunk, bool succeeded);

  std::mutex mutex_;
  std::condition_variable news_;
  bool is_proven_ = false;
  std::uint64_t first_failed_ = UINT64_MAX;
};

}  // namespace sudoku::internal
