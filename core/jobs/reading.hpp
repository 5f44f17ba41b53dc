#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "read/batch.hpp"

namespace sudoku::internal {

/// Reads a text that is all in memory, and goes on after faulty records.
Batch read_text(std::string_view bytes, Keep keep = Keep::positions, Assumed assumed = {});

/// Writes an input's next bytes, cut anywhere, and returns how many; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The bytes must outlive the result.
ByteSource bytes_in(std::string_view bytes);

/// Text, or what was read from a picture.
using Input = std::variant<ByteSource, Batch>;

/// Replaces the batch with an input's next records, maybe none. Returns false with the last.
using BatchSource = std::function<bool(Batch&)>;

/// Small enough to stay in the processor's cache. Aligned, because some processors copy a file's
/// pages several times slower to an address just past a page's start, where `new` puts large
/// blocks.
struct alignas(64) ReadBuffer : std::array<char, std::size_t{64} << 10U> {};

/// Whether a pipe or a terminal has nothing to read, even after so many milliseconds.
using PauseProbe = std::function<bool(int milliseconds)>;

enum class AtFault : std::uint8_t { stop, go_on };

class Reader;

/// Reads a stream, and deals out its puzzles and diagnostics in batches of any size.
class PuzzleSource {
 public:
  PuzzleSource(ByteSource bytes, AtFault at_fault, PauseProbe has_paused = {},
               Keep keep = Keep::positions, Assumed assumed = {});
  PuzzleSource(const PuzzleSource&) = delete;
  PuzzleSource& operator=(const PuzzleSource&) = delete;
  ~PuzzleSource();

  /// Replaces the content of `batch` with up to `wanted` puzzles. It gives fewer rather than keep a
  /// whole record waiting while the input pauses.
  void take(std::size_t wanted, Batch& batch);
  bool exhausted() const { return ended_ && drained(); }
  /// About how much of the stream the batches so far stand for.
  std::uint64_t bytes_dealt() const;

 private:
  bool drained() const {
    return next_grid_ == pending_.grids.size() && next_diagnostic_ == pending_.diagnostics.size();
  }
  bool has_paused(int milliseconds) const { return has_paused_ && has_paused_(milliseconds); }
  void refill();
  void end_at_first_error();
  void deal(std::size_t most, Batch& batch);

  ByteSource source_;
  AtFault at_fault_;
  PauseProbe has_paused_;
  std::unique_ptr<ReadBuffer> bytes_ = std::make_unique<ReadBuffer>();
  std::uint64_t bytes_read_ = 0;
  std::size_t last_read_ = 0;
  bool is_flushed_ = true;
  bool ended_ = false;

  std::unique_ptr<Reader> reader_;
  Batch pending_;  // from the last read
  std::size_t next_grid_ = 0;
  std::size_t next_diagnostic_ = 0;
};

/// The puzzles from index `first` up to `end`, without the diagnostics. The variants among them
/// are left empty.
void move_records(Batch& from, std::size_t first, std::size_t end, Batch& to);

/// The numbers that the batch's unreadable records use up, ascending.
std::vector<std::uint64_t> faulty_numbers(const Batch& batch);

}  // namespace sudoku::internal
