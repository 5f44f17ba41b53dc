#pragma once

#include "read/loose/tokens.hpp"

namespace sudoku::internal::reading {

/// A line with more tokens is not a row, of any size of Sudoku.
inline constexpr std::size_t kWidestRow = 32;

/// How a row sets its cells apart.
enum class RowStyle : std::uint8_t {
  /// `53..7....` or `53. .7. ...`
  compact,
  /// `5 3 . | . 7 . | . . .`, and the items of an array
  spaced,
  /// `5,3,,,7,,,,`
  delimited,
  /// `| 5 | 3 |   |`; what is outside the outer bars makes a token on each side
  table,
};

/// What else a line could be that looks like a row. The readings of its block settle that.
enum class Doubt : std::uint8_t {
  none,
  /// Only strokes or empty fields: a border, or a spreadsheet's spare row.
  border,
  /// `1 2 3 4 5 6 7 8 9`
  labels,
  /// One word, as a long number is.
  id,
  /// It has words among its cells, or is the value of a key and so may be any data.
  title,
  /// Too few cells even for a damaged row: a count, a size, a move, or nine of something else.
  slight,
  /// A date, or several numbers.
  figures,
};

struct Row : Tokens {
  RowStyle style = RowStyle::spaced;
  Doubt doubt = Doubt::none;
  /// Bit i: a bar, or in a compact row any separator, comes before token i.
  std::uint64_t breaks = 0;
  std::size_t bars = 0;
  bool is_keyed = false;
  /// From words before the cells, as in `Answer: 5 3 4 ...`.
  Caption caption = Caption::none;
  /// The empty lines, borders and comments since the row before.
  int gap = 0;
  /// It is no row after all, and no grid reaches across it.
  bool is_stranger = false;
  /// What to say if it ends up in no record.
  std::optional<Diagnostic> if_unread;

  bool is_one_word() const { return style == RowStyle::compact && breaks == 1; }
  bool is_plain() const { return doubt == Doubt::none || (doubt == Doubt::id && width() == kSide); }
  TextPlace place() const { return items().front().place; }
};

using Rows = std::vector<Row>;
using RowSpan = std::span<const Row>;

/// An empty line or a border may lie inside a grid, and text may not.
enum class LineKind : std::uint8_t { gap, row, text };

/// The one place that decides whether `part` of a line can be a row. It fills the empty `row`.
LineKind classify(const Line& line, std::string_view part, Row& row);
/// For a row that has its tokens.
Doubt doubt_of(const Row& row);
/// Whether the text is nine ascending lists of digits, in which forums and HoDoKu show a step with
/// signs: `*236`, `#18`, `A2-3-6`.
bool is_row_of_marks(std::string_view text);
/// 20240131, 2024-1-31 or 31.01.2024.
bool is_date(std::string_view word);

// The ways to write a row, in the order that classify() tries them. Each leaves the row empty and
// returns false if `text` is not written its way.

/// A delimiter or a bar between every two cells, so that a blank may be left empty.
bool read_fields(const Line& line, std::string_view text, Row& row);
/// Bars between the boxes only, and blanks left empty, so that a digit's place tells its column.
bool read_boxes(const Line& line, std::string_view text, Row& row);
/// Every cell written out, one a word or several.
bool read_words(const Line& line, std::string_view text, Row& row);

/// The grid in nine rows, without their labels and margins, or its first fault.
Find find_of_rows(RowSpan rows);
/// Whether the rows are mostly lists of candidates.
bool are_candidates(RowSpan rows);

}  // namespace sudoku::internal::reading
