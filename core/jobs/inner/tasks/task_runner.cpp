#include "jobs/inner/tasks/task_runner.hpp"

#include <algorithm>

#include "jobs/names.hpp"

namespace sudoku::internal {

void TaskRun::note(std::size_t k, Outcome outcome) {
  if (outcome == Outcome::one || outcome == Outcome::several) {
    ++(outcome == Outcome::one ? tally().one : tally().several);
    if (outcome == Outcome::several) output_.several.push_back(k);
    return;
  }
  ++(outcome == Outcome::clash ? tally().clash : tally().none);
  output_.unsolvable.push_back({batch_.numbers[k], batch_.lines[k], find_clash(batch_.grids[k])});
}

void TaskRun::note(const Rating& rating) {
  auto& ratings = tally().ratings;
  ++ratings[std::min(static_cast<std::size_t>(rating.tenths), ratings.size() - 1)];
}

std::string unrated_members(Outcome outcome) {
  return R"("rating":null,"verdict":")" + std::string(name_of(outcome)) + '"';
}

}  // namespace sudoku::internal
