#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/lines/characters.hpp"
#include "read/lines/symbols.hpp"

namespace sudoku::internal::reading {

struct TextPlace {
  std::uint64_t line = 1;
  std::uint32_t column = 1;
};

/// One line as symbols (see symbols.hpp), with the way back to what the person wrote.
/// Every `part` below is a view into text().
class Line {
 public:
  /// `bytes` must outlive the use of this line.
  void assign(std::string_view bytes, TextPlace start);

  /// Makes a copy of a line last without the bytes.
  void keep() {
    if (!is_kept_) kept_bytes_ = bytes_;
    is_kept_ = true;
  }

  std::string_view bytes() const { return is_kept_ ? kept_bytes_ : bytes_; }
  std::string_view text() const { return origins_.empty() ? bytes() : symbols_; }
  /// For any classes but those of digits and dots.
  bool has(Classes classes) const { return (classes_ & classes) != 0; }
  /// The byte that shows that this is not text.
  std::optional<std::uint8_t> binary_byte() const { return binary_byte_; }
  /// Some bytes are not UTF-8.
  bool is_undecoded() const {
    return std::any_of(origins_.begin(), origins_.end(),
                       [](const Origin& each) { return each.code == kReplacement; });
  }

  /// And they repeat as cells and borders do in any encoding, and the words of a title do not.
  bool has_undecoded_cells() const;

  TextPlace place(std::string_view part) const {
    const std::size_t at = offset_in(text(), part);
    const std::uint64_t column =
        std::uint64_t{start_.column} + (origins_.empty() ? at : origins_[at].character);
    return {start_.line, static_cast<std::uint32_t>(std::min<std::uint64_t>(column, UINT32_MAX))};
  }
  /// Where the part begins in bytes().
  std::size_t byte_offset(std::string_view part) const {
    const std::size_t at = offset_in(text(), part);
    return origins_.empty() ? at : origins_[at].byte;
  }
  /// The start of the part as it was written, safe to print.
  std::string quote(std::string_view part) const;

 private:
  struct Origin {
    std::uint32_t character;
    std::uint32_t byte;
    char32_t code;
  };

  void translate(std::string_view bytes);

  std::string_view bytes_;
  bool is_kept_ = false;
  std::string kept_bytes_;
  TextPlace start_;
  Classes classes_ = 0;
  std::optional<std::uint8_t> binary_byte_;
  /// Empty for plain ASCII, which is its own symbols. Else one for each symbol, and one more.
  std::vector<Origin> origins_;
  std::string symbols_;
};

}  // namespace sudoku::internal::reading
