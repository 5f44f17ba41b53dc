#include "read/decoder.hpp"

#include "read/characters.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kBytesToDetect = 4;

}  // namespace

std::string_view Decoder::decode(std::string_view bytes) {
  if (encoding_ == Encoding::unknown) {
    if (!start_.empty() || bytes.size() < kBytesToDetect) bytes = start_.append(bytes);
    if (bytes.size() < kBytesToDetect) return {};
    bytes = detect(bytes);
  }
  if (encoding_ == Encoding::bytes) return bytes;
  convert(bytes);
  return converted_;
}

std::string_view Decoder::finish() {
  return encoding_ == Encoding::unknown ? start_ : std::string_view{};
}

std::string_view Decoder::detect(std::string_view start) {
  // Without a byte order mark, UTF-16 shows in the zero byte of each ASCII character.
  const bool little = start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0;
  const bool big = start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0;
  encoding_ = Encoding::bytes;
  if (little || start.starts_with("\xFF\xFE")) encoding_ = Encoding::utf16_little;
  if (big || start.starts_with("\xFE\xFF")) encoding_ = Encoding::utf16_big;
  if (encoding_ != Encoding::bytes && !little && !big) return start.substr(2);
  return start.starts_with("\xEF\xBB\xBF") ? start.substr(3) : start;
}

void Decoder::convert(std::string_view bytes) {
  converted_.clear();
  for (const char each : bytes) {
    const int byte = static_cast<unsigned char>(each);
    if (odd_byte_ < 0) {
      odd_byte_ = byte;
      continue;
    }
    append_unit(encoding_ == Encoding::utf16_big ? odd_byte_ * 256 + byte : byte * 256 + odd_byte_);
    odd_byte_ = -1;
  }
}

void Decoder::append_unit(char32_t unit) {
  const bool is_high = unit >= 0xD800 && unit < 0xDC00;
  const bool is_low = unit >= 0xDC00 && unit < 0xE000;
  if (high_surrogate_ != 0 && is_low) {
    append_utf8(0x10000 + (high_surrogate_ - 0xD800) * 0x400 + (unit - 0xDC00), converted_);
  } else {
    if (high_surrogate_ != 0 || is_low) append_utf8(kReplacement, converted_);
    if (!is_high && !is_low) append_utf8(unit, converted_);
  }
  high_surrogate_ = is_high ? unit : 0;
}

}  // namespace sudoku::internal::reading
