#include "read/lines/characters.hpp"

#include <utf8/unchecked.h>

#include <array>
#include <iterator>

#include "read/lines/symbols.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr char32_t kFullWidthOffset = 0xFEE0;
constexpr char32_t kFirstBoxDrawing = 0x2500;

struct Lookalikes {
  char symbol;
  std::u16string_view characters;
};

constexpr std::array<Lookalikes, 17> kLookalikes{{
    {' ', u"\v\f\u0085\u00A0\u2028\u2029\u202F\u205F\u3000"},
    {'0', u"〇"},
    {'.', u"·•∙⋅。・□■▢◻☐⬜○"},
    {'-', u"‐‑‒–—―−"},
    {'x', u"×"},
    {'*', u"∗"},
    {',', u"、"},
    {'"', u"“”„"},
    {'\'', u"‘’"},
    {'[', u"【「"},
    {']', u"】」"},
    {'|', u"│┃┆┇┊┋╎╏║¦‖∣丨"},
    {'=', u"─━┄┅┈┉╌╍═¯‾"},
    {'>', u"»"},
    {'<', u"«"},
    {kAnswerSymbol, u"答解"},
    {kProblemSymbol, u"题題"},
}};

constexpr std::u16string_view kInvisible = u"\x1A\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";

bool holds(std::u16string_view characters, char32_t code) {
  return code <= 0xFFFF &&
         characters.find(static_cast<char16_t>(code)) != std::u16string_view::npos;
}

char symbol_of(char32_t code, char32_t previous) {
  for (const std::u16string_view word : {u"输出", u"輸出", u"结果", u"結果", u"终盘", u"終盤"}) {
    if (word[0] == previous && word[1] == code) return kAnswerSymbol;
  }
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - kFullWidthOffset);
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  for (const Lookalikes& each : kLookalikes) {
    if (holds(each.characters, code)) return each.symbol;
  }
  return code >= kFirstBoxDrawing && code < kFirstBoxDrawing + 0x80 ? '+' : kForeign;
}

/// Controls, and the characters that reorder or break the text around them.
bool needs_escape(char32_t code) {
  return code < ' ' || (code > '~' && code < 0xA0) || code == 0x61C ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

void append_hex(std::string_view opening, unsigned value, unsigned bits, std::string& text) {
  text += opening;
  for (; bits > 0; bits -= 4) text += "0123456789ABCDEF"[value >> (bits - 4) & 0xFU];
}

}  // namespace

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

void append_utf8(char32_t code, std::string& text) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

char32_t take_utf8(std::string_view& bytes) {
  const std::string_view longest = bytes.substr(0, 4);
  const bool is_valid = utf8::find_invalid(longest.begin(), longest.end()) != longest.begin();
  const char* end = bytes.data();
  const char32_t code = is_valid ? utf8::unchecked::next(end) : kReplacement;
  bytes.remove_prefix(is_valid ? static_cast<std::size_t>(end - bytes.data()) : 1);
  return code;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    std::string_view bytes = text;
    const char32_t code = take_utf8(text);
    bytes.remove_suffix(text.size());
    if (!needs_escape(code) && (code != kReplacement || bytes.size() > 1)) {
      shown += bytes;
    } else if (code > 0xFF && code != kReplacement) {
      append_hex("\\u", code, 16, shown);
    } else {
      for (const char byte : bytes) append_hex("\\x", static_cast<unsigned char>(byte), 8, shown);
    }
  }
  return shown;
}

void append_symbols(char32_t code, char32_t previous, std::string& symbols) {
  if ((code >= ' ' && code <= '~') || code == '\t') {
    symbols += static_cast<char>(code);
  } else if (code == U'…') {
    symbols += "...";
  } else if (!holds(kInvisible, code)) {
    symbols += symbol_of(code, previous);
  }
}

}  // namespace sudoku::internal::reading
