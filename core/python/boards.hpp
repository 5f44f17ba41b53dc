#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/learning/learning.hpp"

namespace sudoku::internal::python {

/// Puzzles or grids of any rules, on their way into a job or out of one. It knows nothing of
/// Python.
class Boards {
 public:
  Boards() = default;
  /// Classic ones, in memory that must outlive this.
  explicit Boards(std::span<const Grid> borrowed) : borrowed_(borrowed) {}
  explicit Boards(Batch batch) : held_(std::move(batch)) {}

  std::size_t size() const { return grids().size(); }
  bool has_variants() const { return !held_.variants.empty(); }
  std::span<const FullRecord> full_records() const { return held_.full_records; }
  std::span<const Digit> cells(std::size_t k) const;
  /// Empty if its cells say all.
  std::string rules(std::size_t k) const;
  std::string line(std::size_t k, bool with_rules) const;
  /// Writes the 81 characters of a classic board. False for any other.
  bool write_classic(std::size_t k, char* characters) const;
  /// The cells of all, one board after another, with no copy if they are classic.
  std::span<Digit> joined_cells();

  /// Replaces the batch with those from `first` up to `end`, numbered by their indices.
  void deal(std::size_t first, std::size_t end, Batch& batch) const;
  /// The only board, so many times.
  Boards repeated(std::size_t count) const;
  /// These as games, whose entries are the digits that `filled` has in their blanks.
  Boards played(const Boards& filled) const;

  void reserve(std::size_t count);
  /// Keeps the memory.
  void clear() { held_.clear(); }
  /// Adds nothing unless the text is just the 81 cells of a classic board.
  bool add_if_classic(std::string_view line);
  void add(variant::Position position);
  /// The batch's only puzzle, with its entries and marks.
  void add_only(const Batch& batch);
  void add_all(const RecordWriter& written);

 private:
  std::span<const Grid> grids() const { return borrowed_.empty() ? held_.grids : borrowed_; }

  std::span<const Grid> borrowed_;
  /// Without its lines and numbers.
  Batch held_;
  std::vector<Digit> joined_;
};

/// Takes "0123456789.". False for any other text.
bool read_classic(std::string_view line, Grid& grid);

}  // namespace sudoku::internal::python
