// A row has a number or a symbol for each cell: between delimiters or bars, where a blank may be
// left empty; as words; or run together. Borders and empty lines may part the bands.

#include <algorithm>
#include <utility>

#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

/// How far the rows of a damaged grid may be from its size.
constexpr int kSlack = 2;

struct OtherRow {
  std::array<std::string_view, kWidestRow> cells{};
  int width = 0;
  RowStyle style = RowStyle::spaced;
  /// The cells before the first bar between boxes, or 0.
  int box_width = 0;
  const Line* line = nullptr;

  bool add(std::string_view cell) {
    if (width == std::ssize(cells) || cell.size() > 2) return false;
    cells[width++] = cell;
    return true;
  }
  std::span<const std::string_view> items() const { return std::span(cells).first(width); }

  /// Whether its cells from `first` on count up from 0 or 1.
  bool counts_from(int first) const {
    const int start = first < width ? number_in(cells[first]) : -1;
    bool counts = start == 0 || start == 1;
    for (int at = first; at < width && counts; ++at)
      counts = number_in(cells[at]) == start + at - first;
    return counts;
  }
};

bool is_other_size(int side) {
  return side != kSide && variant::size_with(static_cast<std::uint64_t>(side) * side) != 0;
}

bool split_fields(std::string_view text, char delimiter, OtherRow& row) {
  for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
    end = std::min(text.find(delimiter, at), text.size());
    std::string_view field = trim(text.substr(at, end - at), kSpace | kQuote);
    // pandas writes a column so if it has a blank.
    if (delimiter != '|' && field.size() > 2 && field.ends_with(".0")) field.remove_suffix(2);
    // Two bars together are the edge of a box.
    if (!(delimiter == '|' && end == at) && !row.add(field)) return false;
  }
  // A delimiter may end the row.
  const bool ends_empty = row.width > 0 && row.cells[row.width - 1].empty();
  if (ends_empty && !is_other_size(row.width) && row.width != kSide) --row.width;
  return true;
}

bool split_words(std::string_view text, bool each_symbol, OtherRow& row) {
  row.style = each_symbol ? RowStyle::compact : RowStyle::spaced;
  for (std::size_t at = 0, end = 0; at < text.size(); end = at) {
    const std::string_view word = next_word(text, at, kSpace | kBar);
    if (row.box_width == 0 && has(text.substr(end, at - end), kBar)) row.box_width = row.width;
    for (std::size_t from = 0; from < word.size(); from += each_symbol ? 1 : word.size()) {
      if (!row.add(each_symbol ? word.substr(from, 1) : word)) return false;
    }
  }
  return true;
}

/// With no cells if the line is no row.
OtherRow split_row(const Line& line) {
  constexpr std::size_t kLongestRow = 8 * kWidestRow;
  std::string_view text = line.text();
  if (text.size() > kLongestRow || line.has(kOpener | kCloser | kPlus | kEquals)) return {};
  if (text.size() > kCells && count(text, kCellSymbol) > 4 * kWidestRow) return {};
  // Solo's ids and our rules have a colon.
  if (line.has(kBar) && text.find(':') != std::string_view::npos) return {};
  text.remove_prefix(std::min(text.find_first_not_of("> "), text.size()));
  const auto is_delimiter = [text](char sign) {
    return std::count(text.begin(), text.end(), sign) > 2;
  };
  OtherRow row{.style = RowStyle::delimited, .line = &line};
  for (const char delimiter : {',', ';', '\t'}) {
    if (is_delimiter(delimiter)) return split_fields(text, delimiter, row) ? row : OtherRow{};
  }
  text = trim(text);
  if (is_delimiter('|')) {
    row.style = RowStyle::table;
    // Else the bars are only between boxes, as in `|12|34|`.
    if (split_fields(text, '|', row) && row.width > 3 &&
        (row.width > 5 || text.find(' ') < text.size() ||
         text.size() <= 2 * row.items().size() + 1)) {
      return row;
    }
  }
  row = {.line = &line};
  const auto is_pair = [](std::string_view cell) { return cell.size() == 2; };
  if (split_words(text, false, row) &&
      (row.width >= kSide - 1 || std::none_of(row.items().begin(), row.items().end(), is_pair))) {
    return row;
  }
  row = {.line = &line};
  return split_words(text, true, row) ? row : OtherRow{};
}

int value_of(std::string_view cell, int size) {
  if (only(cell, kBlankSign)) return 0;
  if (cell.size() == 2) return number_in(cell);
  const int digit = variant::digit_of(cell[0]);
  // It may be one of A to P.
  return size > kSide + 1 && digit > size && digit <= size + kSide ? size : digit;
}

int count_misfits(const OtherRow& row, int size) {
  return static_cast<int>(std::count_if(row.items().begin(), row.items().end(), [size](auto cell) {
    return value_of(cell, size) < 0 || value_of(cell, size) > size;
  }));
}

int count_large_digits(const OtherRow& row, int size) {
  int count = 0;
  for (int column = 1; column < row.width; ++column)
    count += value_of(row.cells[column], size) > kSide ? 1 : 0;
  return count;
}

bool is_spare(const OtherRow& row) { return only(row.line->text(), kBar | kComma | kSpace); }

/// Whether 16 cells are more likely a 4x4 in one line.
bool is_small_line(const OtherRow& row, bool must_repeat) {
  DigitSet seen;
  bool repeats = false;
  for (const std::string_view cell : row.items()) {
    const int value = value_of(cell, variant::kSizes[0]);
    if (value < 0 || value > variant::kSizes[0]) return false;
    repeats |= seen.contains(static_cast<Digit>(value));
    seen.insert(static_cast<Digit>(value));
  }
  return variant::size_with(row.width) != 0 && (repeats || !must_repeat);
}

/// The rows of one grid, whole or not.
struct OtherGrid {
  int size = 0;
  std::vector<OtherRow> rows{};
  /// The lines up to the last row.
  std::size_t lines = 0;
  /// The first row heads the columns, and each of the others begins with its number.
  bool has_labels = false;

  /// With no cells if it lacks the label that is due.
  OtherRow row_of(const Line& line) const {
    OtherRow row = split_row(line);
    if (!has_labels || row.width == 0) return row;
    const auto below = static_cast<int>(rows.size()) - 1;
    if (below >= 0 && number_in(row.cells[0]) != number_in(rows[0].cells[0]) + below) return {};
    std::shift_left(row.cells.begin(), row.cells.end(), 1);
    --row.width;
    return row;
  }

  bool takes(const OtherRow& row) const {
    if (row.width < 3 || std::abs(row.width - size) > kSlack || count_misfits(row, size) > 1)
      return false;
    const std::string_view text = row.line->text();
    const bool is_ruled =
        !has(text, kNumeral | kWriting) && text.find("--") != std::string_view::npos;
    // Dashes are a row only where they are the blanks.
    const bool has_dashes =
        !rows.empty() && rows.back().line->text().find('-') != std::string_view::npos;
    if (is_ruled && !(has_dashes && row.width == size)) return false;
    return rows.empty() || row.style == rows[0].style;
  }

  /// Up to twice the size, which shows that grids follow with no gap. False if it needs more lines.
  bool gather(Lines all) {
    std::size_t band = 0;
    bool has_borders = false;
    for (const Line& line : all) {
      const std::size_t count = rows.size();
      if (const OtherRow row = row_of(line); takes(row)) {
        rows.push_back(row);
        lines = static_cast<std::size_t>(&line - all.data()) + 1;
        if (std::ssize(rows) == 2 * size || (size > kSide && is_small_line(row, true))) return true;
        continue;
      }
      if (band == 0) band = count;
      // Where borders part the bands, an empty line parts the grids.
      const bool is_empty = trim(line.text()).empty();
      has_borders |= !is_empty;
      const bool is_gap = !has(line.text(), kNumeral | kWriting) && &line == &all[lines] &&
                          !(is_empty && has_borders);
      if (!is_gap || count == 0 || std::ssize(rows) >= size + (band == 1 && is_heading() ? 1 : 0) ||
          size % band != 0 || count % band != 0) {
        return true;
      }
    }
    return false;
  }

  /// The first row counts the columns, or is an empty one of a table.
  bool is_heading() const {
    bool counts = true;
    for (int column = 0; column < rows[0].width; ++column) {
      counts &= value_of(rows[0].cells[column], size) == column + 1;
    }
    return counts || rows[0].counts_from(0) || is_spare(rows[0]);
  }

  bool has_blanks() const {
    return std::any_of(rows.begin(), rows.end(), [this](const OtherRow& row) {
      return std::any_of(row.items().begin(), row.items().end(),
                         [this](auto cell) { return value_of(cell, size) == 0; });
    });
  }

  int count_sound_rows() const {
    return static_cast<int>(std::count_if(rows.begin(), rows.end(), [this](const OtherRow& row) {
      return row.width == size && count_misfits(row, size) == 0;
    }));
  }

  /// Whether a fault is this size's, and not that of a 9x9 with labels or of some other figures.
  bool shows_its_size() const {
    int large_digits = 0;
    for (const OtherRow& row : rows) large_digits += count_large_digits(row, size);
    return count_sound_rows() >= size - 1 - size / 8 && size != kSide - 1 &&
           (size < kSide || large_digits > 1);
  }

  Find fault(const OtherRow& row, DiagnosticCode code, std::array<std::uint64_t, 3> values) const {
    Find find = find_of(diagnostic_at(row.line->place(row.cells[0]), code, values));
    find.remark->size = static_cast<std::uint8_t>(size);
    return find;
  }

  Find find() const {
    if (std::ssize(rows) != size) return fault(rows[0], DiagnosticCode::row_count, {rows.size()});
    Tokens tokens;
    for (const OtherRow& row : rows) {
      if (row.width != size) {
        return fault(row, DiagnosticCode::row_length,
                     {tokens.width() / size + 1, row.items().size()});
      }
      for (const std::string_view cell : row.items()) tokens.add(*row.line, cell);
    }
    return find_of_cells(tokens.items(), size);
  }

  /// The height of the boxes that its bars draw, or else the usual one.
  int box_rows() const {
    const int width = rows[0].box_width;
    const bool is_drawn = width > 1 && width < size && size % width == 0 &&
                          std::all_of(rows.begin(), rows.end(), [width](const OtherRow& row) {
                            return row.box_width == width;
                          });
    return is_drawn ? size / width : variant::usual_box_rows(size);
  }
};

/// A 4x4 whose cells are set apart in one line.
std::optional<Find> find_of_small_line(const OtherRow& row, ExpectedSize expected) {
  constexpr int kSmallest = variant::kSizes[0];
  const bool is_expected = (expected.told != 0 ? expected.told : expected.last) == kSmallest;
  if (row.width != kSmallest * kSmallest || row.style == RowStyle::compact || is_spare(row) ||
      !is_small_line(row, !is_expected)) {
    return std::nullopt;
  }
  Tokens tokens;
  for (const std::string_view cell : row.items()) tokens.add(*row.line, cell);
  Find find = find_of_cells(tokens.items(), kSmallest);
  // A 9x9's row has as many fields in a spreadsheet with spare columns.
  const bool shows_it = expected.told == 0 && find.evidence != variant::Evidence::weak &&
                        tokens.count(Token::Kind::empty) == 0;
  return is_expected || shows_it ? std::optional(std::move(find)) : std::nullopt;
}

/// Only with rows and columns lost could a 9x9 come near the small sizes.
bool is_plausible(const Find& find) {
  return !find.is_faulty() && (find.size() < kSide - 1 || find.evidence != variant::Evidence::weak);
}

}  // namespace

std::size_t read_other_rows(Lines lines, bool are_last, ExpectedSize expected, Finds& finds) {
  if (expected.told == kSide) return 0;
  const OtherRow first = split_row(lines[0]);
  if (std::optional<Find> small = find_of_small_line(first, expected)) {
    finds.push_back(*std::move(small));
    return 1;
  }
  OtherGrid grid{.size = first.width - 1, .has_labels = true};
  const bool may_be_labelled =
      is_other_size(grid.size) && first.cells[0].empty() && first.counts_from(1);
  if (may_be_labelled && !grid.gather(lines) && !are_last) return kNeedsMore;
  if (std::ssize(grid.rows) != grid.size + 1 || !may_be_labelled) {
    grid = {expected.told != 0 ? expected.told : first.width};
    if (!is_other_size(grid.size) && first.width != kSide) grid.size = expected.last;
    if (!is_other_size(grid.size) || !grid.takes(first)) return 0;
    if (!grid.gather(lines) && !are_last) return kNeedsMore;
  }
  std::vector<OtherRow>& rows = grid.rows;
  const auto is_small = [](const OtherRow& row) { return is_small_line(row, false); };
  if (rows.size() < 2 || (grid.size > kSide && std::all_of(rows.begin(), rows.end(), is_small)))
    return 0;

  if (std::all_of(rows.begin(), rows.end(), is_spare)) return 0;
  if (std::ssize(rows) == 2 * grid.size) {
    rows.resize(grid.size);
    grid.lines = static_cast<std::size_t>(rows.back().line - lines.data()) + 1;
  }
  if (std::ssize(rows) == grid.size + 1 &&
      (grid.has_labels || (grid.is_heading() && grid.has_blanks())))
    rows.erase(rows.begin());
  Find find = grid.find();
  if (!find.is_faulty()) {
    const variant::Evidence evidence = find.evidence;
    find = with_rules(std::move(find), {grid.size, grid.box_rows()});
    // Its bars are evidence enough, and its usual boxes none.
    if (variant::is_plain(find.other->rules)) find.evidence = evidence;
  }
  const bool is_expected = grid.size == expected.told ||
                           (grid.size == expected.last &&
                            (grid.size < kSide - 1 ||
                             (find.is_faulty() && 2 * grid.count_sound_rows() > std::ssize(rows))));
  if (is_plausible(find) || is_expected) {
    find.evidence = variant::Evidence::sure;
  } else if (!grid.shows_its_size() && (find.is_faulty() || grid.size > kSide)) {
    return 0;
  }
  if (find.is_faulty()) find.evidence = variant::Evidence::sure;
  finds.push_back(std::move(find));
  return grid.lines;
}

bool have_large_digits(Lines lines) {
  return std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    return count_large_digits(split_row(line), variant::kLargestSize) > 0;
  });
}

std::optional<Find> find_of_other_rows(RowSpan rows, int told_size) {
  const int size = static_cast<int>(std::min(rows.size(), kWidestRow));
  if (!is_other_size(size)) return std::nullopt;
  std::vector<Token> cells;
  for (const Row& row : rows) {
    if (row.width() != rows.size() || row.is_keyed) return std::nullopt;
    cells.insert(cells.end(), row.items().begin(), row.items().end());
  }
  Find find = find_of_cells(cells, size);
  if (!is_plausible(find) && size != told_size) return std::nullopt;
  find.evidence = variant::Evidence::sure;
  return find;
}

}  // namespace sudoku::internal::reading
