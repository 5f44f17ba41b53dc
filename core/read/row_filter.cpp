#include "read/row_filter.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace sudoku::internal::reading {
namespace {

using Kind = Entry::Kind;
using Signs = std::bitset<128>;
using Marks = std::vector<bool>;

constexpr std::size_t kRows = kSide;

/// How the row writes its blanks; a space stands for an empty field.
Signs signs_of(const Row& row) {
  Signs signs;
  const std::size_t outside = row.style == RowStyle::table && row.width() > kRows ? 1 : 0;
  for (std::size_t index = outside; index + outside < row.width(); ++index) {
    const Entry& entry = row.items()[index];
    if (entry.is_cell() && entry.digit == kBlank) signs.set(static_cast<std::size_t>(entry.sign));
  }
  // Around nine cells that are written out, empty fields are a margin.
  if (row.count_cells() - row.count(Kind::empty) >= kRows) signs.reset(' ');
  return signs;
}

/// How the rows that could share a grid with this one write their blanks.
Signs signs_near(const Rows& rows, std::size_t index) {
  Signs signs;
  for (std::size_t other = index - std::min(index, kRows);
       other < std::min(rows.size(), index + kRows + 1); ++other) {
    if (other != index && !could_be_border(rows[other])) signs |= signs_of(rows[other]);
  }
  return signs;
}

bool look_alike(const Row& first, const Row& second) {
  return first.style == second.style && first.is_keyed == second.is_keyed &&
         first.width() == second.width() && first.breaks >> 1U == second.breaks >> 1U &&
         first.items().front().is_text() == second.items().front().is_text();
}

/// Whether the nearest row on either side, other than column labels, is written the same way.
bool has_like_neighbour(const Rows& rows, std::size_t index) {
  bool has_neighbour = false;
  for (const int step : {-1, 1}) {
    std::size_t other = index + static_cast<std::size_t>(step);
    if (other < rows.size() && counts_columns(rows[other])) other += static_cast<std::size_t>(step);
    if (other >= rows.size()) continue;
    if (look_alike(rows[index], rows[other])) return true;
    has_neighbour = true;
  }
  return !has_neighbour;
}

/// Too short to be even a damaged row: a count, a size, a move in a saved game.
bool is_slight(const Row& row) {
  if (row.is_figures) return true;
  if (row.width() >= kRows - 1) return false;
  if (row.style == RowStyle::compact || row.count_cells() < row.width()) return true;
  return row.width() < (row.count(Kind::given) == row.width() ? 5 : 3);
}

/// Column labels, or a title or some data that reads as a row unlike those around it.
bool is_title(const Rows& rows, std::size_t index) {
  const Row& row = rows[index];
  const bool has_empty_corner = row.width() > kRows && row.items().front().is_empty() &&
                                index + 1 < rows.size() &&
                                !rows[index + 1].items().front().is_empty();
  if (has_empty_corner && counts_columns(row)) return true;
  return (row.count(Kind::word) > 0 || row.is_keyed || counts_columns(row)) &&
         !has_like_neighbour(rows, index);
}

/// A long number reads as a compact row.
bool is_id(const Rows& rows, std::size_t index) {
  const auto is_one_word = [&](std::size_t at) {
    return at < rows.size() && rows[at].is_one_word();
  };
  if (!is_one_word(index) || rows.size() == 1) return false;
  // Beside compact rows, one of nearly their length is a damaged one of them.
  const bool fits_in =
      (is_one_word(index - 1) || is_one_word(index + 1)) && rows[index].width() <= kRows + 2;
  if (!has_like_neighbour(rows, index)) return !fits_in;
  // First or last, its zeros give it away among rows that write their blanks otherwise.
  if (index > 0 && index + 1 < rows.size()) return false;
  const auto has_zeros = [&](std::size_t at) { return signs_of(rows[at]).test('0'); };
  if (!has_zeros(index) || has_zeros(index == 0 ? 1 : index - 1)) return false;
  const Signs others = signs_near(rows, index);
  return others.any() && !others.test('0');
}

/// Short rows are slight one by one, but not when they make a 4x4 grid or nine of a width.
void keep_small_grids(const Rows& rows, Marks& titles) {
  for (std::size_t start = 0, end = 0; start < rows.size(); start = std::max(end, start + 1)) {
    const std::size_t side = rows[start].width();
    const auto belongs = [side](const Row& row) {
      return row.width() == side && row.count_cells() == side && !row.is_figures;
    };
    if (side < 4 || side >= kRows) continue;
    Digit highest = 0;
    for (end = start; end < rows.size() && belongs(rows[end]); ++end) {
      for (const Entry& entry : rows[end].items()) highest = std::max(highest, entry.digit);
    }
    const bool is_small_sudoku = is_other_side(side) && end - start >= side && highest <= side;
    if (!is_small_sudoku && end - start != kRows) continue;
    for (std::size_t index = start; index < end; ++index) titles[index] = false;
  }
}

/// A title amid eight rows, or beside them and of their width, is really the damaged ninth.
void keep_ninth_row(const Rows& rows, Marks& titles) {
  if (std::count(titles.begin(), titles.end(), false) != kSide - 1) return;
  const auto first = std::find(titles.begin(), titles.end(), false);
  const auto last = std::find(titles.rbegin(), titles.rend(), false).base();
  if (last - first == kSide) return std::fill(first, last, false);
  const auto top = static_cast<std::size_t>(first - titles.begin());
  for (const std::size_t index : {top - 1, top + kRows - 1}) {
    if (index >= rows.size() || rows[index].width() != rows[top].width()) continue;
    if (rows[index].count(Kind::word) == 0 || rows[index].style != rows[top].style) continue;
    titles[index] = false;
    return;
  }
}

void remove(Rows& rows, const Marks& marks, bool as_titles) {
  std::size_t kept = 0;
  std::int64_t gap = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    gap += rows[index].gap;
    if (marks[index]) {
      gap += as_titles ? kWall : 1;
      continue;
    }
    if (kept != index) rows[kept] = std::move(rows[index]);
    rows[kept++].gap = static_cast<int>(std::min<std::int64_t>(gap, kWall));
    gap = 0;
  }
  rows.resize(kept);
}

void remove_titles(Rows& rows) {
  Marks titles(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    titles[index] = is_slight(rows[index]) || is_title(rows, index) || is_id(rows, index);
  }
  keep_small_grids(rows, titles);
  keep_ninth_row(rows, titles);
  remove(rows, titles, true);
}

/// A line of dashes is a row only where dashes are blanks; and so for the other signs.
void remove_foreign_borders(Rows& rows) {
  // Nine rows that leave blanks empty are a grid, even if its only blanks are whole rows.
  const auto has_no_sign = [&](const Row& row) {
    return look_alike(row, rows[0]) && row.count(Kind::blank) == 0;
  };
  if (rows.size() == kRows && std::all_of(rows.begin(), rows.end(), has_no_sign) &&
      !std::all_of(rows.begin(), rows.end(), could_be_border)) {
    return;
  }
  Marks borders(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    borders[index] =
        could_be_border(rows[index]) && (!has_like_neighbour(rows, index) ||
                                         (signs_of(rows[index]) & signs_near(rows, index)).none());
  }
  remove(rows, borders, false);
}

/// The rows at each '-' of the repeated pattern, if all could be borders and whole grids remain.
std::optional<Marks> match(const Rows& rows, std::string_view pattern) {
  Marks borders(rows.size());
  std::size_t kept = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    borders[index] = pattern[index % pattern.size()] == '-';
    if (borders[index] && !could_be_border(rows[index])) return std::nullopt;
    kept += borders[index] ? 0 : 1;
  }
  if (kept == rows.size() || kept == 0 || kept % kRows != 0) return std::nullopt;
  return borders;
}

/// Where empty rows and borders look the same, only one regular reading may fit.
void remove_regular_borders(Rows& rows) {
  constexpr std::array<std::string_view, 7> kPatterns{"rrrrrrrrr-", "-rrrrrrrrr", "rrr-", "-rrr",
                                                      "r-",         "-r",         "-r-"};
  const bool has_markdown_heading = rows.size() > kRows && is_markdown_heading(rows);
  // One such line beside one grid is as likely its tenth row, except in a spreadsheet.
  const bool is_lone = rows.size() == kRows + 1 && !has_markdown_heading;
  if (is_lone && (rows[0].style != RowStyle::delimited || counts_columns(rows[0]))) return;
  std::vector<Marks> readings;
  for (const std::string_view pattern : kPatterns) {
    if (has_markdown_heading && pattern.front() != '-') continue;
    if (auto borders = match(rows, pattern)) readings.push_back(std::move(*borders));
  }
  if (readings.size() == 1) remove(rows, readings[0], false);
}

/// Any number of spare rows around the grids of a spreadsheet, if they leave only whole grids.
void remove_spare_rows(Rows& rows) {
  Marks spare(rows.size());
  std::size_t solid = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    spare[index] = rows[index].style == RowStyle::delimited && could_be_border(rows[index]);
    if (!spare[index] && (index > 0 || !counts_columns(rows[0]))) ++solid;
    if (spare[index] && solid % kRows != 0) return;
  }
  if (solid % kRows == 0) remove(rows, spare, false);
}

}  // namespace

bool could_be_border(const Row& row) {
  return row.count(Kind::given) == 0 &&
         std::all_of(row.items().begin(), row.items().end(), [](const Entry& entry) {
           return entry.is_empty() || entry.kind == Kind::word ||
                  (entry.kind == Kind::blank && is(entry.sign, kStroke));
         });
}

bool is_markdown_heading(RowSpan rows) {
  return rows[0].style == RowStyle::table && rows[1].gap > 0 && rows[2].gap == 0;
}

void filter_rows(Rows& rows) {
  remove_titles(rows);
  if (std::none_of(rows.begin(), rows.end(), could_be_border)) return;
  remove_foreign_borders(rows);
  remove_spare_rows(rows);
  remove_regular_borders(rows);
}

}  // namespace sudoku::internal::reading
