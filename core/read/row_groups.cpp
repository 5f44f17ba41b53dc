#include "read/row_groups.hpp"

#include <algorithm>
#include <utility>

#include "read/headings.hpp"
#include "read/limits.hpp"
#include "read/nine_rows.hpp"
#include "read/row_filter.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kRows = kSide;
/// Wider gaps count as this one, which bounds the depth of settle().
constexpr int kWidestGap = 16;

int widest_gap(RowSpan rows) {
  int widest = 0;
  for (const Row& row : rows.subspan(1)) widest = std::max(widest, row.gap);
  return widest;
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

/// Whether each nine rows are a grid: all have the same gaps inside, or none a wider gap inside
/// than between them.
bool divides_into_grids(RowSpan rows) {
  if (rows.size() % kRows != 0) return false;
  // So many empty rows could be spare ones that add up to a grid, and put the rest out of step.
  const auto empty_rows =
      static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), could_be_border));
  if (empty_rows >= kRows && empty_rows * 12 > rows.size()) return false;
  bool alike = true;
  int widest_inside = 1;
  int narrowest_between = kWall;
  for (std::size_t index = 1; index < rows.size(); ++index) {
    if (index % kRows == 0) {
      narrowest_between = std::min(narrowest_between, rows[index].gap);
    } else {
      widest_inside = std::max(widest_inside, rows[index].gap);
      alike = alike && rows[index].gap == rows[index % kRows].gap;
    }
  }
  return alike || narrowest_between >= widest_inside;
}

std::optional<std::size_t> other_side_of(RowSpan rows) {
  const std::size_t side = rows[0].width() - (rows[0].style == RowStyle::table ? 2 : 0);
  const bool is_square =
      rows.size() == side && std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
        return row.width() == rows[0].width();
      });
  if (!is_square || !is_other_side(side)) return std::nullopt;
  return side;
}

}  // namespace

void RowGroups::add(Row row) {
  row.gap = std::exchange(gap_, 0);
  solid_rows_ += solid_rows_ < kSide && !could_be_border(row) ? 1 : 0;
  rows_.push_back(std::move(row));
  if (rows_.size() == kMaxHeldRows) flush_older_half();
}

void RowGroups::add_gap() {
  if (solid_rows_ == kSide) flush();
  solid_rows_ = 0;
  gap_ = rows_.empty() ? 0 : std::min(gap_ + 1, kWidestGap);
}

void RowGroups::flush() {
  solid_rows_ = 0;
  gap_ = 0;
  if (rows_.empty()) return;
  filter_rows(rows_);
  settle_between_walls(rows_);
  rows_.clear();
}

void RowGroups::flush_older_half() {
  filter_rows(rows_);
  std::size_t cut = rows_.size();
  if (!divides_into_grids(rows_) && rows_.size() > kRows) {
    // The widest gap is the likeliest end of a grid, the more so after a multiple of nine rows.
    const auto merit = [this](std::size_t index) {
      return std::pair(rows_[index].gap, index % kRows == 0);
    };
    cut = rows_.size() - 1;
    for (std::size_t index = cut; index >= rows_.size() / 2; --index) {
      if (merit(index) > merit(cut)) cut = index;
    }
  }
  settle_between_walls(RowSpan(rows_).first(cut));
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(cut));
}

void RowGroups::settle_between_walls(RowSpan rows) {
  for (const RowSpan between : split(rows, kWall)) {
    // Nine rows or more with no gap among them need nothing from their neighbours.
    std::size_t start = 0;
    std::size_t end = 0;
    for (const RowSpan block : split(between, 1)) {
      end += block.size();
      if (block.size() < kRows) continue;
      settle(between.subspan(start, end - block.size() - start));
      settle(block);
      start = end;
    }
    settle(between.subspan(start));
  }
}

void RowGroups::settle(RowSpan rows) {
  if (rows.empty()) return;
  if (const auto height = labelled_grid_height(rows)) {
    for (std::size_t top = 0; top < rows.size(); top += *height) {
      add_labelled_grid(rows.subspan(top, *height));
    }
  } else if (divides_into_grids(rows)) {
    for (std::size_t top = 0; top < rows.size(); top += kRows) add_grid(rows.subspan(top, kRows));
  } else if (widest_gap(rows) == 0 || other_side_of(rows)) {
    refuse(rows);
  } else {
    settle_parts(rows);
  }
}

void RowGroups::settle_parts(RowSpan rows) {
  const std::vector<RowSpan> parts = split(rows, widest_gap(rows));
  std::size_t longest = 0;
  for (const RowSpan part : parts) longest = std::max(longest, part.size());
  const bool are_bands = longest >= 3 && longest <= 4 && rows[0].width() > 4;
  if (longest > 4 || (longest == 4 && !are_bands)) {
    for (const RowSpan part : parts) settle(part);
  } else if (are_bands && parts.size() > 3 && parts.size() % 3 == 0) {
    for (std::size_t band = 0; band < parts.size(); band += 3) {
      settle({parts[band].data(),
              parts[band].size() + parts[band + 1].size() + parts[band + 2].size()});
    }
  } else {
    refuse(rows);
  }
}

void RowGroups::add_labelled_grid(RowSpan rows) {
  std::optional<Diagnostic> note;
  if (could_be_first_row(rows.first(kRows))) {
    note = diagnostic_at(rows[0].position(), DiagnosticCode::column_labels);
  }
  add_grid(rows.subspan(1, kRows), std::move(note));
}

void RowGroups::add_grid(RowSpan rows, std::optional<Diagnostic> note) {
  Find find = find_of_rows(rows);
  if (is_one_row_short(rows, find)) {
    find.fault = diagnostic_at(find.position, DiagnosticCode::row_count, {kRows - 1});
  }
  if (!find.note) find.note = std::move(note);
  previous_style_ = rows[0].style;
  records_.add(std::move(find));
}

void RowGroups::refuse(RowSpan rows) {
  Find find{rows[0].position()};
  find.has_blanks = true;
  find.pencil_marks = has_many_candidates(rows) && rows[0].width() < kRows + 3;
  if (const auto side = other_side_of(rows)) {
    find.fault = wrong_cell_count(find.position, *side * *side);
  } else if (!is_fragment_of_grid(rows)) {
    return;
  } else if (rows[0].is_one_word() && rows[0].width() > (rows.size() == 1 ? kRows + 1 : 15)) {
    find.fault = wrong_cell_count(find.position, rows[0].width());
  } else {
    find.fault = diagnostic_at(find.position, DiagnosticCode::row_count, {rows.size()});
  }
  records_.add(std::move(find));
}

bool RowGroups::is_fragment_of_grid(RowSpan rows) const {
  const auto is_keyed = [](const Row& row) { return row.is_keyed; };
  if (rows.size() < kRows - 2 && std::all_of(rows.begin(), rows.end(), is_keyed)) return false;
  if (std::all_of(rows.begin(), rows.end(), could_be_border)) return false;
  return rows.size() > 2 ||
         std::any_of(rows.begin(), rows.end(), [this](const Row& row) { return is_lone_row(row); });
}

// One or two lines are more often numbers in the text around the grids than what is left of one.
bool RowGroups::is_lone_row(const Row& row) const {
  if (counts_columns(row) || row.count_cells() + 1 < row.width()) return false;
  if (!row.is_one_word()) return row.width() >= kRows - 1 || previous_style_ == row.style;
  if (row.count_cells() < row.width()) return false;
  const auto dots = std::count_if(row.items().begin(), row.items().end(),
                                  [](const Entry& entry) { return entry.sign == '.'; });
  if (row.width() >= 15 || (dots > 3 && row.count(Entry::Kind::given) > 0)) return true;
  return row.width() <= kRows + 1 && &row == &rows_.back() && previous_style_ == row.style;
}

}  // namespace sudoku::internal::reading
