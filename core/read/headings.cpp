#include "read/headings.hpp"

#include <algorithm>

#include "read/nine_rows.hpp"
#include "read/row_filter.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kRows = kSide;

bool is_full(const Row& row) { return row.count(Entry::Kind::given) == row.count_cells(); }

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

}  // namespace

std::optional<std::size_t> labelled_grid_height(RowSpan rows) {
  for (const std::size_t height : {kRows + 1, kRows + 2}) {
    bool fits = rows.size() % height == 0;
    for (std::size_t top = 0; top < rows.size() && fits; top += height) {
      const RowSpan below = rows.subspan(top + 1, kRows);
      // Solved grids often begin with 1 to 9, and their tenth row is a fault.
      fits = counts_columns(rows[top]) && !std::all_of(below.begin(), below.end(), is_full) &&
             (height == kRows + 1 || counts_columns(rows[top + height - 1]));
    }
    if (fits) return height;
  }
  return std::nullopt;
}

bool could_be_first_row(RowSpan rows) {
  const Find find = find_of_rows(rows);
  return !find.fault && clashes_with_first_row(find.grid) == 0;
}

bool is_one_row_short(RowSpan rows, const Find& find) {
  const bool has_heading = is_markdown_heading(rows);
  // Set apart from the other eight, such a line is not one of them.
  const auto could_be_text = [](const Row& row) {
    return row.is_one_word() || row.style == RowStyle::table || counts_columns(row) ||
           could_be_border(row);
  };
  if (rows[1].gap > 0 && rows[2].gap == 0 && !has_heading && could_be_text(rows[0])) return true;
  if (rows.back().gap > 0 && rows[kRows - 2].gap == 0 && could_be_text(rows.back())) return true;
  if (find.fault || !find.has_blanks) return false;
  if (has_heading && could_be_border(rows[0])) return true;
  if (!counts_columns(rows[0])) return false;
  // One clash may be a slip in a puzzle whose first row really is 1 to 9.
  return has_heading || (clashes_with_first_row(find.grid) > 1 &&
                         std::none_of(rows.begin() + 1, rows.end(), is_full));
}

}  // namespace sudoku::internal::reading
