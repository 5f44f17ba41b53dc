#include "read/variants/context.hpp"

#include <algorithm>
#include <utility>

#include "read/variants/finds.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal::reading {
namespace {

Diagnostic remark_on_size(const Find& find, DiagnosticCode code) {
  Diagnostic remark = diagnostic_at(find.place, code);
  remark.size = static_cast<std::uint8_t>(find.size());
  return remark;
}

/// One piece of a 9x9 in a hundred has enough givens and no clash, but hardly any is half full or
/// has a single solution.
bool stands_alone(const variant::Position& puzzle) {
  constexpr std::uint64_t kMostSteps = 10'000;
  const variant::Digits& givens = puzzle.givens;
  if (2 * std::count(givens.begin(), givens.end(), kBlank) <= std::ssize(givens)) return true;
  variant::Budget budget(kMostSteps);
  return variant::Solver(puzzle.rules).count(variant::marks_of(givens), 2, budget).solutions == 1 &&
         !budget.has_stopped();
}

bool has_cages(const Find& find) { return find.other && !find.other->rules.cages.empty(); }
bool has_regions(const Find& find) { return find.other && !find.other->rules.regions.empty(); }

}  // namespace

bool RuleContext::is_heading_replaced_by(const Find& find) const {
  if (!heading_) return false;
  const bool is_cut = heading_->says(DiagnosticCode::bad_rule_text);
  return (has_cages(find) && (is_cut || has_cages(*heading_))) ||
         (has_regions(find) && (is_cut || has_regions(*heading_)));
}

void RuleContext::apply_heading(Find& find) {
  if (!heading_) return;
  const Find heading = *std::exchange(heading_, std::nullopt);
  if (heading.is_faulty()) {
    find.remark = heading.remark;
    find.evidence = variant::Evidence::sure;
  } else {
    find = with_rules(std::move(find), position_in(heading).rules);
  }
}

std::optional<Find> RuleContext::fault_of_lone_heading() {
  std::optional<Find> heading = std::exchange(heading_, std::nullopt);
  if (!heading || heading->is_faulty()) return heading;
  // A size alone is as likely the title of what follows.
  if (variant::is_plain(position_in(*heading).rules)) return std::nullopt;
  return find_of(remark_on_size(*heading, DiagnosticCode::row_count));
}

std::optional<Diagnostic> RuleContext::apply(Find& find) {
  if (find.evidence != variant::Evidence::sure) judge_size(find);
  if (adds_rules_ || (find.other && assumed_.size != 0)) add_assumed_rules(find);
  if (find.says(DiagnosticCode::cell_count) && find.remark->size == kSide && !has_seen_nine_ &&
      last_size_ != 0) {
    find.remark->size = static_cast<std::uint8_t>(last_size_);
  }
  if (find.is_faulty()) has_seen_nine_ |= last_size_ == 0 && size_shown_by(find) == kSide;
  if (!find.is_faulty() && find.evidence == variant::Evidence::sure) last_size_ = find.size();
  if (!title_) return std::nullopt;
  const bool is_plain = !find.is_faulty() && (!find.other || variant::is_plain(find.other->rules));
  std::optional<Diagnostic> title = std::exchange(title_, std::nullopt);
  return is_plain ? title : std::nullopt;
}

int RuleContext::size_shown_by(const Find& find) {
  if (find.evidence == variant::Evidence::weak) return find.is_faulty() ? kSide : 0;
  return find.is_faulty() ? find.remark->size : find.size();
}

void RuleContext::judge_size(Find& find) const {
  const int size = find.is_faulty() ? find.remark->size : find.size();
  const bool is_weak = find.evidence == variant::Evidence::weak;
  if (size == assumed_.size || (size == last_size_ && !(is_weak && has_seen_nine_))) {
    find.evidence = variant::Evidence::sure;
  } else if (find.is_faulty()) {
    find.remark = diagnostic_at(find.place, DiagnosticCode::cell_count,
                                {static_cast<std::uint64_t>(size) * size});
  } else if (is_weak) {
    find.remark = remark_on_size(find, DiagnosticCode::doubtful_size);
  }
}

void RuleContext::add_assumed_rules(Find& find) const {
  const int size = assumed_.size != 0 ? assumed_.size : find.size();
  const variant::Evidence evidence = find.evidence;
  find = with_rules(std::move(find),
                    {.size = size, .diagonal = assumed_.diagonal, .windoku = assumed_.windoku});
  find.evidence = evidence;
  if (find.is_faulty()) return;
  const bool lacks_regions = assumed_.jigsaw && (!find.other || find.other->rules.regions.empty());
  if (lacks_regions || (assumed_.killer && (!find.other || find.other->rules.cages.empty()))) {
    find.remark = diagnostic_at(find.place, DiagnosticCode::rule_missing, {},
                                lacks_regions ? "jigsaw" : "killer");
  }
}

std::optional<Diagnostic> RuleContext::settle_size(Find& find, int next_size) {
  const bool is_borne_out = find.evidence == variant::Evidence::sure || next_size == find.size();
  if (!is_borne_out && (has_seen_nine_ || next_size == kSide || !stands_alone(*find.other))) {
    return find.remark = remark_on_size(find, DiagnosticCode::doubtful_size);
  }
  saw_size(find.size());
  if (is_borne_out) return std::nullopt;
  return remark_on_size(find, DiagnosticCode::size_assumed);
}

bool RuleContext::must_name_size(const Find& find, int next_size) const {
  return (has_seen_nine_ || next_size == kSide) && variant::is_plain(find.other->rules) &&
         variant::evidence_for(find.size(), find.other->givens) != variant::Evidence::sure;
}

}  // namespace sudoku::internal::reading
