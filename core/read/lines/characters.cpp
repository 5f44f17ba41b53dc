#include "read/lines/characters.hpp"

#include <utf8/unchecked.h>

#include <array>
#include <iterator>

#include "read/lines/symbols.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr char32_t kFullWidthOffset = 0xFEE0;
constexpr char32_t kNoBreakSpace = 0xA0;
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

char32_t from_gbk(unsigned code) {
  if (code >= 0xA3A1 && code <= 0xA3FE) return code - 0xA380 + kFullWidthOffset;
  if (code >= 0xA9A4 && code <= 0xA9EF) return code - 0xA9A4 + kFirstBoxDrawing;
  if (code >= 0xA854 && code <= 0xA877) return code - 0xA854 + U'═';
  constexpr std::u16string_view kKnown = u"\u3000、。·—…“”【】×□答解题输出结果终盘烫屯";
  constexpr std::array<unsigned, kKnown.size()> kCodes{
      0xA1A1, 0xA1A2, 0xA1A3, 0xA1A4, 0xA1AA, 0xA1AD, 0xA1B0, 0xA1B1,
      0xA1BE, 0xA1BF, 0xA1C1, 0xA1F5, 0xB4F0, 0xBDE2, 0xCCE2, 0xCAE4,
      0xB3F6, 0xBDE1, 0xB9FB, 0xD6D5, 0xC5CC, 0xCCCC, 0xCDCD};
  for (std::size_t index = 0; index < kCodes.size(); ++index) {
    if (kCodes[index] == code) return kKnown[index];
  }
  return kReplacement;
}

}  // namespace

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

void append_utf8(char32_t code, std::string& text) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

char32_t take_utf8(std::string_view& bytes) {
  const char* end = bytes.data();
  const char32_t code = utf8::unchecked::next(end);
  bytes.remove_prefix(static_cast<std::size_t>(end - bytes.data()));
  return code;
}

char32_t take_gbk(std::string_view& bytes) {
  const unsigned lead = static_cast<unsigned char>(bytes[0]);
  bytes.remove_prefix(1);
  // Western code pages have their no-break space where GBK has only rare characters.
  if (lead < 0x80 || lead == kNoBreakSpace) return lead;
  const unsigned trail = bytes.empty() ? 0 : static_cast<unsigned char>(bytes[0]);
  if (trail < 0x40) return kReplacement;
  bytes.remove_prefix(1);
  return from_gbk(lead << 8U | trail);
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
