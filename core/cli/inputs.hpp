#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/system/file.hpp"
#include "jobs/job.hpp"
#include "jobs/reading.hpp"

namespace sudoku::internal {

/// Throws UsageError.
File open_input(const std::string& name, Language language);

/// The file must outlive the result.
ByteSource bytes_of(File& file);

/// Whether a puzzle stands where a file's name was expected.
bool is_typed_puzzle(const std::string& name);
/// What messages call an input.
std::string shown_name_of(const std::string& name);

/// Where a piece stands in its input.
struct Share {
  bool is_last = false;
  /// Of the input, up to the end of the piece, where that is known.
  std::optional<double> fraction{};
};

/// The puzzles of a text, a picture or a typed argument, a batch at a time.
class PuzzleFile {
 public:
  PuzzleFile(std::string name, const Request& request, Keep keep);

  std::optional<FileId> id() const { return file_ ? file_->id() : std::nullopt; }
  Share take(std::size_t most, Piece& piece);

 private:
  std::string name_;
  std::optional<File> file_;
  std::uint64_t size_;
  bool keeps_places_;
  Input input_;
  std::optional<PuzzleSource> source_;  // unless it is a picture
};

}  // namespace sudoku::internal
