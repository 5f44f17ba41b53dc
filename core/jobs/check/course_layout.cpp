#include "jobs/check/course_layout.hpp"

#include <algorithm>
#include <utility>

#include "board/grid.hpp"
#include "read/cell_vector.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

constexpr std::size_t kRowBytes = 2 * kSide - 1;
constexpr std::size_t kLongestKept = 64;

/// Whether the next 17 bytes are nine digits with single spaces.
bool is_row(const char* text) {
  reading::CellVector cells;
  std::array<Digit, kSide> unused{};
  cells.read_8_spaced(text, unused.data());
  return cells.all_valid() && text[kRowBytes - 1] >= '0' && text[kRowBytes - 1] <= '9';
}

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
    if (ends_with_cr) note(Code::mixed_newlines, line_);
    if (!ends_with_cr && !is_other_layout_) note(Code::no_final_newline, line_, start_.size() + 1);
  } else if (after_empty_line_ && !is_other_layout_) {
    note(Code::extra_empty_line, line_ - 1);
  }
  return std::move(departures_);
}

// Nearly every byte of a good file goes this way.
bool CourseLayout::skip_exact_grid(std::string_view& bytes) {
  const std::size_t stride = kRowBytes + newline_.size();
  const std::size_t size = kSide * stride + newline_.size();
  if (!after_empty_line_ || !start_.empty() || bytes.size() < size) return false;
  const auto is_newline = [this](const char* text) {
    return text[0] == newline_.front() && text[newline_.size() - 1] == '\n';
  };
  for (std::size_t at = 0; at < kSide * stride; at += stride) {
    if (!is_row(&bytes[at]) || !is_newline(&bytes[at + kRowBytes])) return false;
  }
  if (!is_newline(&bytes[kSide * stride])) return false;
  bytes.remove_prefix(size);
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
  if (newline.size() != newline_.size()) note(Code::mixed_newlines, line_);
  judge_line(std::string_view(start_).substr(0, start_.size() + 1 - newline.size()));
  start_.clear();
  last_byte_ = 0;
  ++line_;
}

void CourseLayout::judge_line(std::string_view text) {
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (line_ != 1 || !text.starts_with(mark)) continue;
    note(Code::byte_order_mark, line_);
    text.remove_prefix(mark.size());
  }
  const std::size_t size = text.size();
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
  if (!text.empty() && (text.size() != kRowBytes || !is_row(text.data()))) {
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
                         Severity::warning,
                         line,
                         static_cast<std::uint32_t>(column),
                         0,
                         {1},
                         {},
                         Subject::grid});
}

}  // namespace sudoku::internal
