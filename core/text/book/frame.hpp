#pragma once

#include <string>
#include <vector>

#include "text/book/book.hpp"
#include "text/book/sheet.hpp"

namespace sudoku::internal::book {

/// What all pages of a book have in common: its parts, margins and type, its heads and its feet.
/// Pages count from 1.
class Frame {
 public:
  /// `pages` is about how many there will be, as a thick book needs a wider gutter.
  Frame(const Design& design, Style style, std::array<bool, kPartNames.size()> shows, int pages);

  const Design& design() const { return design_; }
  Style style() const { return style_; }
  bool has(Part part) const { return shows_[static_cast<std::size_t>(part)]; }
  std::string say(const Phrase& phrase, std::initializer_list<std::string_view> values = {}) const {
    return internal::say(phrase, design_.language, values);
  }
  std::string title() const;

  /// So many percent of the captions' type size.
  Length em(int percent = 100) const { return em_ * percent / 100; }
  /// Of what must be read, in large print too.
  Length small_size() const { return em(design_.is_large_print ? 100 : 85); }

  Box inside_margins(int page) const;
  /// Between the head and the foot.
  Box body(int page, bool has_names = false) const;

  /// The head and the foot. `opens` a section, which then is in the document's outline.
  void furnish(Sheet& sheet, int page, int pages, const std::string& section, bool opens,
               bool has_names = false) const;
  /// At the bottom of the room.
  void add_command(Sheet& sheet, Box room, Align align) const;
  Length command_height(Length width) const;

 private:
  /// Whether the lines for a name and a date fit beside the title, and need no row of their own.
  bool has_names_beside() const;
  Length head_height(bool has_names) const;
  Length foot_height() const;
  /// A book prints its command once, behind its title page.
  bool has_command_in_foot() const { return has(Part::command) && !has(Part::title_page); }
  Type command_type() const;
  void add_names(Sheet& sheet, Box row) const;

  const Design& design_;
  Style style_;
  std::array<bool, kPartNames.size()> shows_;
  Length margin_;
  Length gutter_;
  Length em_;
};

}  // namespace sudoku::internal::book
