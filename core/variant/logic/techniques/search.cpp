#include "variant/logic/techniques/search.hpp"

#include <algorithm>

namespace sudoku::internal::variant::finders {

void Search::keep(Cell cell, DigitMask digits, bool may_place) {
  if (may_place && has_exactly<1>(digits)) return place(cell, lowest_digit(digits));
  remove(cell, ~digits);
}

void Search::remove_from_peers(std::span<const Cell> cells, Digit digit, std::optional<Unit> unit) {
  units.for_each_in_sight(cells, unit, [&](Cell peer) {
    if ((board.candidates(peer) & mask_of(digit)) == 0) return;
    if (std::find(cells.begin(), cells.end(), peer) == cells.end()) remove(peer, mask_of(digit));
  });
}

void Search::apply(Technique technique) {
  used = technique;
  for (const auto& [cell, digits] : removals_) own_.remove(cell, digits & own_.candidates(cell));
  if (placement_) own_.place(placement_->cell, placement_->digit);
  removals_.clear();
  placement_.reset();
}

void Search::list(Technique technique, Reason reason) {
  Deduction deduction{.technique = technique, .reason = std::move(reason)};
  if (placement_) deduction.placements = {*placement_};
  std::sort(removals_.begin(), removals_.end());
  for (std::size_t at = 0; at < removals_.size();) {
    const Cell cell = removals_[at].first;
    DigitMask digits = 0;
    for (; at < removals_.size() && removals_[at].first == cell; ++at) {
      digits |= removals_[at].second;
    }
    for (const Digit digit : each_digit(digits)) deduction.removals.push_back({cell, digit});
  }
  found.push_back(std::move(deduction));
  removals_.clear();
  placement_.reset();
}

}  // namespace sudoku::internal::variant::finders
