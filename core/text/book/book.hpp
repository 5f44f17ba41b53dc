#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/rating.hpp"
#include "text/book/paper.hpp"
#include "text/language.hpp"
#include "variant/board/level.hpp"
#include "variant/board/rules.hpp"

// Puzzles laid out for paper, as one HTML file that needs no other. See docs/books.md.
namespace sudoku::internal::book {

struct Puzzle {
  std::uint64_t number = 0;
  variant::Position position;
  /// Empty unless it has exactly one. So are the level and the rating.
  variant::Digits solution{};
  std::optional<variant::Level> level{};
  /// Only classic puzzles have one.
  std::optional<Rating> rating{};
};

/// It decides which parts there are, unless the design says.
enum class Style : std::uint8_t { worksheet, book };
inline constexpr std::array<std::string_view, 2> kStyleNames{"worksheet", "book"};
/// With more puzzles, the usual style is that of a book.
inline constexpr std::size_t kMostOnWorksheets = 24;

enum class Part : std::uint8_t {
  title_page,
  rules,
  sections,
  names,
  levels,
  ratings,
  key,
  answer_pages,
  page_numbers,
  command,
};
inline constexpr auto kPartNames =
    std::to_array<std::string_view>({"title-page", "rules", "sections", "names", "levels",
                                     "ratings", "key", "answer-pages", "page-numbers", "command"});

/// What the user chose. The rest follows from the paper and the puzzles.
struct Design {
  std::string title;
  Language language = Language::english;
  Paper paper{};
  std::optional<Length> margin{};
  /// More margin at the spine, which is on the left of odd pages.
  std::optional<Length> gutter{};
  /// 0 for as many as leave room to write.
  int per_page = 0;
  bool is_large_print = false;
  bool puts_easiest_first = false;
  std::optional<Style> style{};
  /// By Part.
  std::array<std::optional<bool>, kPartNames.size()> shows{};
  /// The puzzles bring their numbers, as from a file. Else they are numbered as they are printed.
  bool keeps_numbers = false;
  /// The levels took turns as they were made, and are to be put together.
  bool groups_levels = false;
  /// They are games in play, or puzzles still being typed, so nothing is said of their solutions.
  bool shows_games = false;
  /// What makes this book again: the program's name, then each flag with its value.
  std::vector<std::string> command{};
};

/// Whether the margins leave room for a board, whatever the puzzles.
bool leaves_room(const Design& design);

struct Book {
  /// Of the file. Its style is one line, and so is each page.
  std::vector<std::string> lines;
  Style style = Style::worksheet;
  /// By Part.
  std::array<bool, kPartNames.size()> shows{};
  /// Among the puzzles, without the key.
  Length smallest_cell = 0;
};

/// There is at least one puzzle, and the design leaves room.
Book lay_out(std::vector<Puzzle> puzzles, const Design& design);

}  // namespace sudoku::internal::book
