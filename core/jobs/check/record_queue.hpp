#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "read/reader.hpp"

namespace sudoku::internal {

/// One input's records, faulty ones too, to be taken one by one in step with another input's.
class RecordQueue {
 public:
  struct Record {
    /// Null when the reader refused it. It lasts until the next feed() or end().
    const Grid* grid = nullptr;
    std::uint64_t line = 0;
  };

  explicit RecordQueue(Take take) : reader_(take) {}

  /// Only while is_waiting().
  void feed(std::string_view bytes);
  void end();

  bool has_record() const;
  bool is_waiting() const { return !ended_ && !has_record(); }
  bool failed() const { return reader_.failed(); }

  /// The next record, after handing over what the reader said up to it.
  Record take(std::vector<Diagnostic>& diagnostics);
  /// What the reader said after the last record.
  void take_rest(std::vector<Diagnostic>& diagnostics);
  std::uint64_t taken() const { return taken_; }

 private:
  void forget_taken();

  Reader reader_;
  Batch batch_;
  std::size_t next_grid_ = 0;
  std::size_t next_diagnostic_ = 0;
  std::uint64_t taken_ = 0;
  bool ended_ = false;
};

}  // namespace sudoku::internal
