#include <algorithm>

#include "read/formats/formats.hpp"
#include "read/loose/row.hpp"

namespace sudoku::internal::reading {
namespace {

using Kind = Token::Kind;

constexpr std::size_t kWidth = kSide;

/// The columns that nine rows have in common. Rows of another width have no say.
class Columns {
 public:
  explicit Columns(RowSpan rows) : rows_(rows) {
    std::array<std::size_t, kSide> widths{};
    std::transform(rows.begin(), rows.end(), widths.begin(),
                   [](const Row& row) { return row.width(); });
    std::sort(widths.begin(), widths.end());
    width_ = widths[kSide / 2];
    end_ = width_;
    drop_outside_of_table();
    const std::optional<std::size_t> spaced = start_of_spaced_boxes();
    drop_spare_columns();
    if (cells() > kWidth) drop_labels();
    // Empty columns could be blanks too, unless the bands are set apart in the same way.
    const bool has_bands = rows[3].gap > 0 && rows[6].gap > 0 && rows[1].gap == 0;
    if (!spaced || (cells() == kWidth && !has_bands)) return;
    first_ = *spaced;
    end_ = first_ + kWidth;
    has_spacers_ = true;
  }

  std::size_t width() const { return width_; }
  std::size_t bars() const { return std::max(rows_[1].bars, rows_[2].bars); }
  /// Where the cells begin, and how many there are.
  std::size_t first() const { return first_; }
  std::size_t cells() const { return end_ - first_; }
  /// A column that is no cell comes after the third and the sixth. cells() leaves those out.
  bool has_spacers() const { return has_spacers_; }
  bool holds(Kind kind) const { return holds(kind, first_, end_); }

 private:
  template <typename Test>
  bool all(std::size_t column, Test test) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (rows_[row].width() == width_ && !test(rows_[row].items()[column], row)) return false;
    }
    return true;
  }

  bool is_empty(std::size_t column) const {
    return all(column, [](const Token& token, std::size_t) { return token.is_empty(); });
  }

  bool is_labels(std::size_t column) const {
    const auto counts_from = [](std::size_t start) {
      return [start](const Token& token, std::size_t row) {
        return token.digit == start + row && (token.digit != kBlank || token.sign == '0');
      };
    };
    const auto counts_down = [](const Token& token, std::size_t row) {
      return token.digit + row == kWidth;
    };
    return all(column, [](const Token& token, std::size_t) { return token.is_text(); }) ||
           all(column, counts_from(1)) || all(column, counts_from(0)) || all(column, counts_down);
  }

  bool is_margin(std::size_t column) const { return is_empty(column) || is_labels(column); }

  bool holds(Kind kind, std::size_t first, std::size_t end) const {
    for (std::size_t column = first; column < end; ++column) {
      if (!all(column, [kind](const Token& token, std::size_t) { return token.kind != kind; })) {
        return true;
      }
    }
    return false;
  }

  std::optional<std::size_t> start_of_spaced_boxes() const {
    constexpr std::size_t kSpacedWidth = kWidth + 2;
    std::optional<std::size_t> found;
    for (std::size_t start = first_; start + kSpacedWidth <= end_; ++start) {
      bool fits = rows_[0].style == RowStyle::delimited;
      for (std::size_t column = first_; column < end_ && fits; ++column) {
        const bool is_cell = column - start < kSpacedWidth && (column - start) % 4 != 3;
        fits = is_cell
                   ? !all(column, [](const Token& token, std::size_t) { return token.is_text(); })
                   : is_margin(column);
      }
      if (fits && found) return std::nullopt;
      if (fits) found = start;
    }
    return found;
  }

  void drop_outside_of_table() {
    if (rows_[0].style != RowStyle::table || width_ < 2) return;
    const bool has_room = width_ >= kWidth + 2;
    if (has_room ? is_margin(0) && is_margin(width_ - 1) : is_empty(0) && is_empty(width_ - 1)) {
      ++first_;
      --end_;
    }
  }

  /// Empty columns at the sides are a margin, or blanks; it is never guessed which.
  void drop_spare_columns() {
    std::size_t first = first_;
    std::size_t end = end_;
    while (first < end && is_empty(first)) ++first;
    while (first < end && is_empty(end - 1)) --end;
    if (first == first_ && end == end_) return;
    const bool writes_blanks = !holds(Kind::empty, first, end) &&
                               (end - first >= kWidth || holds(Kind::blank, first, end));
    const bool is_labelled = first < end && cells() > kWidth && is_labels(first);
    if (writes_blanks || (end - first == kWidth && !is_labelled)) {
      first_ = first;
      end_ = end;
    } else if (is_labelled) {
      first_ = std::min(first, end_ - kWidth);
    } else if (cells() > kWidth && end - first < kWidth) {
      if (first == first_) end_ = first_ + kWidth;
      if (end == end_ && first != first_) first_ = end_ - kWidth;
    }
  }

  void drop_labels() {
    const std::size_t unlabelled = first_;
    while (cells() > kWidth && is_labels(first_)) ++first_;
    while (cells() > kWidth &&
           (is_labels(end_ - 1) || (first_ != unlabelled && is_empty(end_ - 1)))) {
      --end_;
    }
  }

  RowSpan rows_;
  std::size_t width_ = 0;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  bool has_spacers_ = false;
};

/// Where every cell is written out, a row may differ from the others by delimiters at its end.
bool differs_only_at_end(const Row& row, const Columns& columns) {
  const std::size_t first = columns.first();
  if (row.width() < first + kWidth || columns.has_spacers() || columns.holds(Kind::empty))
    return false;
  for (std::size_t index = first; index < row.width(); ++index) {
    if (row.items()[index].is_empty() != (index >= first + kWidth)) return false;
  }
  return true;
}

std::optional<Diagnostic> find_shape_fault(const Row& row, std::uint64_t number,
                                           const Columns& columns) {
  const std::size_t margins = columns.width() - columns.cells();
  const std::size_t cells = row.width() - std::min(row.width(), margins);
  const bool fits = row.width() == columns.width() || differs_only_at_end(row, columns);
  if (cells != kWidth && (columns.cells() != kWidth || !fits)) {
    return diagnostic_at(row.place(), DiagnosticCode::row_length, {number, cells});
  }
  // Between bars, a space is a blank only in a grid that has no sign for one, and in a whole row.
  const std::size_t spaces = row.style == RowStyle::spaced ? row.count(Kind::empty) : 0;
  if (spaces > 0 && (columns.holds(Kind::blank) || row.bars + 1 < columns.bars())) {
    return diagnostic_at(row.place(), DiagnosticCode::row_length, {number, cells - spaces});
  }
  constexpr std::uint64_t kInsideBoxes = 0b110'110'110;
  if ((row.breaks >> columns.first() & kInsideBoxes) != 0) {
    return diagnostic_at(row.place(), DiagnosticCode::uneven_row, {number});
  }
  return std::nullopt;
}

}  // namespace

bool are_candidates(RowSpan rows) {
  std::size_t candidates = 0;
  std::size_t blanks = 0;
  for (const Row& row : rows) {
    candidates += row.count(Kind::candidates);
    blanks += row.count(Kind::blank);
  }
  return candidates > kWidth && blanks < kWidth && rows[0].width() < kWidth + 3;
}

Find find_of_rows(RowSpan rows) {
  const Columns columns(rows);
  GridTokens cells{};
  std::optional<Diagnostic> fault;
  for (std::size_t index = 0; index < kSide && !fault; ++index) {
    fault = find_shape_fault(rows[index], index + 1, columns);
    if (!fault) cells[index] = &rows[index].items()[columns.first()];
  }
  std::vector<Token> closed_up(!fault && columns.has_spacers() ? kCells : 0);
  for (std::size_t cell = 0; cell < closed_up.size(); ++cell) {
    closed_up[cell] = cells[cell / kSide][cell % kSide + cell % kSide / 3];
    if (cell % kSide == kSide - 1) cells[cell / kSide] = &closed_up[cell + 1 - kSide];
  }
  Find find = fault ? find_of(*fault) : find_of_tokens(cells);
  find.place = rows[0].place();
  if (fault) {
    find.has_blanks = std::any_of(rows.begin(), rows.end(), [](const Row& row) {
      return row.count_cells() > row.count(Kind::given);
    });
  } else if (find.is_faulty()) {
    read_sudocue(cells, find);
  } else if (find.position.marks_are_puzzle) {
    find.remark = diagnostic_at(find.place, DiagnosticCode::pencil_marks);
  }
  if (find.is_faulty() && are_candidates(rows)) find.caption = Caption::candidates;
  return find;
}

}  // namespace sudoku::internal::reading
