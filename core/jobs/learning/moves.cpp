#include "jobs/learning/moves.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "logic/player/player_ladder.hpp"

namespace sudoku::internal {
namespace {

constexpr auto kMovesMembers = std::to_array<Member>({
    {"moveStep", list_of(kNumberType)},
    {"moveTechnique", list_of(kNumberType), "Among listed_techniques()."},
    {"moveCell", list_of(kNumberType)},
    {"moveDigit", list_of(kNumberType)},
    {"movePlaced", list_of(kNumberType), "0 if the digit is removed."},
});
constexpr Shape kMovesShape{"Moves", kMovesMembers};

}  // namespace

void Moves::add_step(Technique technique, std::span<const Candidate> placements,
                     std::span<const Candidate> removals) {
  const std::span<const Technique> listed = listed_techniques();
  const auto number = std::find(listed.begin(), listed.end(), technique) - listed.begin();
  for (const bool is_placed : {true, false}) {
    for (const auto [cell, digit] : is_placed ? placements : removals) {
      steps_.push_back(step_count_);
      techniques_.push_back(static_cast<int>(number));
      cells_.push_back(cell);
      digits_.push_back(digit);
      are_placed_.push_back(is_placed ? 1 : 0);
    }
  }
  ++step_count_;
}

Record Moves::take_record() {
  return record_of(kMovesShape, std::move(steps_), std::move(techniques_), std::move(cells_),
                   std::move(digits_), std::move(are_placed_));
}

}  // namespace sudoku::internal
