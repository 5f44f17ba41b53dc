#include "read/lines/decoder.hpp"

#include <utf8/unchecked.h>

#include <iterator>

namespace sudoku::internal::reading {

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

}  // namespace sudoku::internal::reading
