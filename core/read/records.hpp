#pragma once

#include <cstdint>
#include <optional>

#include "read/find.hpp"
#include "read/reader.hpp"

namespace sudoku::internal::reading {

/// Decides which finds are puzzles and which only go with one (a solution, a later position,
/// pencil marks), numbers the puzzles and writes them to the batch.
class Records {
 public:
  explicit Records(Take take) : take_(take) {}

  void write_to(Batch& batch) { batch_ = &batch; }

  /// What the surrounding text says of the next finds.
  void expect(Role role, bool listed = false) {
    role_ = role;
    listed_ = listed;
  }
  Role expected_role() const { return role_; }

  /// A find is a record by itself, but between hold() and release() they make one together.
  void add(Find&& find);
  void hold() { holding_ = true; }
  void release();

  /// For a diagnostic that belongs to no record.
  void report(Diagnostic diagnostic);

  /// Nothing that came before bears on the next find.
  bool idle() const { return !holding_ && role_ != Role::solution; }
  std::uint64_t count() const { return count_; }
  /// A fast path wrote the batch's last grid, and those before it.
  void catch_up();

 private:
  void settle();
  void drop_by_role();
  void drop_companions();
  bool follows_previous(const Find& find) const;
  void write(Find& find);

  Take take_;
  Batch* batch_ = nullptr;
  Finds held_;
  bool holding_ = false;
  /// The record is too long to hold, and is being written in parts.
  bool overflowed_ = false;
  Role role_ = Role::unknown;
  bool listed_ = false;
  std::uint64_t count_ = 0;
  std::optional<Grid> previous_;
};

}  // namespace sudoku::internal::reading
