#include "text/book/frame.hpp"

#include <algorithm>

#include "text/book/words.hpp"

namespace sudoku::internal::book {
namespace {

constexpr Length kHairline = 2;
constexpr Length kWidestUsualGutter = 12 * kMillimetre;
constexpr int kWorksheetTitlePercent = 165;
/// Of the width, for the lines for a name and a date beside a title.
constexpr int kNamesPercent = 52;
/// Of the width, for the page's number beside the command.
constexpr int kFolioPercent = 12;

Length margin_of(const Design& design) {
  const Length shorter = std::min(design.paper.width, design.paper.height);
  return design.margin.value_or(std::min(shorter / 12, 15 * kMillimetre));
}

/// The binding of a thicker book swallows more.
Length usual_gutter(int pages) {
  return std::min(4 * kMillimetre + pages / 10, kWidestUsualGutter);
}

Length type_size_of(const Design& design) {
  constexpr Length kNinePoints = 32;
  constexpr Length kSixteenPoints = 57;
  const Length shorter = std::min(design.paper.width, design.paper.height);
  const Length wanted =
      std::max(design.is_large_print ? kSixteenPoints : kNinePoints, shorter / 60);
  // However little the margins leave, most of it is for the boards.
  return std::min(wanted, (shorter - 2 * margin_of(design)) / 18);
}

}  // namespace

bool leaves_room(const Design& design) {
  constexpr Length kLeastRoom = 60 * kMillimetre;
  const Length margins = 2 * margin_of(design);
  return design.paper.height - margins >= kLeastRoom &&
         design.paper.width - margins - design.gutter.value_or(kWidestUsualGutter) >= kLeastRoom;
}

Frame::Frame(const Design& design, Style style, std::array<bool, kPartNames.size()> shows,
             int pages)
    : design_(design),
      style_(style),
      shows_(shows),
      margin_(margin_of(design)),
      gutter_(design.gutter.value_or(style == Style::book ? usual_gutter(pages) : 0)),
      em_(type_size_of(design)) {}

std::string Frame::title() const {
  return design_.title.empty() ? say(kUsualTitle) : design_.title;
}

Box Frame::inside_margins(int page) const {
  return {margin_ + (page % 2 == 1 ? gutter_ : 0), margin_,
          design_.paper.width - 2 * margin_ - gutter_, design_.paper.height - 2 * margin_};
}

Box Frame::body(int page, bool has_names) const {
  Box box = inside_margins(page);
  box.y += head_height(has_names);
  box.height -= head_height(has_names) + foot_height();
  return box;
}

bool Frame::has_names_beside() const {
  const Length width = inside_margins(1).width;
  return style_ == Style::worksheet && !has(Part::sections) && width >= em(4000) &&
         width_of(title(), {em(kWorksheetTitlePercent), Align::start, true}) <
             width * (100 - kNamesPercent) / 100;
}

Length Frame::head_height(bool has_names) const {
  return em(style_ == Style::book ? 220 : 270) + (has_names && !has_names_beside() ? em(280) : 0);
}

Length Frame::foot_height() const {
  const Length width = inside_margins(1).width * (100 - kFolioPercent) / 100;
  const Length height = std::max(has(Part::page_numbers) ? em(110) : 0,
                                 has_command_in_foot() ? command_height(width) : 0);
  return height > 0 ? height + em(30) : 0;
}

Type Frame::command_type() const {
  constexpr Length kSevenPoints = 25;
  return {std::min(em(), std::max(kSevenPoints, em(design_.is_large_print ? 55 : 70)))};
}

Length Frame::command_height(Length width) const {
  std::string text;
  for (std::string item : design_.command) {
    std::replace(item.begin(), item.end(), ' ', '.');  // as wide, and no place to break
    text += item + ' ';
  }
  return std::min(height_of(text, command_type(), width), inside_margins(1).height / 8);
}

void Frame::add_command(Sheet& sheet, Box room, Align align) const {
  const Length height = command_height(room.width);
  Type type = command_type();
  type.align = align;
  sheet.command({room.x, room.bottom() - height, room.width, height}, design_.command, type);
}

void Frame::add_names(Sheet& sheet, Box row) const {
  const Length name_width = row.width * 62 / 100;
  const auto add = [&](const Phrase& phrase, Length x, Length width) {
    sheet.label({x, row.y, width, row.height - em(30)}, say(phrase), {small_size()});
    sheet.rule({x, row.y, width, row.height}, kHairline);
  };
  add(kName, row.x, name_width - em(120));
  add(kDate, row.x + name_width, row.width - name_width);
}

void Frame::furnish(Sheet& sheet, int page, int pages, const std::string& section, bool opens,
                    bool has_names) const {
  const Box all = inside_margins(page);
  const bool is_left = style_ == Style::book && page % 2 == 0;
  const Align outside = is_left ? Align::start : Align::end;
  const Align inside = is_left ? Align::end : Align::start;
  const bool is_beside = has_names && has_names_beside();
  if (style_ == Style::book) {
    Type named{em(120), outside, true, opens ? 2 : 0};
    const Length needed = width_of(section, named) + em();
    const Length width = std::min(needed, all.width * 2 / 3);
    named.size = named.size * width / needed;
    const Length drop = em(120) - named.size;  // keeps a smaller heading on the same line
    const Length rest = all.width - width - em();
    sheet.prose({is_left ? all.x : all.right() - width, all.y + drop, width, em(150)}, section,
                named);
    // A title that would be too small to read here is left to the title page.
    if (!has(Part::title_page) || width_of(title(), {em(65)}) <= rest)
      sheet.label({is_left ? all.right() - rest : all.x, all.y, rest, em(113)}, title(),
                  {small_size(), inside});
    sheet.rule({all.x, all.y, all.width, em(170)}, kHairline);
  } else {
    const Length width = is_beside ? all.width * (100 - kNamesPercent) / 100 : all.width;
    sheet.prose({all.x, all.y, width, em(210)}, listed({title(), section}),
                {em(kWorksheetTitlePercent), Align::start, true, opens ? 2 : 0});
    if (is_beside) add_names(sheet, {all.x + width, all.y, all.width - width, em(185)});
  }
  if (has_names && !is_beside) add_names(sheet, {all.x, all.y, all.width, em(470)});

  const Length folio = all.width * kFolioPercent / 100;
  if (has(Part::page_numbers)) {
    const std::string total = style_ == Style::book ? "" : " / " + std::to_string(pages);
    sheet.label({is_left ? all.x : all.right() - folio, all.y, folio, all.height - em(25)},
                std::to_string(page) + total, {small_size(), outside});
  }
  if (has_command_in_foot())
    add_command(sheet, {all.x + (is_left ? folio : 0), all.y, all.width - folio, all.height},
                inside);
}

}  // namespace sudoku::internal::book
