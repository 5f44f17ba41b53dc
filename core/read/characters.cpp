#include "read/characters.hpp"

#include <array>

#include "read/symbols.hpp"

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

char symbol_of(char32_t code) {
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
  constexpr std::array<std::array<char16_t, 2>, 15> kOthers{{{0xA1A1, u'\u3000'},
                                                             {0xA1A2, u'、'},
                                                             {0xA1A3, u'。'},
                                                             {0xA1A4, u'·'},
                                                             {0xA1AA, u'—'},
                                                             {0xA1AD, u'…'},
                                                             {0xA1B0, u'“'},
                                                             {0xA1B1, u'”'},
                                                             {0xA1BE, u'【'},
                                                             {0xA1BF, u'】'},
                                                             {0xA1C1, u'×'},
                                                             {0xA1F5, u'□'},
                                                             {0xB4F0, u'答'},
                                                             {0xBDE2, u'解'},
                                                             {0xCCE2, u'题'}}};
  for (const auto& [gbk, unicode] : kOthers) {
    if (gbk == code) return unicode;
  }
  return kReplacement;
}

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

}  // namespace

Character first_utf8(std::string_view bytes) {
  const unsigned lead = byte_at(bytes, 0);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return {};
  const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t at = 1; at < size; ++at) {
    if ((byte_at(bytes, at) & 0xC0U) != 0x80) return {};
    code = code << 6U | (byte_at(bytes, at) & 0x3FU);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
  return {code, size};
}

Character first_gbk(std::string_view bytes) {
  const unsigned lead = byte_at(bytes, 0);
  const unsigned trail = byte_at(bytes, 1);
  // Western code pages have their no-break space where GBK has only rare characters.
  if (lead < 0x80 || lead == kNoBreakSpace) return {lead, 1};
  if (trail < 0x40) return {kReplacement, 1};
  return {from_gbk(lead << 8U | trail), 2};
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t size = first_utf8(bytes).size;
    if (size == 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

void append_utf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> trailing | code >> (6 * trailing));
  while (trailing-- > 0) text += static_cast<char>(0x80U | (code >> (6 * trailing) & 0x3FU));
}

void append_symbols(char32_t code, std::string& symbols) {
  if ((code >= ' ' && code <= '~') || code == '\t') {
    symbols += static_cast<char>(code);
  } else if (code == U'…') {
    symbols += "...";
  } else if (!holds(kInvisible, code)) {
    symbols += symbol_of(code);
  }
}

}  // namespace sudoku::internal::reading
