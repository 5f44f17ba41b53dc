#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// The recognisers see each character as one byte, its symbol: the ASCII character that it stands
// for, or one of the three below.
namespace sudoku::internal::reading {

inline constexpr char kForeign = '\x80';
/// The Chinese for "answer", "output" or "result", and for "problem".
inline constexpr char kAnswerSymbol = '\x81';
inline constexpr char kProblemSymbol = '\x82';

/// A set of the classes below.
using Classes = std::uint16_t;
inline constexpr Classes kGiven = 1U << 0U;
inline constexpr Classes kBlankSign = 1U << 1U;
inline constexpr Classes kLetter = 1U << 2U;
inline constexpr Classes kNonAscii = 1U << 3U;
inline constexpr Classes kSpace = 1U << 4U;
inline constexpr Classes kBar = 1U << 5U;
inline constexpr Classes kComma = 1U << 6U;
inline constexpr Classes kQuote = 1U << 7U;
inline constexpr Classes kOpener = 1U << 8U;
inline constexpr Classes kCloser = 1U << 9U;
/// What sets a value apart in a link or in markup.
inline constexpr Classes kMarkup = 1U << 10U;
inline constexpr Classes kNumeral = 1U << 11U;
inline constexpr Classes kPlus = 1U << 12U;
inline constexpr Classes kEquals = 1U << 13U;
/// The signs for a blank that people also draw lines with.
inline constexpr Classes kStroke = 1U << 14U;
/// A byte that is not its own symbol: not printable ASCII, nor a tab.
inline constexpr Classes kUnusualByte = 1U << 15U;

inline constexpr Classes kCellSymbol = kGiven | kBlankSign;
inline constexpr Classes kWriting = kLetter | kNonAscii;
inline constexpr Classes kSeparator = kSpace | kBar | kComma | kQuote | kOpener | kCloser | kMarkup;

inline constexpr auto kClassesOfSymbol = [] {
  std::array<Classes, 256> table{};
  const auto add = [&table](std::string_view symbols, Classes classes) {
    for (const char symbol : symbols) table[static_cast<unsigned char>(symbol)] |= classes;
  };
  add("123456789", kGiven | kNumeral);
  add("0", kNumeral);
  add("0._-*xX?$", kBlankSign);
  add("abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ", kLetter);
  add("\x80\x81\x82", kNonAscii);
  add(" \t", kSpace);
  add("|!:", kBar);
  add(",;", kComma);
  add("\"'`", kQuote);
  add("[{(", kOpener);
  add("]})", kCloser);
  add("=/\\&#<>", kMarkup);
  add("+", kPlus);
  add("-_*", kStroke);
  add("=", kEquals);
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    if ((byte < ' ' && byte != '\t') || byte > '~') table[byte] |= kUnusualByte;
  }
  return table;
}();

constexpr Classes classes_of(char symbol) {
  return kClassesOfSymbol[static_cast<unsigned char>(symbol)];
}
constexpr bool is(char symbol, Classes classes) { return (classes_of(symbol) & classes) != 0; }

constexpr std::size_t count(std::string_view text, Classes classes) {
  std::size_t found = 0;
  for (const char symbol : text) found += is(symbol, classes) ? 1 : 0;
  return found;
}

/// The first index from `at` whose symbol is not of those classes, or the size.
constexpr std::size_t skip(std::string_view text, std::size_t at, Classes classes) {
  while (at < text.size() && is(text[at], classes)) ++at;
  return at;
}

/// The first index from `at` whose symbol is of those classes, or the size.
constexpr std::size_t seek(std::string_view text, std::size_t at, Classes classes) {
  while (at < text.size() && !is(text[at], classes)) ++at;
  return at;
}

constexpr bool has(std::string_view text, Classes classes) {
  return seek(text, 0, classes) < text.size();
}
constexpr bool only(std::string_view text, Classes classes) {
  return skip(text, 0, classes) == text.size();
}

constexpr std::string_view trim(std::string_view text, Classes classes = kSpace) {
  text.remove_prefix(skip(text, 0, classes));
  while (!text.empty() && is(text.back(), classes)) text.remove_suffix(1);
  return text;
}

/// The next run of symbols between `separators`, from `at`, which moves past it. Empty at the end.
constexpr std::string_view next_word(std::string_view text, std::size_t& at, Classes separators) {
  const std::size_t start = skip(text, at, separators);
  at = seek(text, start, separators);
  return text.substr(start, at - start);
}

constexpr std::string_view tail(std::string_view text, std::size_t most) {
  return text.size() > most ? text.substr(text.size() - most) : text;
}

/// The text up to the next `delimiter`, or all of it. It is taken off `text` with the delimiter.
constexpr std::string_view take_field(std::string_view& text, char delimiter) {
  const std::string_view field = text.substr(0, text.find(delimiter));
  text.remove_prefix(field.size() + (field.size() < text.size() ? 1 : 0));
  return field;
}

/// The value of a word that is a whole number in that base, or -1.
inline int number_in(std::string_view word, int base = 10) {
  int value = -1;
  const char* const end = word.data() + word.size();
  return std::from_chars(word.data(), end, value, base).ptr == end && value >= 0 ? value : -1;
}

template <typename Words = std::initializer_list<std::string_view>>
bool is_among(std::string_view word, const Words& words) {
  return std::find(std::begin(words), std::end(words), word) != std::end(words);
}

/// Where a part of `text` begins in it.
constexpr std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

}  // namespace sudoku::internal::reading
