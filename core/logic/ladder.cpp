#include "logic/ladder.hpp"

#include <algorithm>
#include <utility>

#include "logic/beyond.hpp"
#include "logic/bulk_singles.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

struct Rung {
  Technique easiest;  // of what it finds
  Found (*find)(const Search&);
  // Up to XYZ-wing, the order of steps does not change where they end. So once a puzzle has rated
  // this much, a rating can leave the rung's work to a more general technique.
  int redundant_from = kNoCeiling;
};

template <Found (*kFind)(const Search&, int), int kSize>
Found sized(const Search& search) {
  return kFind(search, kSize);
}

constexpr std::array kRungs = [] {
  using enum Technique;
  return std::array{
      Rung{last_value, find_last_value, 0},
      Rung{hidden_single, find_hidden_single, 0},
      Rung{direct_pointing, find_direct_pointing, base_tenths(pointing)},
      Rung{direct_claiming, find_direct_claiming, base_tenths(claiming)},
      Rung{direct_hidden_pair, sized<find_direct_hidden_set, 2>, base_tenths(hidden_pair)},
      Rung{naked_single, find_naked_single, base_tenths(naked_single)},
      Rung{direct_hidden_triple, sized<find_direct_hidden_set, 3>, base_tenths(hidden_triple)},
      Rung{pointing, find_pointing},
      Rung{claiming, find_claiming},
      Rung{naked_pair, sized<find_naked_set, 2>},
      Rung{x_wing, sized<find_fish, 2>},
      Rung{hidden_pair, sized<find_hidden_set, 2>},
      Rung{naked_triple, sized<find_naked_set, 3>},
      Rung{swordfish, sized<find_fish, 3>},
      Rung{hidden_triple, sized<find_hidden_set, 3>},
      Rung{xy_wing, find_xy_wing},
      Rung{xyz_wing, find_xyz_wing},
      Rung{unique_rectangle, find_unique_loop},
      Rung{naked_quad, sized<find_naked_set, 4>},
      Rung{jellyfish, sized<find_fish, 4>},
      Rung{hidden_quad, sized<find_hidden_set, 4>},
      Rung{bug, find_bug},
      Rung{aligned_pair_exclusion, find_aligned_pair},
      Rung{x_cycle, find_simple_chain},
      Rung{aligned_triple_exclusion, find_aligned_triple},
      Rung{nishio, find_nishio},
      Rung{cell_forcing_chains, find_multiple_chains},
      Rung{dynamic_contradiction_chains, find_dynamic_chains},
  };
}();

}  // namespace

Ladder::Ladder(const CandidateGrid& start, const Grid& solution, Purpose purpose, int budget)
    : position_(start),
      solution_(solution),
      purpose_(purpose),
      budget_(budget),
      workspace_(purpose == Purpose::explaining) {
  static_assert(kRungs.size() == kRungCount);
  changes_.fill(Changes::everywhere());
}

Deduction Ladder::climb(int ceiling) {
  const Changes latest = position_.take_changes();
  for (Changes& changes : changes_) changes.add(latest);
  for (int index = 0; index < kRungCount; ++index) {
    const Rung& rung = kRungs[index];
    if (purpose_ == Purpose::rating && hardest_ >= rung.redundant_from) continue;
    if (base_tenths(rung.easiest) > ceiling) return {.technique = rung.easiest};
    if (rung.find == find_dynamic_chains && --budget_ < 0) {
      return take_from_solution(base_tenths(rung.easiest));
    }
    if (Found found = rung.find({position_, solution_, changes_[index], workspace_})) {
      hardest_ = std::max(hardest_, found->tenths);
      return std::move(*found);
    }
    changes_[index] = {};
  }
  return take_from_solution(least_tenths_beyond({position_, solution_, latest, workspace_}));
}

/// Gives away the digit that lets singles go furthest.
Deduction Ladder::take_from_solution(int tenths) const {
  Deduction deduction{.technique = Technique::from_solution, .tenths = tenths};
  if (purpose_ == Purpose::rating) return deduction;
  int fewest_left = kCells;
  BulkSingles singles(position_.digits(), solution_);
  for (const Cell cell : position_.blanks()) {
    singles.load(position_);
    singles.fill(cell);
    singles.fill(Singles::naked);
    if (singles.blanks().size() >= fewest_left) continue;
    fewest_left = singles.blanks().size();
    deduction.placement = {cell, solution_[cell]};
  }
  return deduction;
}

}  // namespace sudoku::internal
