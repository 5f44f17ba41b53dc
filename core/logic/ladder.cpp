#include "logic/ladder.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "logic/bulk_singles.hpp"

namespace sudoku::internal {

Ladder::Ladder(Rungs rungs, const CandidateGrid& start, Background background, Purpose purpose,
               int budget)
    : rungs_(rungs),
      position_(start),
      background_(background),
      purpose_(purpose),
      budget_(budget),
      workspace_(purpose == Purpose::explaining) {
  assert(rungs.size() <= kMostRungs);
  std::fill_n(changes_.begin(), rungs.size(), Changes::everywhere());
}

Deduction Ladder::climb(int ceiling) {
  const Changes latest = position_.take_changes();
  for (Changes& changes : std::span(changes_).first(rungs_.size())) changes.add(latest);
  std::optional<Changes> surveyed;
  for (std::size_t index = 0; index < rungs_.size(); ++index) {
    const Rung& rung = rungs_[index];
    if (purpose_ == Purpose::rating && hardest_ >= rung.redundant_from) continue;
    if (rung.needs_solution && background_.solution == nullptr) continue;
    if (rung.cost() > ceiling) return {.technique = rung.easiest};
    if (rung.is_budgeted && --budget_ < 0) return take_from_solution(base_tenths(rung.easiest));
    if (rung.is_surveyed && background_.solution != nullptr) {
      if (!survey_) survey_.emplace(*background_.solution);
      if (!surveyed) surveyed = survey_->places_to_look(position_);
      changes_[index].units &= surveyed->units;
      changes_[index].digits &= surveyed->digits;
    }
    if (Found found = rung.find({position_, background_, changes_[index], workspace_})) {
      if (found->technique == Technique::from_solution) return take_from_solution(found->tenths);
      hardest_ = std::max(hardest_, found->tenths);
      return std::move(*found);
    }
    changes_[index] = {};
  }
  if (background_.solution == nullptr) return {.technique = Technique::from_solution};
  return take_from_solution(base_tenths(rungs_.back().easiest));
}

/// Gives away the digit that lets singles go furthest.
Deduction Ladder::take_from_solution(int tenths) const {
  Deduction deduction{.technique = Technique::from_solution, .tenths = tenths};
  if (purpose_ == Purpose::rating) return deduction;
  const Grid& solution = *background_.solution;
  int fewest_left = kCells;
  BulkSingles singles(position_.digits(), solution);
  for (const Cell cell : position_.blanks()) {
    singles.load(position_);
    singles.fill(cell);
    singles.fill(Singles::naked);
    if (singles.blanks().size() >= fewest_left) continue;
    fewest_left = singles.blanks().size();
    deduction.placement = {cell, solution[cell]};
  }
  return deduction;
}

}  // namespace sudoku::internal
