#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "jobs/files/file_job.hpp"
#include "solve/listing.hpp"

namespace sudoku::internal {

class RecordWriter;

/// Writes every solution of each puzzle. Unlike a FileJob's, the text of one batch has no bound, so
/// it comes in parts of a few megabytes. Each thread needs its own.
class ListJob {
 public:
  /// Reads limit, format and newline.
  static Checked<ListJob> plan(const Form& form);

  /// Writes the first part. The batch must stay as it is until the job is done.
  void start(const Batch& batch, bool opens_file, BatchOutput& output,
             InstructionSet set = best_instruction_set());
  bool is_done() const { return next_ == batch_->grids.size(); }
  /// Replaces the text with the next part, and adds to the rest of the output.
  void go_on(BatchOutput& output);

  /// Of this batch so far.
  std::uint64_t solutions_written() const { return written_; }
  std::uint64_t lists_cut() const { return lists_cut_; }

 private:
  bool has_comments() const {
    return style_.format == Format::grid || style_.format == Format::line;
  }
  void open_list(RecordWriter& out, BatchOutput& output);
  void write(std::span<const Grid> solutions, bool is_cut, RecordWriter& out);
  void close_list(bool is_cut, RecordWriter& out, BatchOutput& output);

  std::uint64_t limit_ = std::numeric_limits<std::uint64_t>::max();
  OutputStyle style_;
  InstructionSet set_ = InstructionSet::plain;

  const Batch* batch_ = nullptr;
  ShortLists short_lists_;
  std::size_t next_ = 0;  // the puzzle whose list is not yet closed
  std::optional<SolutionList> long_list_;
  std::uint64_t listed_ = 0;  // of that puzzle's solutions
  std::uint64_t written_ = 0;
  std::uint64_t lists_cut_ = 0;
  bool opens_file_ = true;
};

}  // namespace sudoku::internal
