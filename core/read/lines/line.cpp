#include "read/lines/line.hpp"

#include "read/cell_vector.hpp"

namespace sudoku::internal::reading {
namespace {

Classes classes_in(std::string_view text) {
  Classes classes = 0;
  for (std::size_t at = 0; at < text.size();) {
    at = skip_plain_cells(text, at);
    const std::size_t end = std::min(at + CellVector::kBytes, text.size());
    for (; at < end; ++at) classes |= classes_of(text[at]);
  }
  return classes;
}

/// A zero byte, or more control characters than damaged text has.
std::optional<std::uint8_t> find_binary_byte(std::string_view bytes) {
  constexpr int kMostControls = 15;
  int controls = 0;
  for (const char each : bytes) {
    const auto byte = static_cast<std::uint8_t>(each);
    const bool is_control = byte < '\t' || (byte > '\r' && byte < 0x1A);
    if (byte == 0 || (is_control && ++controls > kMostControls)) return byte;
  }
  return std::nullopt;
}

/// The size of the terminal colour code that `bytes` begins with, or 0.
std::size_t colour_code_size(std::string_view bytes) {
  if (!bytes.starts_with("\x1B[")) return 0;
  const std::size_t end = skip(bytes, 2, kNumeral | kComma);
  return end < bytes.size() && bytes[end] == 'm' ? end + 1 : 0;
}

}  // namespace

void Line::assign(std::string_view bytes, TextPlace start) {
  start_ = start;
  bytes_ = bytes;
  origins_.clear();
  binary_byte_.reset();
  classes_ = classes_in(bytes);
  if (has(kUnusualByte)) translate(bytes);
}

void Line::translate(std::string_view bytes) {
  binary_byte_ = find_binary_byte(bytes);
  symbols_.clear();
  std::uint32_t characters = 0;
  while (!bytes.empty()) {
    if (const std::size_t size = colour_code_size(bytes); size != 0) {
      characters += static_cast<std::uint32_t>(size);
      bytes.remove_prefix(size);
      continue;
    }
    const auto byte = static_cast<std::uint32_t>(bytes_.size() - bytes.size());
    const char32_t code = take_utf8(bytes);
    append_symbols(code, origins_.empty() ? 0 : origins_.back().code, symbols_);
    while (origins_.size() < symbols_.size()) origins_.push_back({characters, byte, code});
    ++characters;
  }
  origins_.push_back({characters, static_cast<std::uint32_t>(bytes_.size()), 0});
  classes_ = classes_in(symbols_);
}

bool Line::has_undecoded_cells() const {
  if (!is_undecoded() || has(kLetter)) return false;
  std::array<std::size_t, 128> counts{};
  std::size_t total = 0;
  for (const char each : bytes()) {
    const auto byte = static_cast<unsigned char>(each);
    if (byte >= counts.size()) ++counts[byte - counts.size()], ++total;
  }
  const std::size_t most = *std::max_element(counts.begin(), counts.end());
  return 3 * most >= total && total + count(text(), kCellSymbol) >= kSide;
}

std::string Line::quote(std::string_view part) const {
  constexpr std::size_t kLongest = 16;
  const std::size_t start = offset_in(text(), part);
  std::string quoted;
  for (std::size_t at = start; at < start + std::min(part.size(), kLongest); ++at) {
    if (origins_.empty()) {
      quoted += text()[at];
    } else if (at == start || origins_[at].character != origins_[at - 1].character) {
      append_utf8(origins_[at].code, quoted);
    }
  }
  return printable(quoted) + (part.size() > kLongest ? "..." : "");
}

}  // namespace sudoku::internal::reading
