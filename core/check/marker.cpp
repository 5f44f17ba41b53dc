#include "check/marker.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "check/marker_block.hpp"

namespace sudoku::internal {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kEmptyCrlfLine = "\r\n\r\n";
constexpr std::string_view kEmptyLfLine = "\n\n";

struct Encoding {
  std::string_view mark;
  std::size_t width;
  bool is_big_endian;
};

/// The first that fits counts.
constexpr auto kEncodings = std::to_array<Encoding>({{"\xFF\xFE\0\0"sv, 4, false},
                                                     {"\0\0\xFE\xFF"sv, 4, true},
                                                     {"\xFF\xFE", 2, false},
                                                     {"\xFE\xFF", 2, true},
                                                     {"\xEF\xBB\xBF", 1, false},
                                                     {"", 1, false}});
constexpr std::size_t kLongestMark = 4;

}  // namespace

void MarkerReader::Narrower::append(std::string_view bytes, std::string& text) {
  if (width_ == 1) {
    text += bytes;
    return;
  }
  held_ += bytes;
  if (width_ == 0) {
    if (held_.size() < kLongestMark && !bytes.empty()) return;
    const Encoding& encoding =
        *std::find_if(kEncodings.begin(), kEncodings.end(),
                      [this](const Encoding& each) { return held_.starts_with(each.mark); });
    width_ = encoding.width;
    is_big_endian_ = encoding.is_big_endian;
    held_.erase(0, encoding.mark.size());
    if (width_ == 1) text += std::exchange(held_, {});
  }
  std::size_t at = 0;
  for (; at + width_ <= held_.size(); at += width_) {
    char32_t character = 0;
    for (std::size_t k = 0; k < width_; ++k) {
      const std::size_t byte = at + (is_big_endian_ ? k : width_ - 1 - k);
      character = character << 8U | static_cast<unsigned char>(held_[byte]);
    }
    text += character < 0x80 ? static_cast<char>(character) : parts_cells(character) ? ' ' : '?';
  }
  held_.erase(0, at);
}

void MarkerReader::PartCount::add(std::string_view text, bool is_last) {
  const auto enter_part = [this] { parts += std::exchange(is_in_part, true) ? 0 : 1; };
  for (std::size_t at = 0; at < text.size() && parts < 2; ++at) {
    if (text[at] != kEmptyCrlfLine[matched]) {
      enter_part();
      matched = text[at] == '\r' ? 1 : 0;
    } else if (++matched == kEmptyCrlfLine.size()) {
      matched = 0;
      is_in_part = false;
    }
  }
  if (is_last && matched > 0) enter_part();
}

void MarkerReader::feed(std::string_view bytes, std::vector<PlacedRecord>& records) {
  const bool is_last = bytes.empty();
  const std::size_t had = text_.size();
  narrower_.append(bytes, text_);
  crlf_parts_.add(std::string_view(text_).substr(had), is_last);
  const bool has_crlf_parts = crlf_parts_.parts > 1;
  if (divider_.empty()) {
    // Only a text that empty CRLF lines do not divide is divided at empty LF lines.
    if (!has_crlf_parts && !is_last && text_.size() <= kLongestBlock) return;
    divider_ = has_crlf_parts ? kEmptyCrlfLine : kEmptyLfLine;
  } else if (has_crlf_parts && divider_ == kEmptyLfLine) {
    // So all that has been read was one block, and the marker finds no grid in it.
    divider_ = kEmptyCrlfLine;
    records.push_back(
        unread_block({DiagnosticCode::mixed_newlines, Severity::error, line_, 1, ++blocks_}));
  }
  read_blocks(is_last, records);
}

void MarkerReader::read_blocks(bool is_last, std::vector<PlacedRecord>& records) {
  std::string_view rest = text_;
  while (!stop_ && !rest.empty()) {
    const std::size_t end = std::min(rest.find(divider_), rest.size());
    if (end == rest.size() && !is_last && end <= kLongestBlock) break;
    if (end > 0) read_block(rest.substr(0, end), records);
    if (stop_) break;
    const std::string_view passed = rest.substr(0, end + divider_.size());
    line_ += static_cast<std::uint64_t>(std::count(passed.begin(), passed.end(), '\n'));
    rest.remove_prefix(passed.size());
  }
  if (stop_) leave_unread(std::exchange(rest, {}));
  text_.erase(0, text_.size() - rest.size());
}

void MarkerReader::read_block(std::string_view block, std::vector<PlacedRecord>& records) {
  const MarkerBlock text(block, {blocks_ + 1, line_}, rows_);
  PlacedRecord record = text.read();
  if (record.fault && (block.size() > kLongestBlock || text.stops_marker(first_digit_))) {
    stop_ = MarkerStop{*record.fault, text.first_line()};
    return;
  }
  if (first_digit_ == kBlank && !record.fault) first_digit_ = record.grid[0];
  ++blocks_;
  records.push_back(std::move(record));
}

void MarkerReader::leave_unread(std::string_view text) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  stop_->digits += static_cast<std::uint64_t>(std::count_if(text.begin(), text.end(), is_digit));
  stop_->is_blank = stop_->is_blank && text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

}  // namespace sudoku::internal
