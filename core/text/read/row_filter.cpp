#include "text/read/row_filter.hpp"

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

/// A long number reads as a compact row, and a title with a number in it as a labelled one.
bool is_id(const Rows& rows, std::size_t index) {
  const Row& row = rows[index];
  const bool is_number = row.is_one_word();
  if (!is_number && row.count(Kind::word) == 0) return false;
  if (!has_like_neighbour(rows, index)) {
    // Beside compact rows, a number of another length is more likely a damaged one of them.
    const auto is_compact = [&](std::size_t other) {
      return other < rows.size() && rows[other].is_one_word();
    };
    return !is_number || row.width() > kRows + 2 ||
           !(is_compact(index - 1) || is_compact(index + 1));
  }
  if (!is_number || (index > 0 && index + 1 < rows.size())) return false;
  if (rows.size() == 1 || !signs_of(row).test('0') ||
      signs_of(rows[index == 0 ? 1 : index - 1]).test('0'))
    return false;
  const Signs others = signs_near(rows, index);
  return others.any() && !others.test('0');
}

/// The rows of a 4x4 or 6x6 grid are slight one by one, but not together.
void keep_small_grids(const Rows& rows, Marks& titles) {
  for (std::size_t start = 0, end = 0; start < rows.size(); start = std::max(end, start + 1)) {
    const std::size_t side = rows[start].width();
    const auto fits = [side](const Entry& entry) { return entry.is_cell() && entry.digit <= side; };
    for (end = start; end < rows.size() && rows[end].width() == side && is_other_side(side);
         ++end) {
      if (!std::all_of(rows[end].items().begin(), rows[end].items().end(), fits)) break;
    }
    for (std::size_t index = start; index < end && end - start >= side; ++index)
      titles[index] = false;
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
    titles[index] =
        is_slight(rows[index]) || is_id(rows, index) ||
        ((rows[index].is_keyed || counts_columns(rows[index])) && !has_like_neighbour(rows, index));
  }
  keep_small_grids(rows, titles);
  // Amid eight rows, it is the damaged ninth.
  const auto first = std::find(titles.begin(), titles.end(), false);
  const auto last = std::find(titles.rbegin(), titles.rend(), false).base();
  if (last - first == kSide && std::count(first, last, true) == 1) std::fill(first, last, false);
  remove(rows, titles, true);
}

/// A line of dashes is a row only where dashes are blanks; and so for the other signs.
void remove_foreign_borders(Rows& rows) {
  // But the only blanks of a grid may be whole rows of them, when all nine are left empty.
  const auto has_no_sign = [&](const Row& row) {
    return look_alike(row, rows[0]) && row.count(Kind::blank) == 0;
  };
  if (rows.size() == kRows && std::all_of(rows.begin(), rows.end(), has_no_sign)) return;
  Marks borders(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    borders[index] =
        could_be_border(rows[index]) && (!has_like_neighbour(rows, index) ||
                                         (signs_of(rows[index]) & signs_near(rows, index)).none());
  }
  remove(rows, borders, false);
}

/// The rows at each '-' of the repeated pattern, if they could all be borders and leave whole
/// grids.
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
  if (rows.size() == kRows + 1 && rows[0].style != RowStyle::delimited && !has_markdown_heading)
    return;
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
    if (!spare[index]) ++solid;
    if (spare[index] && solid % kRows != 0) return;
  }
  if (solid % kRows == 0) remove(rows, spare, false);
}

}  // namespace

bool could_be_border(const Row& row) {
  return row.count(Kind::given) == 0 &&
         std::all_of(row.items().begin(), row.items().end(), [](const Entry& entry) {
           return entry.is_empty() || entry.kind == Kind::word ||
                  (entry.kind == Kind::blank &&
                   (entry.sign == '-' || entry.sign == '_' || entry.sign == '*'));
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
