#include "read/lines/stream.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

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

std::string_view Decoder::decode(std::string_view bytes) {
  constexpr std::size_t kBytesToDetect = 3;
  if (encoding_ == Encoding::unknown) {
    if (!start_.empty() || bytes.size() < kBytesToDetect) bytes = start_.append(bytes);
    if (bytes.size() < kBytesToDetect) return {};
    bytes = detect(bytes);
  }
  if (encoding_ <= Encoding::utf8) return bytes;
  unfinished_ += bytes;
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  std::u16string units(unfinished_.size() / 2, 0);
  bool is_half_a_pair = false;
  for (std::size_t at = 0; at < units.size(); ++at) {
    units[at] = static_cast<char16_t>(static_cast<unsigned char>(unfinished_[2 * at + high]) << 8U |
                                      static_cast<unsigned char>(unfinished_[2 * at + 1 - high]));
    is_half_a_pair = !is_half_a_pair && (units[at] & 0xFC00U) == 0xD800;
  }
  if (is_half_a_pair) units.pop_back();
  unfinished_.erase(0, 2 * units.size());
  converted_.clear();
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(converted_));
  return converted_;
}

std::string_view Decoder::finish() {
  return encoding_ == Encoding::unknown ? start_ : std::string_view{};
}

std::string_view Decoder::detect(std::string_view start) {
  encoding_ = start.starts_with("\xFF\xFE")   ? Encoding::utf16_little
              : start.starts_with("\xFE\xFF") ? Encoding::utf16_big
              : start.starts_with("\uFEFF")   ? Encoding::utf8
                                              : Encoding::unmarked;
  return start.substr(encoding_ == Encoding::utf8 ? 3 : had_mark() ? 2 : 0);
}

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
