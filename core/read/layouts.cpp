#include "read/layouts.hpp"

#include <algorithm>
#include <utility>

#include "read/one_line.hpp"

namespace sudoku::internal::reading {
namespace {

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//") || text.starts_with('%') ||
         text.starts_with("<!--");
}

/// `#12 ...` numbers a puzzle, and `#p=...` is the end of a link to one.
bool is_tag(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const std::size_t end = seek(text, 1, kSeparator);
  const std::string_view tag = text.substr(1, end - 1);
  if (tag.empty() || tag.size() > kSide || end == text.size()) return false;
  return text[end] == '=' || (only(tag, kNumeral) && count(text, kSpace) < kSide);
}

/// Only strokes and corners, which some people draw with a letter.
bool is_drawn(std::string_view text) {
  if (has(text, kNumeral)) return false;
  const std::size_t writing = count(text, kWriting);
  return writing == 0 ||
         (writing <= 4 && text.size() > 4 * writing && text.find("---") != std::string_view::npos);
}

/// A line without digits is a row when it has about nine blanks, all written the same way.
bool is_blank_row(const Row& row) {
  const std::size_t signs = row.count(Entry::Kind::blank);
  if (signs == 0) return row.count_cells() == row.width();
  const char sign = std::find_if(row.items().begin(), row.items().end(), [](const Entry& entry) {
                      return entry.kind == Entry::Kind::blank;
                    })->sign;
  const bool is_uniform =
      std::all_of(row.items().begin(), row.items().end(),
                  [sign](const Entry& entry) { return entry.is_empty() || entry.sign == sign; });
  if (is(sign, kStroke)) return is_uniform && signs == kSide;
  return row.count_cells() == row.width() &&
         (is_uniform ? signs >= 4 && signs <= 16 : signs == kSide);
}

}  // namespace

bool Layouts::read(const Line& line) {
  const std::string_view text = trim(line.text());
  if (is_comment(text)) {
    if (is_tag(text) && read_whole_grids(line)) return true;
    rows_.add_gap();
    if (arrays_.idle() && role_of(text) == Role::solution) read_title(line);
    return true;
  }
  if (!header_.is_inside_record() && arrays_.wants(line)) {
    if (arrays_.idle() && std::exchange(has_bare_rows_, false)) rows_.flush();
    return arrays_.read(line);
  }
  if (!read_whole_grids(line) && !read_row_or_border(line)) read_title(line);
  return true;
}

void Layouts::finish() {
  arrays_.finish();
  rows_.flush();
  records_.release();
}

void Layouts::catch_up(std::optional<RowStyle> style) {
  records_.catch_up();
  rows_.follow(style);
}

bool Layouts::read_whole_grids(const Line& line) {
  finds_.clear();
  find_one_line_grids(line, line.text(), finds_);
  header_.apply(line, finds_);
  if (!finds_.empty()) {
    rows_.flush();
    rows_.follow(std::nullopt);
    records_.hold();
    for (Find& find : finds_) records_.add(std::move(find));
  }
  if (arrays_.idle() && !header_.is_inside_record()) records_.release();
  return !finds_.empty();
}

bool Layouts::read_row_or_border(const Line& line) {
  const std::string_view text = line.text();
  std::optional<Row> row = text.empty() ? std::nullopt : read_row(line, text);
  const bool is_border =
      is_drawn(text) && (line.has(kPlus | kWriting) || !row || !is_blank_row(*row));
  if (is_border) {
    rows_.add_gap();
    return true;
  }
  // "Puzzle 1" and "Solution 1" are titles, and no labels of a row of one cell.
  if (!row || (row->width() < kSide - 1 && role_of(text) != Role::unknown)) return false;
  rows_.add(std::move(*row));
  has_bare_rows_ = true;
  return true;
}

void Layouts::read_title(const Line& line) {
  rows_.flush();
  if (header_.read(line)) return records_.expect(Role::unknown);
  if (const Role role = role_of(trim(line.text())); role != Role::unknown) records_.expect(role);
}

}  // namespace sudoku::internal::reading
