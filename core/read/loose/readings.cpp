#include "read/loose/readings.hpp"

#include <algorithm>

namespace sudoku::internal::reading {
namespace {

using Kind = Token::Kind;
/// For each line of a block, whether it is set aside as labels or a border.
using Reading = std::vector<bool>;

constexpr std::size_t kRows = kSide;

bool is_border(const Row& row) { return row.doubt == Doubt::border; }
bool is_labels(const Row& row) { return row.doubt == Doubt::labels; }
bool is_full(const Row& row) { return row.count(Kind::given) == row.count_cells(); }

template <typename Test>
std::size_t count_rows(RowSpan rows, Test test) {
  return static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), test));
}

/// Whether the first of three or more rows is set off from the others as a table's heading is.
bool has_markdown_heading(RowSpan rows) {
  return rows[0].style == RowStyle::table && rows[1].gap > 0 && rows[2].gap == 0;
}

int clashes_with_first_row(const Grid& grid) {
  int clashes = 0;
  for (Cell cell = kSide; cell < kCells; ++cell) {
    for (Cell top = 0; top < kSide && grid[cell] != kBlank; ++top) {
      const bool are_peers = column_of(cell) == top || box_of(cell) == box_of(top);
      clashes += are_peers && grid[cell] == grid[top] ? 1 : 0;
    }
  }
  return clashes;
}

/// Whether each nine rows are a grid: all have the same gaps inside, or none a wider gap inside
/// than between them.
bool divides_into_grids(RowSpan rows) {
  // So many empty rows could be spare ones that add up to a grid, and put the rest out of step.
  const std::size_t empty_rows = count_rows(rows, is_border);
  if (rows.size() % kRows != 0 || (empty_rows >= kRows && empty_rows * 12 > rows.size())) {
    return false;
  }
  bool alike = true;
  int widest_inside = 1;
  int narrowest_between = kWidestGap;
  for (std::size_t index = 1; index < rows.size(); ++index) {
    if (index % kRows == 0) narrowest_between = std::min(narrowest_between, rows[index].gap);
    if (index % kRows == 0) continue;
    widest_inside = std::max(widest_inside, rows[index].gap);
    alike = alike && rows[index].gap == rows[index % kRows].gap;
  }
  return alike || narrowest_between >= widest_inside;
}

/// In a pattern that repeats, `r` is a row, `-` a border and `1` column labels.
std::optional<Reading> reading_by(std::string_view pattern, RowSpan rows) {
  Reading aside(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const char kind = pattern[index % pattern.size()];
    if (kind != 'r' && rows[index].doubt != (kind == '-' ? Doubt::border : Doubt::labels))
      return {};
    // Solved grids often begin with 1 to 9, and their tenth row is a fault.
    if (kind == '1' && index % pattern.size() == 0 &&
        (rows.size() % pattern.size() != 0 ||
         count_rows(rows.subspan(index + 1, kRows), is_full) == kRows)) {
      return {};
    }
    // A border between grids has the same gap on both sides; an empty first row has not.
    const bool is_between =
        kind == '-' && index % pattern.size() == kRows && index + 1 < rows.size();
    if (is_between && rows[index].gap != rows[index + 1].gap) return {};
    aside[index] = kind != 'r';
  }
  return aside;
}

/// Any number of a spreadsheet's spare rows around its grids, and perhaps labels over them all.
/// They may come after every so many rows as `step`.
std::optional<Reading> reading_without_spare_rows(RowSpan rows, std::size_t step) {
  Reading aside(rows.size());
  aside[0] = is_labels(rows[0]) && (rows.size() - count_rows(rows, is_border)) % kRows == 1;
  bool are_bands_apart = false;
  for (std::size_t index = aside[0] ? 1 : 0, kept = 0; index < rows.size(); ++index) {
    aside[index] = is_border(rows[index]) && rows[index].style == RowStyle::delimited;
    if (aside[index] && kept % step != 0) return {};
    if (aside[index]) continue;
    // After just one of a grid's two inner bands, it is as likely a row, and another is too many.
    if (kept % kRows == 3) are_bands_apart = aside[index - 1];
    if (kept % kRows == 6 && aside[index - 1] != are_bands_apart) return {};
    ++kept;
  }
  return std::count(aside.begin(), aside.end(), true) > (is_labels(rows[0]) ? 1 : 0)
             ? std::optional(aside)
             : std::nullopt;
}

/// The ways to set labels or borders aside so that whole grids are left.
std::vector<Rows> list_readings(RowSpan rows) {
  std::vector<Rows> readings;
  const auto add = [&](const std::optional<Reading>& aside) {
    if (!aside) return;
    Rows kept(rows.begin(), rows.end());
    remove_as_gaps(kept, *aside);
    if (!kept.empty() && divides_into_grids(kept)) readings.push_back(std::move(kept));
  };
  if (rows.size() <= kRows || count_rows(rows, is_border) + count_rows(rows, is_labels) == 0) {
    return readings;
  }
  for (const char* pattern : {"1rrrrrrrrr", "1rrrrrrrrr1"}) add(reading_by(pattern, rows));
  if (readings.empty()) add(reading_without_spare_rows(rows, kRows));
  // One border beside one grid is as likely its tenth row, except in a spreadsheet or a table.
  const bool is_lone = rows.size() == kRows + 1 && !has_markdown_heading(rows) &&
                       (rows[0].style != RowStyle::delimited || is_labels(rows[0]));
  if (!readings.empty() || is_lone) return readings;
  for (const char* pattern : {"rrrrrrrrr-", "-rrrrrrrrr", "rrr-", "-rrr", "r-", "-r", "-r-"}) {
    if (pattern[0] == '-' || !has_markdown_heading(rows)) add(reading_by(pattern, rows));
  }
  if (readings.empty()) add(reading_without_spare_rows(rows, 3));
  return readings;
}

/// Whether nine rows, read as `find`, are really eight and a heading or an id.
bool is_one_row_short(RowSpan rows, const Find& find) {
  const bool has_heading = has_markdown_heading(rows);
  // Set apart from the other eight, such a line is not one of them.
  const auto could_be_text = [](const Row& row) {
    return row.is_one_word() || row.style == RowStyle::table || is_labels(row) || is_border(row);
  };
  if (rows[1].gap > 0 && rows[2].gap == 0 && !has_heading && could_be_text(rows[0])) return true;
  if (rows.back().gap > 0 && rows[kRows - 2].gap == 0 && could_be_text(rows.back())) return true;
  if (rows.back().gap > 0 && rows[2].gap == 0 && is_labels(rows.back())) return true;
  if (find.is_faulty() || !find.has_blanks) return false;
  if (has_heading || !is_labels(rows[0])) {
    return has_heading && (is_border(rows[0]) || is_labels(rows[0]));
  }
  // One clash may be a slip in a puzzle whose first row really is 1 to 9.
  return clashes_with_first_row(find.position.givens) > 1 && count_rows(rows, is_full) <= 1;
}

/// The rows cut before each gap that is at least so wide.
std::vector<RowSpan> split(RowSpan rows, int gap) {
  std::vector<RowSpan> parts;
  for (std::size_t start = 0, end = 1; end <= rows.size(); ++end) {
    if (end < rows.size() && rows[end].gap < gap) continue;
    parts.push_back(rows.subspan(start, end - start));
    start = end;
  }
  return parts;
}

/// It never just counts to nine: rows that do not divide into grids at their gaps are refused.
struct Block {
  std::optional<RowStyle>& style;
  Finds& finds;
  /// The rows of the last record, if they were too few. More of them may follow a gap or a
  /// stranger.
  std::size_t loose_rows = 0;

  void read(RowSpan rows) {
    if (rows.empty()) return;
    if (const std::vector<Rows> readings = list_readings(rows); readings.size() == 1) {
      return add_grids(readings[0], rows);
    }
    // Nine rows or more with no gap among them need nothing from their neighbours.
    const Row* start = rows.data();
    for (const RowSpan part : split(rows, 1)) {
      if (part.size() < kRows || part.size() == rows.size()) continue;
      read({start, part.data()});
      read(part);
      start = part.data() + part.size();
    }
    if (start != rows.data()) return read({start, rows.data() + rows.size()});
    divides_into_grids(rows) ? add_grids(rows, {}) : read_parts(rows);
  }

  void read_parts(RowSpan rows) {
    const std::size_t side = rows[0].width() - (rows[0].style == RowStyle::table ? 2 : 0);
    const auto is_as_wide = [&](const Row& row) { return row.width() == rows[0].width(); };
    if (is_other_side(side) && rows.size() == side && count_rows(rows, is_as_wide) == side) {
      return finds.push_back(wrong_cell_count(rows[0].place(), side * side));
    }
    int widest_gap = 1;
    for (const Row& row : rows.subspan(1)) widest_gap = std::max(widest_gap, row.gap);
    const std::vector<RowSpan> parts = split(rows, widest_gap);
    std::size_t longest = 0;
    for (const RowSpan part : parts) longest = std::max(longest, part.size());
    const bool are_bands = longest >= 3 && longest <= 4 && rows[0].width() > 4;
    const std::size_t step = are_bands ? 3 : 1;
    if (parts.size() <= step || parts.size() % step != 0 || longest < 4 - (are_bands ? 1U : 0U)) {
      return refuse(rows);
    }
    for (std::size_t first = 0; first < parts.size(); first += step) {
      const RowSpan last = parts[first + step - 1];
      read({parts[first].data(), last.data() + last.size()});
    }
  }

  /// `block` is the rows with what was set aside, if anything was.
  void add_grids(RowSpan rows, RowSpan block) {
    for (std::size_t top = 0; top < rows.size(); top += kRows) {
      const RowSpan grid = rows.subspan(top, kRows);
      Find& find = finds.emplace_back(find_of_rows(grid));
      if (is_one_row_short(grid, find)) {
        find.remark = diagnostic_at(find.place, DiagnosticCode::row_count, {kRows - 1});
      }
      style = grid[0].style;
      loose_rows = 0;
      if (find.remark || block.empty() || !is_labels(block[0])) continue;
      const RowSpan shifted = block.subspan(top / kRows * (block.size() / (rows.size() / kRows)));
      if (shifted.size() <= kRows || !is_labels(shifted[0]) || shifted[1].gap > 0) continue;
      const Find other = find_of_rows(shifted.first(kRows));
      if (other.is_faulty() || clashes_with_first_row(other.position.givens) > 0) continue;
      find.remark = diagnostic_at(other.place, DiagnosticCode::column_labels);
    }
  }

  void refuse(RowSpan rows) {
    const auto is_data = [](const Row& row) { return row.is_keyed; };
    const auto is_lone = [&](const Row& row) { return is_lone_row(row, &row == &rows.back()); };
    if (rows.size() < kRows - 2 && count_rows(rows, is_data) == rows.size()) return;
    if (count_rows(rows, is_border) == rows.size()) return;
    if (loose_rows > 0 && loose_rows + rows.size() <= kRows + 1) {
      const auto fault = std::find_if(finds.rbegin(), finds.rend(), [](const Find& find) {
        return find.says(DiagnosticCode::row_count);
      });
      loose_rows += rows.size();
      if (loose_rows != kRows) fault->remark->values[0] = loose_rows;
    } else if (rows.size() <= 2 && count_rows(rows, is_lone) == 0) {
      for (const Row& row : rows) pass_over(row);
    } else if (rows[0].is_one_word() && rows[0].width() > (rows.size() == 1 ? kRows + 1 : 15)) {
      for (const Row& row : rows) finds.push_back(wrong_cell_count(row.place(), row.width()));
    } else {
      loose_rows = rows.size();
      // Each grid that the rows were meant to be keeps its number.
      for (std::size_t top = 0; top == 0 || top + kRows / 2 < rows.size(); top += kRows) {
        finds.push_back(
            find_of(diagnostic_at(rows[top].place(), DiagnosticCode::row_count, {rows.size()})));
        if (are_candidates(rows)) finds.back().caption = Caption::candidates;
      }
    }
  }

  /// One or two lines are more often numbers in the text around the grids than what is left of one.
  bool is_lone_row(const Row& row, bool is_last) const {
    if (is_labels(row) || row.count_cells() + 1 < row.width()) return false;
    if (!row.is_one_word()) return row.width() >= kRows - 1 || style == row.style;
    if (row.count_cells() < row.width()) return false;
    const auto dots = std::count_if(row.items().begin(), row.items().end(),
                                    [](const Token& token) { return token.sign == '.'; });
    if (row.width() >= 15 || (dots > 3 && row.count(Kind::given) > 0)) return true;
    return row.width() <= kRows + 1 && is_last && style == row.style;
  }

  void pass_over(const Row& row) {
    if (row.is_plain() && !row.if_unread) finds.push_back(passed_over(row.place()));
    if (row.if_unread && !is_labels(row)) finds.push_back(find_of(*row.if_unread));
  }
};

}  // namespace

void read_block(RowSpan rows, std::optional<RowStyle>& style, Finds& finds) {
  Block block{style, finds};
  const Row* start = rows.data();
  for (const Row& row : rows) {
    if (!row.is_stranger) continue;
    block.read({start, &row});
    block.pass_over(row);
    start = &row + 1;
  }
  block.read({start, rows.data() + rows.size()});
}

}  // namespace sudoku::internal::reading
