#include <algorithm>
#include <bitset>
#include <utility>

#include "read/loose/readings.hpp"

namespace sudoku::internal::reading {
namespace {

using Kind = Token::Kind;
using Signs = std::bitset<128>;

constexpr std::size_t kGridRows = kSide;

/// How the row writes its blanks; a space stands for an empty field.
Signs signs_of(const Row& row) {
  Signs signs;
  const std::size_t outside = row.style == RowStyle::table && row.width() > kGridRows ? 1 : 0;
  for (std::size_t index = outside; index + outside < row.width(); ++index) {
    const Token& token = row.items()[index];
    if (token.is_cell() && token.digit == kBlank) signs.set(static_cast<std::size_t>(token.sign));
  }
  // Around nine cells that are written out, empty fields are a margin.
  if (row.count_cells() - row.count(Kind::empty) >= kGridRows) signs.reset(' ');
  return signs;
}

/// How the rows that could share a grid with this one write their blanks.
Signs signs_near(RowSpan rows, std::size_t index) {
  Signs signs;
  const std::size_t end = std::min(rows.size(), index + kGridRows + 1);
  for (std::size_t other = index - std::min(index, kGridRows); other < end; ++other) {
    const Row& row = rows[other];
    if (other != index && row.doubt != Doubt::border && !row.is_stranger) signs |= signs_of(row);
  }
  return signs;
}

/// Whether the nearest row on either side, other than column labels, is written the same way.
bool has_like_neighbour(RowSpan rows, std::size_t index) {
  const Row& row = rows[index];
  bool has_neighbour = false;
  for (const std::size_t step : {SIZE_MAX, std::size_t{1}}) {
    std::size_t at = index + step;
    if (at < rows.size() && rows[at].doubt == Doubt::labels) at += step;
    if (at >= rows.size()) continue;
    const Row& other = rows[at];
    if (row.style == other.style && row.is_keyed == other.is_keyed &&
        row.width() == other.width() && row.breaks >> 1U == other.breaks >> 1U &&
        row.items()[0].is_text() == other.items()[0].is_text()) {
      return true;
    }
    has_neighbour = true;
  }
  return !has_neighbour;
}

bool is_id(RowSpan rows, std::size_t index) {
  const auto is_one_word = [&](std::size_t at) {
    return at < rows.size() && rows[at].is_one_word();
  };
  // Beside compact rows, one of nearly their length is a damaged one of them.
  const bool fits_in =
      (is_one_word(index - 1) || is_one_word(index + 1)) && rows[index].width() <= kGridRows + 2;
  if (!has_like_neighbour(rows, index)) return !fits_in;
  // First or last, its zeros give it away among rows that write their blanks otherwise.
  if ((index > 0 && index + 1 < rows.size()) || !signs_of(rows[index]).test('0')) return false;
  if (rows.size() == 1 || signs_of(rows[index == 0 ? 1 : index - 1]).test('0')) return false;
  const Signs others = signs_near(rows, index);
  return others.any() && !others.test('0');
}

bool is_stranger(RowSpan rows, std::size_t index) {
  const Row& row = rows[index];
  if (row.doubt == Doubt::none || row.doubt == Doubt::border) return false;
  if (row.doubt == Doubt::id) return is_id(rows, index);
  const bool has_empty_corner = row.width() > kGridRows && row.items()[0].is_empty() &&
                                index + 1 < rows.size() && !rows[index + 1].items()[0].is_empty();
  return row.doubt >= Doubt::slight || (row.doubt == Doubt::labels && has_empty_corner) ||
         !has_like_neighbour(rows, index);
}

/// Strangers are rows after all where rows of one width make a small Sudoku, or whole grids.
void keep_even_rows(Rows& rows) {
  for (std::size_t start = 0, end = 0; start < rows.size(); start = std::max(end, start + 1)) {
    const std::size_t side = rows[start].width();
    const auto belongs = [&](const Row& row) {
      const bool is_row =
          side == kGridRows
              ? (row.doubt != Doubt::labels || (end - start) % kGridRows != 0) && !row.is_keyed
              : row.count_cells() == side;
      return is_row && row.width() == side && row.style == rows[start].style &&
             row.doubt != Doubt::figures && (row.doubt != Doubt::id || !row.is_stranger);
    };
    Digit highest = 0;
    for (end = start; end < rows.size() && belongs(rows[end]); ++end) {
      for (const Token& token : rows[end].items()) highest = std::max(highest, token.digit);
    }
    const bool is_small_sudoku = is_other_side(side) && end - start >= side && highest <= side;
    if (side < 4 || side > kGridRows || (!is_small_sudoku && (end - start) % kGridRows != 0))
      continue;
    for (std::size_t index = start; index < end; ++index) rows[index].is_stranger = false;
  }
}

/// A stranger that cuts a grid in two is its damaged row.
void keep_ninth_rows(Rows& rows) {
  for (std::size_t start = 0, index = 0; index < rows.size(); ++index) {
    if (!rows[index].is_stranger) continue;
    std::size_t end = index + 1;
    while (end < rows.size() && !rows[end].is_stranger) ++end;
    const bool cuts_grid = (index - start) % kGridRows != 0 && (end - index - 1) % kGridRows != 0;
    rows[index].is_stranger = !cuts_grid || (end - start) % kGridRows != 0;
    if (rows[index].is_stranger) start = index + 1;
  }
}

/// A line of dashes is a row only where dashes are blanks; and so for the other signs.
bool is_foreign_border(RowSpan rows, std::size_t index) {
  if (rows[index].doubt != Doubt::border) return false;
  const Signs others = signs_near(rows, index);
  // Nine rows that leave blanks empty are a grid, even if its only blanks are whole rows.
  const bool is_only_blanks =
      rows.size() == kGridRows && others.none() && rows[index].count(Kind::blank) == 0;
  return !has_like_neighbour(rows, index) ||
         (!is_only_blanks && (signs_of(rows[index]) & others).none());
}

}  // namespace

void mark_strangers(Rows& rows) {
  const auto is_sure = [](const Row& row) { return row.doubt == Doubt::none; };
  if (std::all_of(rows.begin(), rows.end(), is_sure)) return;
  for (std::size_t at = 0; at < rows.size(); ++at) rows[at].is_stranger = is_stranger(rows, at);
  std::vector<bool> borders(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at) borders[at] = is_foreign_border(rows, at);
  remove_as_gaps(rows, borders);
  if (std::none_of(rows.begin(), rows.end(), [](const Row& row) { return row.is_stranger; }))
    return;
  keep_even_rows(rows);
  keep_ninth_rows(rows);
}

void remove_as_gaps(Rows& rows, const std::vector<bool>& which) {
  std::size_t kept = 0;
  int gap = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    gap = std::min(gap + rows[index].gap + (which[index] ? 1 : 0), kWidestGap);
    if (which[index]) continue;
    if (kept != index) rows[kept] = std::move(rows[index]);
    rows[kept++].gap = std::exchange(gap, 0);
  }
  rows.resize(kept);
}

}  // namespace sudoku::internal::reading
