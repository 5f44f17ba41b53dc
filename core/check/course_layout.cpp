#include "check/course_layout.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "board/grid.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

constexpr std::size_t kRowBytes = 2 * kSide - 1;
constexpr std::size_t kLongestKept = 64;

/// What each byte of a grid and the empty line after it may be: from `lowest`, up to `spread` more.
struct Stencil {
  static constexpr std::size_t kMostBytes = kSide * (kRowBytes + 2) + 2;

  std::array<std::uint8_t, kMostBytes> lowest{};
  std::array<std::uint8_t, kMostBytes> spread{};
  std::size_t size = 0;

  constexpr explicit Stencil(std::string_view newline) {
    for (int row = 0; row < kSide; ++row) {
      add("0 0 0 0 0 0 0 0 0");
      add(newline);
    }
    add(newline);
  }

  constexpr void add(std::string_view bytes) {
    for (const char byte : bytes) {
      spread[size] = byte == '0' ? kSide : 0;
      lowest[size++] = static_cast<std::uint8_t>(byte);
    }
  }

  /// With no branch, so that it compiles to vector code.
  bool fits(std::string_view bytes) const {
    std::uint8_t misfits = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      misfits |= static_cast<std::uint8_t>(bytes[at] - lowest[at]) > spread[at] ? 1 : 0;
    }
    return misfits == 0;
  }
};

constexpr Stencil kWithLf("\n");
constexpr Stencil kWithCrlf("\r\n");

}  // namespace

void CourseLayout::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    if (skip_exact_grid(bytes)) continue;
    const std::size_t end = bytes.find('\n');
    keep(bytes.substr(0, end));
    if (end == std::string_view::npos) return;
    end_line();
    bytes.remove_prefix(end + 1);
  }
}

std::vector<Diagnostic> CourseLayout::finish() {
  if (!start_.empty()) {
    const bool ends_with_cr = last_byte_ == '\r';
    judge_line(std::string_view(start_).substr(0, start_.size() - (ends_with_cr ? 1 : 0)));
    // A file of one unended line has none of the ending demanded.
    if (ends_with_cr || (demands_newline_ && line_ == 1)) note_other_newline();
    if (!ends_with_cr && !is_other_layout_) note(Code::no_final_newline, line_, start_.size() + 1);
  } else if (after_empty_line_ && !is_other_layout_) {
    note(Code::extra_empty_line, line_ - 1);
  }
  return std::move(departures_);
}

// Nearly every byte of a good file goes this way.
bool CourseLayout::skip_exact_grid(std::string_view& bytes) {
  const Stencil& grid = newline_.size() == 1 ? kWithLf : kWithCrlf;
  if (!after_empty_line_ || !start_.empty() || bytes.size() < grid.size) return false;
  if (!grid.fits(bytes.substr(0, grid.size))) return false;
  bytes.remove_prefix(grid.size);
  line_ += kSide + 1;
  return true;
}

void CourseLayout::keep(std::string_view bytes) {
  if (bytes.empty()) return;
  start_ += bytes.substr(0, kLongestKept - start_.size());
  last_byte_ = bytes.back();
}

void CourseLayout::end_line() {
  const std::string_view newline = last_byte_ == '\r' ? "\r\n" : "\n";
  if (newline_.empty()) newline_ = newline;
  if (newline.size() != newline_.size()) note_other_newline();
  judge_line(std::string_view(start_).substr(0, start_.size() + 1 - newline.size()));
  start_.clear();
  last_byte_ = 0;
  ++line_;
}

void CourseLayout::note_other_newline() {
  const Code missing = newline_.size() == 1 ? Code::not_lf : Code::not_crlf;
  note(demands_newline_ ? missing : Code::mixed_newlines, line_);
}

void CourseLayout::judge_line(std::string_view text) {
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (line_ != 1 || !text.starts_with(mark)) continue;
    note(Code::byte_order_mark, line_);
    text.remove_prefix(mark.size());
  }
  const std::size_t size = text.size();
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
  if (!text.empty() && (text.size() != kRowBytes || !kWithLf.fits(text))) {
    note(Code::other_layout, line_);
    is_other_layout_ = true;
  } else if (text.size() < size) {
    note(Code::trailing_space, line_, text.size() + 1);
  }
  const bool is_due = rows_ == kSide;
  // Eight rows are an error, which the reader gives; the empty line after them is not to blame.
  if (text.empty() != is_due && rows_ != kSide - 1 && !is_other_layout_) {
    note(is_due ? Code::missing_empty_line : Code::extra_empty_line, line_);
  }
  after_empty_line_ = text.empty();
  rows_ = text.empty() ? 0 : rows_ % kSide + 1;
}

void CourseLayout::note(DiagnosticCode code, std::uint64_t line, std::size_t column) {
  const auto known = std::find_if(departures_.begin(), departures_.end(),
                                  [code](const Diagnostic& each) { return each.code == code; });
  if (known != departures_.end()) {
    ++known->values[0];
    return;
  }
  departures_.push_back({code,
                         severity_of(code),
                         line,
                         static_cast<std::uint32_t>(column),
                         0,
                         {1},
                         {},
                         Subject::grid});
}

}  // namespace sudoku::internal
