#include "learning/last_grid.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "learning/answer_line.hpp"
#include "learning/plain_text.hpp"

namespace sudoku::internal::learning {
namespace {

struct BlockRow : AnswerLine {
  /// A grid may begin here: a gap or a border is above it, or a row that is written otherwise.
  bool may_begin = false;
};

/// Column labels, or a table's empty heading.
bool is_ruler(const AnswerLine& row) {
  const variant::Digits& cells = row.cells;
  const int step = cells.back() == kBlank ? 0 : 1;
  return row.kind == AnswerLine::Kind::row &&
         std::adjacent_find(cells.begin(), cells.end(), [step](Digit left, Digit right) {
           return right != left + step;
         }) == cells.end();
}

/// Gathers rows into blocks, which prose ends, and cuts each block into grids.
class GridFinder {
 public:
  explicit GridFinder(int size) : size_(static_cast<std::size_t>(size)) {}

  void add(AnswerLine line) {
    using Kind = AnswerLine::Kind;
    if (line.kind != Kind::some_cells && line.kind != Kind::border) end_loose_cells();
    if (line.kind == Kind::row || line.kind == Kind::broken_row) return add_row(std::move(line));
    has_gap_ = true;
    if (line.kind == Kind::empty || line.kind == Kind::border) return;
    follows_prose_ = true;
    follows_heading_ = line.kind == Kind::heading_of_check;
    if (line.kind == Kind::some_cells) {
      loose_cells_.insert(loose_cells_.end(), line.cells.begin(), line.cells.end());
    } else if (line.kind == Kind::grid || line.kind == Kind::broken_grid) {
      end_block();
      last_ = {std::move(line.cells), line.kind == Kind::broken_grid};
    }
  }

  LastGrid finish() {
    end_loose_cells();
    end_block();
    return std::move(last_);
  }

 private:
  void add_row(AnswerLine line) {
    if (!block_.empty()) {
      const BlockRow& above = block_.back();
      // Numbered rows stay together through the reasoning between them.
      const bool are_numbered = above.number && line.number;
      if (are_numbered ? *line.number != *above.number + 1 : follows_prose_) end_block();
    }
    if (block_.empty()) is_check_ = follows_heading_;
    const auto style = [](const AnswerLine& row) {
      return std::tuple(row.kind, row.has_words, row.number.has_value());
    };
    const bool may_begin = has_gap_ || block_.empty() || style(block_.back()) != style(line);
    block_.push_back({std::move(line), may_begin});
    has_gap_ = follows_prose_ = follows_heading_ = false;
  }

  /// A grid may be wrapped anywhere, down to the one cell a line of indented JSON.
  void end_loose_cells() {
    if (loose_cells_.size() == size_ * size_) {
      end_block();
      last_ = {loose_cells_};
    }
    loose_cells_.clear();
  }

  void end_block() {
    const std::span<const BlockRow> rows = block_;
    std::size_t bare_rows_left = 0;
    for (std::size_t start = 0; !is_check_ && start < rows.size();) {
      if ((rows.size() - start) % size_ == 1 && is_ruler(rows[start])) ++start;
      std::size_t next = std::min(start + 1, rows.size());
      while (next < rows.size() && !rows[next].may_begin) ++next;
      // Drafts may follow each other with nothing between them.
      const std::size_t end = next > start && (next - start) % size_ == 0 ? next : start + size_;
      if (end == rows.size() || (end < rows.size() && rows[end].may_begin)) {
        take_grid(rows.subspan(end - size_, size_));
        bare_rows_left = 0;
        start = end;
        continue;
      }
      for (; start < next; ++start) bare_rows_left += rows[start].has_words ? 0 : 1;
    }
    // Up to two bands are what reasoning quotes of a grid.
    if (3 * bare_rows_left > 2 * size_) last_ = {{}, true};
    block_.clear();
  }

  void take_grid(std::span<const BlockRow> rows) {
    const auto is_sorted_check = [](const BlockRow& row) { return row.has_words && is_ruler(row); };
    if (std::all_of(rows.begin(), rows.end(), is_sorted_check)) return;
    last_ = {};
    for (const BlockRow& row : rows) {
      last_.is_broken = last_.is_broken || row.kind != AnswerLine::Kind::row;
      last_.cells.insert(last_.cells.end(), row.cells.begin(), row.cells.end());
    }
    if (last_.is_broken) last_.cells.clear();
  }

  std::size_t size_;
  LastGrid last_;
  std::vector<BlockRow> block_;
  bool is_check_ = false;  // the block lists columns or boxes
  variant::Digits loose_cells_;
  // Since the last row.
  bool has_gap_ = false;
  bool follows_prose_ = false;
  bool follows_heading_ = false;
};

LastGrid last_grid_of(std::string_view plain, int size, Letters letters) {
  AnswerLineReader reader(size, letters);
  GridFinder finder(size);
  for (std::size_t at = 0, end = 0; at < plain.size(); at = end + 1) {
    end = std::min(plain.find('\n', at), plain.size());
    finder.add(reader.read(plain.substr(at, end - at)));
  }
  return finder.finish();
}

/// NumPy breaks a long row in two, inside its brackets.
void join_wrapped_rows(std::string& plain) {
  for (std::size_t open = plain.find('['); open != std::string::npos;) {
    const std::size_t end =
        std::min(plain.find_first_not_of("0123456789, \n", open + 1), plain.size());
    const auto row = std::span(plain).subspan(open, end - open);
    if (plain[end] == ']' && std::count(row.begin(), row.end(), '\n') == 1)
      std::replace(row.begin(), row.end(), '\n', ' ');
    open = plain.find('[', end);
  }
}

/// As the reader has it: among 0 to F, the zero stands for the largest digit.
void settle_zeros(variant::Digits& cells, int size) {
  const auto count_of = [&](int digit) { return std::count(cells.begin(), cells.end(), digit); };
  const auto zeros = count_of(kZeroSign);
  const bool are_digits =
      count_of(size) == 0 && (zeros == size || (zeros < size && count_of(kBlank) > 0));
  std::replace(cells.begin(), cells.end(), kZeroSign,
               are_digits ? static_cast<Digit>(size) : kBlank);
}

}  // namespace

LastGrid last_grid_in(std::string_view text, int size) {
  std::string plain = plain_text(text);
  if (size > kSide) join_wrapped_rows(plain);
  LastGrid last = last_grid_of(plain, size, Letters::from_ten);
  if (size <= kSide) return last;
  // Second, since many words are made of these letters.
  if (last.cells.empty()) {
    LastGrid lettered = last_grid_of(plain, size, Letters::from_one);
    if (!lettered.cells.empty()) last = std::move(lettered);
  }
  settle_zeros(last.cells, size);
  return last;
}

}  // namespace sudoku::internal::learning
