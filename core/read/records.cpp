#include "read/records.hpp"

#include <cstring>
#include <utility>

#include "board/rules.hpp"
#include "read/limits.hpp"
#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

using Code = DiagnosticCode;

/// The fast paths ask this of every grid, and the first eight cells nearly always settle it.
bool has_no_blank(const Grid& grid) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t start = 0;
  std::memcpy(&start, grid.data(), sizeof start);
  return ((start - kEachByte) & kEachByte << 7U) == 0 &&
         std::memchr(grid.data(), kBlank, kCells) == nullptr;
}

bool has_marks(const Position& position) {
  static constexpr PencilMarks kNone{};
  return std::memcmp(position.marks.data(), kNone.data(), sizeof kNone) != 0;
}

/// Whether every candidate of `later` is one in `earlier`.
bool narrows(const Position& later, const Position& earlier) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!(later.marks[cell] - earlier.marks[cell]).empty()) return false;
  }
  return true;
}

}  // namespace

void Records::add(Find&& find) {
  if (find.says(Code::passed_over)) return report(*find.remark);
  if (find.place.line == early_line_) return;
  if (context_.is_heading_replaced_by(find)) end_heading();
  ++finds_seen_;
  context_.apply_heading(find);
  if (find.caption == Caption::none) find.caption = caption_;
  if (find.caption == Caption::progress && !find.has_blanks) {
    // A killer may have no givens, so its entries can fill the board.
    const bool is_game = take_ == Take::puzzle && !held_.empty() && held_.back().other;
    if (!is_game) find.caption = Caption::solution;
  }
  find.listed |= listed_;
  held_.push_back(std::move(find));
  if (!holding_) return release();
  overflowed_ |= held_.size() == kMaxHeldFinds;
  if (held_.size() == kMaxHeldFinds) settle();
}

void Records::add(Finds& finds) {
  for (Find& find : finds) add(std::move(find));
  finds.clear();
}

void Records::expect_rules(Find rules) {
  end_heading();
  context_.set_heading(std::move(rules));
}

void Records::name_rules(std::string_view text) { add_rules_text(text, named_rules_); }

void Records::end_heading() {
  if (std::optional<Find> fault = context_.fault_of_lone_heading()) add(*std::move(fault));
}

void Records::add_early(Find&& find) {
  const std::uint64_t line = find.place.line;
  add(std::move(find));
  early_line_ = line;
}

void Records::release() {
  if (!held_.empty()) expect(Caption::none);
  settle();
  named_rules_.clear();
  holding_ = overflowed_ = false;
}

void Records::add_clean(std::span<const Grid> grids, std::uint64_t line, std::uint64_t lines_each) {
  if (grids.empty()) return;
  flush(kSide);
  context_.saw_size(kSide);
  const std::size_t start = batch_->grids.size();
  batch_->grids.insert(batch_->grids.end(), grids.begin(), grids.end() - 1);
  batch_->lines.resize(batch_->grids.size());
  batch_->numbers.resize(batch_->grids.size());
  if (sources_) batch_->sources.resize(batch_->grids.size());
  for (std::size_t index = 0; index + 1 < grids.size(); ++index) {
    batch_->lines[start + index] = line + index * lines_each;
    batch_->numbers[start + index] = count_ + 1 + index;
  }
  bool was_full = !last_.has_blanks;
  for (std::size_t index = 0; index < grids.size() && take_ == Take::puzzle; ++index) {
    if (std::exchange(was_full, has_no_blank(grids[index])) || !was_full) continue;
    const Grid& before = index == 0 ? last_.position.givens : grids[index - 1];
    if (!keeps_givens(before, grids[index]) || before == Grid{}) continue;
    report(diagnostic_at({line + index * lines_each, 1}, Code::solution_kept), count_ + 1 + index);
  }
  count_ += grids.size();
  last_ = {{line + (grids.size() - 1) * lines_each, 1}, {grids.back()}};
  last_.has_blanks = !has_no_blank(grids.back());
  is_last_written_ = false;
  expect(Caption::none);
}

void Records::report(Diagnostic diagnostic, std::uint64_t puzzle) {
  constexpr std::uint64_t kTallestGrid = 2 * kSide + 1;
  const std::uint64_t lines = is_faulty_record(diagnostic) ? kTallestGrid : 1;
  if (diagnostic.quote.empty() && diagnostic.line > 0 &&
      undecoded_line_ - diagnostic.line < lines) {
    append_utf8(kReplacement, diagnostic.quote);
  }
  diagnostic.puzzle = puzzle;
  ++reports_;
  batch_->diagnostics.push_back(std::move(diagnostic));
}

void Records::flush(int next_size) {
  if (std::exchange(is_last_written_, true)) return;
  if (const std::optional<Diagnostic> remark = context_.settle_size(last_, next_size)) {
    report(*remark, count_);
    if (last_.is_faulty()) return;
  }
  if (last_.other) {
    append_variant(position_in(last_), *batch_);
    batch_->variants.back().names_size = context_.must_name_size(last_, next_size);
  } else {
    if (last_.position.entries != Grid{} || has_marks(last_.position)) {
      batch_->full_records.push_back({batch_->grids.size(), last_.position});
    }
    batch_->grids.push_back(last_.position.givens);
  }
  batch_->lines.push_back(last_.place.line);
  batch_->numbers.push_back(count_);
  if (sources_) batch_->sources.push_back(std::exchange(last_source_, {}));
}

const Grid* Records::plain_puzzle_of(std::uint64_t line) const {
  const bool is_plain = take_ == Take::puzzle && !sources_ && last_.place.line == line &&
                        last_.caption <= Caption::puzzle && !last_.other;
  return is_plain ? &last_.position.givens : nullptr;
}

void Records::finish() {
  end_heading();
  release();
  settle_early_solution(nullptr);
  flush();
}

void Records::settle() {
  // In a record too long to hold, the wanted grids may lie in another part.
  const Caption unwanted = take_ == Take::solution ? Caption::puzzle : Caption::solution;
  if (overflowed_) std::erase_if(held_, [=](const Find& find) { return find.caption == unwanted; });
  Finds warnings;
  const bool had_both = held_.size() > 1 && sort_out_record(held_, take_, warnings);
  if (take_ == Take::puzzle) add(warnings);
  for (Find& find : held_) {
    if (!named_rules_.empty()) find = with_named_rules(std::move(find), named_rules_);
    place(find, had_both);
  }
  held_.clear();
}

void Records::place(Find& find, bool had_both) {
  settle_early_solution(&find);
  if (goes_with_last(find)) return;
  const bool lost_its_puzzle = std::exchange(last_had_both_, had_both) && !had_both;
  if (take_ == Take::solution || find.has_blanks || find.is_faulty()) return number(find);
  if (find.caption == Caption::solution && !lost_its_puzzle) {
    early_solution_ = std::move(find);
    return;
  }
  if (find.caption == Caption::solution) {
    find = wrong_cell_count(find.place, 0);
    last_had_both_ = true;
  } else if (!had_both && (lost_its_puzzle || fills_in(last_, find))) {
    find.remark = diagnostic_at(find.place, Code::solution_kept);
  }
  number(find);
}

bool Records::goes_with_last(const Find& find) {
  const bool is_pencilled = find.caption == Caption::candidates;
  if (is_pencilled && last_.position.marks_are_puzzle) {
    // Among such puzzles, only a grid of pencil marks can be a later stage of another.
    if (!find.says(Code::pencil_marks) || !narrows(find.position, last_.position)) return false;
  } else if (is_pencilled && find.is_faulty() && last_.is_puzzle() && take_ == Take::puzzle) {
    // Forums annotate pencil marks in more ways than can be read.
    report(*passed_over(find.place).remark);
    return true;
  }
  const bool is_stage = find.caption == Caption::solution || find.caption == Caption::progress;
  if (!(is_pencilled || (is_stage && take_ == Take::puzzle)) || !fills_in(last_, find)) {
    return false;
  }
  const bool is_joined = find.caption != Caption::solution && !is_last_written_ &&
                         !has_marks(last_.position) && add_progress(find, last_);
  if (is_joined && last_source_.kind != Source::Kind::none)
    last_source_ = {Source::Kind::inseparable};
  if (!is_joined || is_stage) report(diagnostic_at(find.place, Code::solution_skipped), count_);
  return true;
}

void Records::settle_early_solution(const Find* next) {
  if (!early_solution_) return;
  Find solution = *std::exchange(early_solution_, std::nullopt);
  const bool is_beside_puzzle = next != nullptr && next->has_blanks;
  const bool goes_with_next = is_beside_puzzle && (next->is_faulty() || fills_in(*next, solution));
  if (goes_with_next || (last_.is_faulty() && last_.has_blanks)) {
    return report(diagnostic_at(solution.place, Code::solution_skipped),
                  count_ + (goes_with_next ? 1 : 0));
  }
  if (is_beside_puzzle || last_.has_blanks) {
    solution.remark = diagnostic_at(solution.place, Code::solution_kept);
  }
  number(solution);
}

void Records::number(Find& find) {
  flush(RuleContext::size_shown_by(find));
  ++count_;
  if (const std::optional<Diagnostic> warning = context_.apply(find)) report(*warning, count_);
  if (find.remark) report(*find.remark, count_);
  if (find.is_faulty()) find.position = {};
  is_last_written_ = find.is_faulty();
  if (sources_ && !find.is_faulty()) last_source_ = sources_->source_of(find);
  last_ = std::move(find);
}

}  // namespace sudoku::internal::reading
