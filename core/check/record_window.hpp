#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "board/diagnostic.hpp"
#include "board/position.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal {

struct GridPlace {
  std::uint64_t number = 0;
  std::uint64_t line = 0;

  bool operator==(const GridPlace&) const = default;
};

/// An answer or a puzzle, in its place even if it could not be read.
struct PlacedRecord {
  Grid grid{};
  GridPlace place;
  /// Why it could not be read; then the grid means nothing.
  std::unique_ptr<Diagnostic> fault{};
  /// For a puzzle that was given as candidates alone.
  std::unique_ptr<PencilMarks> candidates{};
  /// For another size or other rules; then the grid means nothing.
  std::unique_ptr<variant::Position> other{};
};

/// An input's next records. It holds only those that were asked for and are not yet passed.
class RecordWindow {
 public:
  /// Appends more records, maybe none. Returns false at the end, and is then not called again.
  using Refill = std::function<bool(std::vector<PlacedRecord>&)>;

  explicit RecordWindow(Refill refill) : refill_(std::move(refill)) {}

  /// Null past the end. It lasts until a record further ahead is asked for.
  const PlacedRecord* peek(std::size_t ahead = 0) {
    return next_ + ahead < records_.size() || reach(ahead) ? &records_[next_ + ahead] : nullptr;
  }

  /// Only after peek() gave a record.
  void pass() {
    ++next_;
    ++passed_;
  }
  std::uint64_t passed() const { return passed_; }

 private:
  /// Apart, so that peek() is small enough to be inlined.
  bool reach(std::size_t ahead) {
    while (next_ + ahead >= records_.size()) {
      if (ended_) return false;
      records_.erase(records_.begin(), records_.begin() + static_cast<std::ptrdiff_t>(next_));
      next_ = 0;
      ended_ = !refill_(records_);
    }
    return true;
  }

  Refill refill_;
  std::vector<PlacedRecord> records_;
  std::size_t next_ = 0;
  std::uint64_t passed_ = 0;
  bool ended_ = false;
};

}  // namespace sudoku::internal
