#include "read/loose/loose_text.hpp"

#include <tuple>
#include <utility>

#include "read/limits.hpp"
#include "read/loose/readings.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {

LineKind LooseText::read(const Line& line, std::string_view part) {
  Row row;
  const LineKind kind = classify(line, part, row);
  const bool is_sure = kind == LineKind::row && row.is_plain() && row.width() >= kSide;
  if (!is_sure || rows_.empty()) row.if_unread = leftovers_.judge(line, part);
  // In a line that is the mere shape of a record, the strokes are no border.
  const bool is_faulty = row.if_unread && row.if_unread->severity == Severity::error;
  // Nine bars also make a table's empty row, and nine of those are no grid either.
  // Letters may be a garbage row or labels, and a grid of them can have both.
  const bool is_no_row =
      kind != LineKind::row || only(part, kBar | kSpace) || only(part, kLetter | kSpace);
  if (is_no_row && !is_faulty && watch_for_garbage(line, trim(part), kind)) return LineKind::text;
  if (kind == LineKind::text || (is_faulty && !has(part, kNumeral)) ||
      (row.if_unread && trim(part) == "-")) {
    flush();
    if (row.if_unread) records_.add(find_of(*row.if_unread));
    return LineKind::text;
  }
  if (kind == LineKind::gap) {
    add_gap();
    return kind;
  }
  if (row.caption != Caption::none && (rows_.empty() || rows_.back().caption != row.caption)) {
    flush();
    records_.expect(row.caption);
  }
  if (row.width() >= kSide && row.doubt < Doubt::slight && !is_faulty) leftovers_.saw_row();
  add_row(std::move(row));
  is_last_row_bare_ = true;
  return kind;
}

void LooseText::add_row(Row row) {
  is_last_row_bare_ = false;
  row.gap = std::exchange(gap_, 0);
  const bool is_solid = row.doubt != Doubt::border && row.doubt < Doubt::slight;
  solid_rows_ += is_solid ? 1 : 0;
  rows_.push_back(std::move(row));
  if (rows_.size() == kMaxHeldRows) flush_older_rows();
}

void LooseText::add_gap() {
  if (solid_rows_ >= kSide) flush();
  solid_rows_ = 0;
  gap_ = rows_.empty() ? 0 : std::min(gap_ + 1, kWidestGap);
}

bool LooseText::watch_for_garbage(const Line& line, std::string_view text, LineKind kind) {
  // Borders, comments and tags repeat for other reasons.
  if (kind != LineKind::text ? text.size() - count(text, kSpace) != kSide : has(text, kMarkup))
    return false;
  const std::optional<Diagnostic> fault = leftovers_.judge_garbage(line, text);
  if (!fault) return false;
  flush();
  records_.add(find_of(*fault));
  return true;
}

void LooseText::add_record(Finds& finds, std::string_view before, std::string_view from_grid) {
  flush();
  style_.reset();
  leftovers_.saw_record(before, from_grid);
  const bool is_part = records_.is_holding();
  records_.hold();
  records_.add(finds);
  if (!is_part) records_.release();
}

void LooseText::flush() {
  solid_rows_ = gap_ = 0;
  if (rows_.empty()) return;
  if (std::optional<Find> other = find_of_other_rows(rows_, records_.told_size())) {
    finds_.push_back(*std::move(other));
  } else {
    mark_strangers(rows_);
    read_block(rows_, style_, finds_);
  }
  rows_.clear();
  records_.add(finds_);
}

void LooseText::pause() {
  Rows rows = rows_;
  std::optional<RowStyle> style = style_;
  Finds finds;
  mark_strangers(rows);
  read_block(rows, style, finds);
  if (finds.empty() || finds.back().says(DiagnosticCode::row_count) ||
      finds.back().says(DiagnosticCode::passed_over))
    return;
  // Labels and the borders between bands make nine lines of fewer rows.
  if (rows.size() == kSide && rows[3].doubt == Doubt::border && rows[7].doubt == Doubt::border)
    return;
  if (!finds.back().is_faulty() || rows[0].doubt != Doubt::labels) flush();
}

void LooseText::follow(std::optional<RowStyle> style) {
  style_ = style;
  style ? leftovers_.saw_row() : leftovers_.saw_record({}, {});
}

void LooseText::flush_older_rows() {
  mark_strangers(rows_);
  // A grid most likely ends at a stranger; or after a multiple of nine rows, if the gaps repeat so;
  // or at the widest gap.
  std::tuple<bool, bool, int, bool, std::size_t> best;
  bool repeats = true;
  for (std::size_t cut = 0, start = 0; cut <= rows_.size(); ++cut) {
    const bool is_end = cut == rows_.size();
    const bool is_stranger = !is_end && rows_[cut].is_stranger;
    const bool is_ninth = (cut - start) % kSide == 0;
    const int gap = is_end ? 0 : rows_[cut].gap;
    repeats &= is_end || cut <= start + kSide || gap == rows_[cut - kSide].gap;
    if (2 * cut >= rows_.size())
      best = std::max(best, {is_stranger, repeats && is_ninth, gap, is_ninth, cut});
    if (is_stranger) start = cut + 1;
  }
  const std::size_t cut = std::get<4>(best);
  read_block(RowSpan(rows_).first(cut), style_, finds_);
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(cut));
  solid_rows_ = std::min(solid_rows_, static_cast<int>(rows_.size()));
  records_.add(finds_);
}

}  // namespace sudoku::internal::reading
