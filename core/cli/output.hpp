#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cli/system/file.hpp"
#include "cli/system/replacement.hpp"

namespace sudoku::internal {

/// Where a command writes. A regular file changes only at commit(), and then all at once; devices
/// and pipes get the bytes as they come.
class Output {
 public:
  explicit Output(const std::string& name);

  /// The size that the whole output will have, where that is known.
  void expect(std::uint64_t size) { expected_ = size; }
  void write(std::string_view bytes);
  /// For sentences, which a program that captures standard output may expect in another encoding.
  void write_message(std::string_view text);
  void commit();
  /// These two are as in Replacement. A stream has no old file.
  std::string commit_keeping_old();
  void commit_with(Output& partner);

  bool is_stream() const { return stream_.has_value(); }
  bool is_terminal() const { return stream_ && stream_->is_terminal(); }
  /// The existing regular file that this output changes or replaces.
  std::optional<FileId> victim() const;
  /// Whether two outputs would end up in one place.
  bool collides_with(const Output& other) const;

 private:
  File& file() { return stream_ ? *stream_ : replacement_->file(); }
  void trim();
  void reserve_through(std::uint64_t end);

  std::string name_;
  std::optional<File> stream_;
  std::optional<Replacement> replacement_;  // when there is no stream
  std::uint64_t expected_ = 0;
  std::uint64_t written_ = 0;
  std::uint64_t reserved_ = 0;
};

}  // namespace sudoku::internal
