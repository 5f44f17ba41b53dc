#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "read/batch.hpp"

namespace sudoku::internal {

/// Which grid to take from a record that holds both a puzzle and its solution.
enum class Take : std::uint8_t { puzzle, solution };

/// Finds the puzzles in a stream of bytes, in any layout and encoding of docs/formats.md.
///
/// A faulty record gives one error (see is_faulty_record); the caller decides whether to go on.
/// Where the stream is cut into chunks changes nothing but the call in which a result appears.
class Reader {
 public:
  explicit Reader(Take take = Take::puzzle, Keep keep = Keep::positions, Assumed assumed = {});
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  /// Appends to `batch`. The bytes need not outlive the call.
  void feed(std::string_view bytes, Batch& batch);
  /// For when the input pauses: appends the whole records that were held in case more lines changed
  /// their reading, such as nine rows with no empty line after them yet. Feeding may go on.
  void flush(Batch& batch);
  /// Call once, at the end of the input.
  void finish(Batch& batch);

  /// A fatal diagnostic was given (see is_fatal). Further input is ignored.
  bool failed() const;

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

/// Reads a text that is all in memory.
Batch read_all(std::string_view bytes, Take take = Take::puzzle, Keep keep = Keep::positions,
               Assumed assumed = {});

}  // namespace sudoku::internal
