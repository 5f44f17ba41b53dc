#include "read/lines/line_splitter.hpp"

#include <algorithm>

#include "read/limits.hpp"

namespace sudoku::internal::reading {
namespace {

/// The index of the first CR or LF, or the size. The window keeps a file that has only one of the
/// two from being searched to its end for each line.
std::size_t find_ending(std::string_view bytes) {
  constexpr std::size_t kWindow = 256;
  for (std::size_t at = 0; at < bytes.size(); at += kWindow) {
    const std::string_view window = bytes.substr(at, kWindow);
    const std::size_t lf = window.find('\n');
    const std::size_t ending = std::min(lf, window.substr(0, lf).find('\r'));
    if (ending != std::string_view::npos) return at + ending;
  }
  return bytes.size();
}

}  // namespace

bool LineSplitter::at_line_start(std::string_view& bytes) {
  if (handed_out_ != 0) held_.erase(0, handed_out_);
  handed_out_ = 0;
  if (after_cr_ && !bytes.empty()) {
    if (bytes.front() == '\n') bytes.remove_prefix(1);
    after_cr_ = false;
  }
  return held_.empty();
}

std::optional<RawLine> LineSplitter::next(std::string_view& bytes) {
  const bool starts_here = at_line_start(bytes);
  const std::string_view allowed = bytes.substr(0, kMaxRecordBytes + 1 - held_.size());
  std::string_view line = allowed.substr(0, find_ending(allowed));
  bytes.remove_prefix(line.size());
  if (line.size() == allowed.size()) {
    held_ += line;
    if (held_.size() > kMaxRecordBytes) return cut_long_line();
    return std::nullopt;
  }
  after_cr_ = bytes.front() == '\r';
  bytes.remove_prefix(1);
  if (!starts_here) {
    line = held_.append(line);
    handed_out_ = held_.size();
  }
  return RawLine{line};
}

std::optional<RawLine> LineSplitter::finish() {
  std::string_view nothing;
  if (at_line_start(nothing)) return std::nullopt;
  return RawLine{held_};
}

// Minified JSON and XML put any number of records on one line.
RawLine LineSplitter::cut_long_line() {
  const std::string_view line = held_;
  for (const std::string_view boundary : {"},", "],", "/>", "\","}) {
    const std::size_t at = line.rfind(boundary);
    if (at == std::string_view::npos || at < kMaxRecordBytes / 2) continue;
    handed_out_ = at + boundary.size();
    return {line.substr(0, handed_out_), RawLine::End::between_records};
  }
  return {line, RawLine::End::inside_record};
}

}  // namespace sudoku::internal::reading
