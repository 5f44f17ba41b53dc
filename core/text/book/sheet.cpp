#include "text/book/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/lines/characters.hpp"

namespace sudoku::internal::book {
namespace {

/// Each is a static TrueType font on its system. A variable one, such as system-ui may be, and a
/// bold that the browser makes up, both become Type 3 in a PDF, which printers refuse.
constexpr std::string_view kFonts =
    "Arial,'Liberation Sans','DejaVu Sans','Microsoft YaHei','Heiti SC','WenQuanYi Micro Hei',"
    "'WenQuanYi Zen Hei','Droid Sans Fallback',sans-serif";
constexpr int kLeadingPercent = 135;
constexpr int kHeadingLeadingPercent = 120;
constexpr std::array<std::string_view, 3> kAnchors{"start", "middle", "end"};

/// From here on are Chinese and its neighbours, where a line may break anywhere.
constexpr char32_t kFirstWide = 0x2E80;

int percent_of_em(char32_t code) {
  const auto is_in = [code](std::string_view letters) {
    return code < 0x80 && letters.find(static_cast<char>(code)) != std::string_view::npos;
  };
  if (code > 0xFFFF) return 125;
  if (code >= kFirstWide || is_in("MWmw@%")) return 100;
  if (is_in(" .,:;'!|iIjl")) return 32;
  if (is_in("frt-()")) return 41;
  return code >= 0x80 || (code >= 'A' && code <= 'Z') ? 74 : 63;
}

Length advance_of(int percent_of_size, Type type) {
  return (percent_of_size * (type.is_bold ? 112 : 100) / 100 * type.size + 99) / 100;
}

std::string in_css(Length length) {
  constexpr Length kHalfInch = 127;
  // In millimetres, six inches come to a hair more, which the browser would round up.
  if (length % kHalfInch == 0)
    return fmt::format("{}.{}in", length / kHalfInch / 2, length / kHalfInch % 2 * 5);
  return fmt::format("{}.{}mm", length / kMillimetre, length % kMillimetre);
}

}  // namespace

Length width_of(std::string_view text, Type type) {
  int percent = 0;
  while (!text.empty()) percent += percent_of_em(reading::take_utf8(text));
  return advance_of(percent, type);
}

Length height_of(std::string_view text, Type type, Length width) {
  int lines = 1;
  int line = 0;
  int word = 0;
  while (!text.empty()) {
    const char32_t code = reading::take_utf8(text);
    const int advance = percent_of_em(code);
    if (code != ' ' && advance_of(line + advance, type) > width) {
      ++lines;
      line = word = word == line ? 0 : word;
    }
    line += advance;
    word = code == ' ' || code >= kFirstWide ? 0 : word + advance;
  }
  return lines * type.size * (type.is_bold ? kHeadingLeadingPercent : kLeadingPercent) / 100 + 1;
}

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char byte : text) {
    if (byte == '&' || byte == '<' || byte == '>') {
      markup += byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : "&gt;";
    } else {
      markup += byte;
    }
  }
  return markup;
}

std::string style_for(Paper paper) {
  return fmt::format(
      "@page{{size:{} {};margin:0}}"
      ".sheet{{display:block;max-width:100%;height:auto;background:#fff;color:#000;"
      "font:16px {};letter-spacing:0;font-synthesis:none;font-variant-ligatures:none;"
      "text-rendering:geometricPrecision;forced-color-adjust:none}}"
      ".sheet+.sheet{{break-before:page}}"
      ".sheet :is(h1,h2,p){{margin:0;font:inherit;line-height:{}%;overflow-wrap:anywhere}}"
      ".sheet .bold{{font-weight:700;line-height:{}%}}"
      ".sheet h1{{text-wrap:balance}}"
      ".sheet .middle{{text-align:center}}.sheet .end{{text-align:right}}"
      ".sheet .command{{height:100%;align-content:end}}"
      ".sheet span{{display:inline-block;white-space:pre-wrap}}"
      ".book{{margin:0}}"
      "@media screen{{.book{{background:#777}}.book .sheet{{margin:16px auto}}}}",
      in_css(paper.width), in_css(paper.height), kFonts, kLeadingPercent, kHeadingLeadingPercent);
}

void Sheet::label(Box box, std::string_view text, Type type, int linked_page) {
  if (text.empty()) return;
  const auto align = static_cast<int>(type.align);
  const Length size =
      std::clamp(type.size * box.width / std::max(width_of(text, type), 1), 1, type.size);
  const std::string element =
      fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}>{}</text>)",
                  box.x + box.width * align / 2, box.bottom(), size, kAnchors[align],
                  type.is_bold ? R"( font-weight="bold")" : "", escaped(text));
  elements_ +=
      linked_page > 0 ? fmt::format(R"(<a href="#page-{}">{}</a>)", linked_page, element) : element;
}

void Sheet::prose(Box box, std::string_view text, Type type) {
  block(box, text, escaped(text), type, type.is_bold ? " bold" : "");
}

void Sheet::command(Box box, const std::vector<std::string>& items, Type type) {
  std::string text;
  std::string markup;
  for (const std::string& item : items) {
    text += item + ' ';
    markup += fmt::format("{}<span>{}</span>", markup.empty() ? "" : " ", escaped(item));
  }
  block(box, text, markup, type, " command");
}

void Sheet::block(Box box, std::string_view text, std::string_view markup, Type type,
                  std::string_view classes) {
  while (type.size > 1 && height_of(text, type, box.width) > box.height) --type.size;
  elements_ += fmt::format(
      R"(<foreignObject x="{0}" y="{1}" width="{2}" height="{3}" font-size="{4}" )"
      R"(overflow="visible"><{5} class="{6}{7}" dir="auto">{8}</{5}></foreignObject>)",
      box.x, box.y, box.width, box.height, type.size, std::array{"p", "h1", "h2"}[type.heading],
      kAnchors[static_cast<int>(type.align)], classes, markup);
}

void Sheet::rule(Box box, Length thickness) {
  elements_ += fmt::format(R"(<path d="M{} {}h{}" stroke="#000" stroke-width="{}"/>)", box.x,
                           box.bottom(), box.width, thickness);
}

void Sheet::board(Box box, const variant::Position& position, Pen pen, std::string_view role) {
  // In hundredths of a millimetre: what a press or a copier keeps, and can tell apart.
  constexpr int kThinnest = 16;
  constexpr int kThinnestThick = 50;
  const int side = position.rules.size * kDrawnCell;
  const auto on_board = [&](int hundredths) { return (hundredths * side / box.width + 5) / 10; };
  // Large cells have relatively finer lines.
  const int cell = box.width / position.rules.size;
  pen.thin_width = std::max(1, on_board(std::max(kThinnest, 8 + cell / 9)));
  pen.thick_width = std::max(2, on_board(std::max(kThinnestThick, 30 + cell / 2)));
  // The frame's outer edge lies on the box.
  const int edge = (pen.thick_width + 1) / 2;
  elements_ +=
      fmt::format(R"(<svg class="{0}" x="{1}" y="{2}" width="{3}" height="{3}" )"
                  R"(viewBox="-{4} -{4} {5} {5}" overflow="visible" text-anchor="middle">)",
                  role, box.x, box.y, box.width, edge, side + 2 * edge);
  for (const std::string& element : draw_board(position, pen)) elements_ += element;
  elements_ += "</svg>";
}

std::string Sheet::markup(Paper paper, int number) const {
  return fmt::format(
      R"(<svg class="sheet" id="page-{}" width="{}" height="{}" viewBox="0 0 {} {}">{}</svg>)",
      number, in_css(paper.width), in_css(paper.height), paper.width, paper.height, elements_);
}

}  // namespace sudoku::internal::book
