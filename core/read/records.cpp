#include "read/records.hpp"

#include <algorithm>
#include <utility>

#include "board/rules.hpp"
#include "read/limits.hpp"

namespace sudoku::internal::reading {
namespace {

bool is_solution(const Find& find) { return find.role == Role::solution; }

/// Ones and zeros that say which cells are given.
bool is_mask(const Find& find) {
  return !find.fault && !find.listed && find.role != Role::puzzle &&
         std::all_of(find.grid.begin(), find.grid.end(), [](Digit digit) { return digit <= 1; }) &&
         count_givens(find.grid) > kSide;
}

/// Whether two neighbours in a record are one puzzle at two stages.
bool are_companions(const Find& first, const Find& second, bool alone) {
  if (first.pencil_marks || second.pencil_marks) return false;
  const bool one_is_full = first.has_blanks != second.has_blanks;
  const bool listed = first.listed || second.listed;
  if (first.fault || second.fault) return one_is_full && !listed;
  if (one_is_full && alone && !listed) return true;
  return (one_is_full || !listed) &&
         (keeps_givens(first.grid, second.grid) || keeps_givens(second.grid, first.grid));
}

bool is_earlier_stage(const Find& first, const Find& second) {
  if (first.has_blanks != second.has_blanks) return first.has_blanks;
  return keeps_givens(first.grid, second.grid);
}

}  // namespace

void Records::add(Find&& find) {
  if (find.role == Role::unknown) find.role = role_;
  find.listed = listed_;
  held_.push_back(std::move(find));
  if (!holding_) return release();
  if (held_.size() == kMaxHeldFinds) {
    overflowed_ = true;
    settle();
  }
}

void Records::release() {
  if (!held_.empty()) expect(Role::unknown);
  settle();
  holding_ = false;
  overflowed_ = false;
}

void Records::report(Diagnostic diagnostic) {
  batch_->diagnostics.push_back(std::move(diagnostic));
}

void Records::catch_up() {
  count_ = batch_->numbers.back();
  previous_ = batch_->grids.back();
  expect(Role::unknown);
}

void Records::settle() {
  if (held_.size() > 1 || overflowed_) drop_by_role();
  if (held_.size() > 1) drop_companions();
  for (Find& find : held_) write(find);
  held_.clear();
}

void Records::drop_by_role() {
  const auto any = [this](auto test) { return std::any_of(held_.begin(), held_.end(), test); };
  const auto is_filler = [](const Find& find) { return find.faint || is_mask(find); };
  if (any([&](const Find& find) { return !is_filler(find) && !is_solution(find); })) {
    std::erase_if(held_, is_filler);
  }
  const bool wants_solution = take_ == Take::solution;
  const auto is_wanted = [=](const Find& find) { return is_solution(find) == wants_solution; };
  // In a record too long to hold, the wanted grids may lie in another part.
  const Role unwanted = wants_solution ? Role::puzzle : Role::solution;
  if (overflowed_) std::erase_if(held_, [=](const Find& find) { return find.role == unwanted; });
  if (any(is_wanted)) std::erase_if(held_, [&](const Find& find) { return !is_wanted(find); });
}

void Records::drop_companions() {
  const bool alone = held_.size() == 2;
  std::size_t last = 0;
  for (std::size_t next = 1; next < held_.size(); ++next) {
    if (!are_companions(held_[last], held_[next], alone)) {
      if (++last != next) held_[last] = std::move(held_[next]);
    } else if (is_earlier_stage(held_[last], held_[next]) == (take_ == Take::solution)) {
      held_[last] = std::move(held_[next]);
    }
  }
  held_.resize(last + 1);
}

bool Records::follows_previous(const Find& find) const {
  if (!previous_ || (!find.pencil_marks && !is_solution(find))) return false;
  // Forums annotate pencil marks in more ways than can be read.
  if (find.fault) return find.pencil_marks;
  if (!find.pencil_marks && take_ == Take::solution) return false;
  return count_givens(*previous_) < kCells && keeps_givens(*previous_, find.grid);
}

void Records::write(Find& find) {
  if (follows_previous(find)) {
    if (find.pencil_marks) return;
    report(diagnostic_at(find.position, DiagnosticCode::solution_skipped));
    batch_->diagnostics.back().puzzle = count_;
    return;
  }
  ++count_;
  if (std::optional<Diagnostic>& remark = find.fault ? find.fault : find.note; remark) {
    remark->puzzle = count_;
    report(std::move(*remark));
  }
  previous_.reset();
  if (find.fault) return;
  previous_ = find.grid;
  batch_->grids.push_back(find.grid);
  batch_->lines.push_back(find.position.line);
  batch_->numbers.push_back(count_);
}

}  // namespace sudoku::internal::reading
