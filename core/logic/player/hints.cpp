#include "logic/player/hints.hpp"

#include <algorithm>
#include <utility>

#include "logic/bulk_singles.hpp"
#include "logic/player/listers.hpp"
#include "logic/player/player_ladder.hpp"
#include "logic/player/ranking.hpp"

namespace sudoku::internal {
namespace {

Step player_step(Deduction deduction, const CandidateGrid& position) {
  Step step = make_step(std::move(deduction), position);
  step.is_for_player = true;
  return step;
}

/// A chain can be varied without end, so these are listed only while they add a removal.
bool has_many_forms(Technique technique) {
  using enum Technique;
  constexpr std::array kChains{remote_pair, x_chain, xy_chain, aic, als_xz, als_xy_wing};
  return is_forcing_chain(technique) ||
         std::find(kChains.begin(), kChains.end(), technique) != kChains.end();
}

/// What some steps do between them.
class Effects {
 public:
  /// Returns whether the deduction adds to it.
  bool add(const Deduction& deduction) {
    CandidateSet fresh = deduction.removals;
    if (deduction.placement) {
      const auto [cell, digit] = *deduction.placement;
      if (placed_.contains(cell)) return false;
      placed_.insert(cell);
      removed_ |= ruled_out_by({digit, CellSet::of(cell)});
      return true;
    }
    fresh -= removed_;
    removed_ |= fresh;
    return !fresh.empty();
  }

 private:
  CellSet placed_;
  CandidateSet removed_;
};

/// Lists the steps of one position, technique by technique.
class HintList {
 public:
  HintList(const CandidateGrid& position, Background background, HintScope scope)
      : position_(position), background_(background), scope_(scope), workspace_(true) {}

  void add_first(Deduction deduction) {
    if (scope_ == HintScope::distinct) effects_.add(deduction);
    add_unless_listed(std::move(deduction));
  }

  void add_rung(const Rung& rung) {
    Instances found;
    rung.find(search_for(found));
    add_best_first(found);
  }

  void add_forcing_chains(Technique technique) {
    if (background_.solution == nullptr) return;
    Instances found;
    list_forcing_chains(search_for(found), technique, found);
    add_best_first(found);
  }

  std::vector<Step> take() { return std::move(steps_); }

 private:
  Search search_for(Instances& found) {
    static constexpr Changes kEverywhere = Changes::everywhere();
    return {position_, background_, kEverywhere, workspace_, &found};
  }

  void add_best_first(Instances& found) {
    std::vector<std::pair<Preference, std::size_t>> order;
    for (const Deduction& deduction : found) {
      order.emplace_back(preference_of(deduction, position_), order.size());
    }
    std::sort(order.begin(), order.end());
    for (const auto& [preference, index] : order) {
      if (scope_ == HintScope::next && !steps_.empty()) return;
      Deduction& deduction = found[index];
      if (is_wanted(deduction)) add_unless_listed(std::move(deduction));
    }
  }

  bool is_wanted(const Deduction& deduction) {
    if (scope_ == HintScope::distinct) return effects_.add(deduction);
    const Technique technique = deduction.technique;
    if (!has_many_forms(technique) || deduction.placement) return true;
    return effects_by_technique_[static_cast<int>(technique)].add(deduction);
  }

  /// A single is found in each of its units, and a short chain under each name that fits it.
  void add_unless_listed(Deduction deduction) {
    Step step = player_step(std::move(deduction), position_);
    const auto is_same = [&step](const Step& other) {
      if (other.placements != step.placements || other.removals != step.removals) return false;
      if (other.technique != step.technique) {
        return step.technique == Technique::turbot_fish && other.cells == step.cells;
      }
      return !step.placements.empty() || other.cells == step.cells;
    };
    if (std::none_of(steps_.begin(), steps_.end(), is_same)) steps_.push_back(std::move(step));
  }

  const CandidateGrid& position_;
  Background background_;
  HintScope scope_;
  ChainWorkspace workspace_;
  Effects effects_;
  std::array<Effects, kTechniques> effects_by_technique_{};
  std::vector<Step> steps_;
};

/// The cost of the last rung on which the technique is found.
int cost_of(Technique technique) {
  int cost = 0;
  for (const Rung& rung : player_rungs()) {
    const bool is_family = is_forcing_chain(rung.easiest) && is_forcing_chain(technique);
    if (is_family ? rung.easiest <= technique : rung.easiest == technique) cost = rung.cost();
  }
  return cost;
}

}  // namespace

std::vector<Step> find_hints(const CandidateGrid& position, Background background,
                             HintQuery query) {
  if (position.is_full()) return {};
  HintList list(position, background, query.scope);
  std::optional<Technique> only = query.technique;
  if (!only) {
    Deduction next = Ladder(player_rungs(), position, background, Purpose::explaining).climb();
    if (!next.placement && next.removals.empty()) return {};
    if (is_forcing_chain(next.technique)) only = next.technique;
    list.add_first(std::move(next));
    if (query.scope == HintScope::next) return list.take();
  }
  if (only && is_forcing_chain(*only)) {
    if (*only <= Technique::dynamic_region_chains) list.add_forcing_chains(*only);
    return list.take();
  }
  for (const Rung& rung : player_rungs()) {
    if (only ? rung.easiest == *only : !is_forcing_chain(rung.easiest)) list.add_rung(rung);
  }
  return list.take();
}

std::vector<Step> walk_as_player(const CandidateGrid& start, Background background, Effort effort) {
  std::vector<Step> steps;
  steps.reserve(kCells);
  Ladder ladder(player_rungs(effort), start, background, Purpose::explaining);
  while (!ladder.position().is_full()) {
    steps.push_back(player_step(ladder.climb(), ladder.position()));
    apply(steps.back(), ladder.position());
  }
  return steps;
}

bool walk_needs(const Grid& puzzle, const Grid& solution, Technique technique, Need need) {
  const int own_cost = cost_of(technique);
  const int ceiling =
      need == Need::hardest ? own_cost : std::max(own_cost, cost_of(Technique::aic));
  // Singles come first and end in one place whatever their order, so they can be taken in bulk.
  const bool skips_singles = own_cost > cost_of(Technique::naked_single);
  BulkSingles singles(puzzle, solution);
  if (skips_singles) singles.fill(Singles::naked);
  if (singles.is_full()) return false;

  const CandidateGrid start(puzzle);
  Ladder ladder(player_rungs(), start, {&solution, &start}, Purpose::explaining);
  CandidateGrid& position = ladder.position();
  bool is_used = false;
  while (true) {
    if (skips_singles) {
      singles.load(position);
      singles.fill(Singles::naked);
      for (const Cell cell : position.blanks() - singles.blanks()) {
        position.place(cell, solution[cell]);
      }
    }
    if (position.is_full()) return is_used;
    const Deduction deduction = ladder.climb(ceiling);
    if (!deduction.placement && deduction.removals.empty()) return false;
    is_used |= deduction.technique == technique;
    if (is_used && need == Need::any) return true;
    deduction.removals.remove_from(position);
    if (deduction.placement) position.place(deduction.placement->cell, deduction.placement->digit);
  }
}

bool may_need(Technique technique, int tenths) {
  using enum Technique;
  // Up to XYZ-wing, the order of steps does not change where they end, so the techniques that
  // solve a puzzle on one ladder solve it on the other.
  if (tenths > base_tenths(xyz_wing)) return true;
  constexpr std::array<std::array<Technique, 2>, 3> kDirectForms{
      {{direct_pointing, pointing},
       {direct_hidden_pair, hidden_pair},
       {direct_hidden_triple, hidden_triple}}};
  const auto reaches = [&](Technique rated, Technique used) {
    return base_tenths(rated) <= tenths && cost_of(used) >= cost_of(technique);
  };
  return std::any_of(kDirectForms.begin(), kDirectForms.end(),
                     [&](const auto& forms) { return reaches(forms[0], forms[1]); }) ||
         std::any_of(player_techniques().begin(), player_techniques().end(),
                     [&](Technique used) { return reaches(used, used); });
}

}  // namespace sudoku::internal
