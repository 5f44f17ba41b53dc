#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/book/paper.hpp"
#include "text/write/drawing.hpp"

// One page, as SVG. Places are attributes, and no text moves anything else, so a page is the same
// in any browser with any font, and needs nothing that the page's security policy forbids.
namespace sudoku::internal::book {

struct Box {
  Length x = 0;
  Length y = 0;
  Length width = 0;
  Length height = 0;

  Length right() const { return x + width; }
  Length bottom() const { return y + height; }
};

enum class Align : std::uint8_t { start, middle, end };

struct Type {
  Length size = 0;
  Align align = Align::start;
  bool is_bold = false;
  /// 1 or 2 puts it into the document's outline.
  int heading = 0;
};

// Estimates that hold for the widest usual font.
Length width_of(std::string_view text, Type type);
Length height_of(std::string_view text, Type type, Length width);

std::string escaped(std::string_view text);

/// The rules that the markup of sheets relies on, in one line.
std::string style_for(Paper paper);

class Sheet {
 public:
  /// One line that stands on the bottom of the box, and is made smaller if it is too wide.
  void label(Box box, std::string_view text, Type type, int linked_page = 0);
  /// Wrapped from the top of the box, and made smaller if it is too long.
  void prose(Box box, std::string_view text, Type type);
  /// The same for a command, which stands on the bottom, and breaks only between its items.
  void command(Box box, const std::vector<std::string>& items, Type type);
  /// Along the bottom of the box.
  void rule(Box box, Length thickness);
  /// The box is square. `role` is the board's class.
  void board(Box box, const variant::Position& position, Pen pen, std::string_view role);

  std::string markup(Paper paper, int number) const;

 private:
  void block(Box box, std::string_view text, std::string_view markup, Type type,
             std::string_view classes);

  std::string elements_;
};

}  // namespace sudoku::internal::book
