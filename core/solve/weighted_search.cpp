#include "solve/weighted_search.hpp"

#include "board/units.hpp"

namespace sudoku::internal {
namespace {

constexpr int kNoConstraint = -1;

struct Cover {
  std::array<std::array<std::uint16_t, 4>, 729> constraints_of;
  std::array<std::array<std::uint16_t, kSide>, 324> options_of;
};

const Cover& cover() {
  static const Cover built = [] {
    Cover table{};
    std::array<int, 324> filled{};
    for (int option = 0; option < 729; ++option) {
      const Cell cell = option / kSide;
      const auto units = units_of(cell);
      for (int i = 0; i < 4; ++i) {
        const int constraint = i == 3 ? cell : kCells + units[i] * kSide + option % kSide;
        table.constraints_of[option][i] = static_cast<std::uint16_t>(constraint);
        table.options_of[constraint][filled[constraint]++] = static_cast<std::uint16_t>(option);
      }
    }
    return table;
  }();
  return built;
}

}  // namespace

WeightedSearch::WeightedSearch(const PencilMarks& puzzle) {
  root_.possible.fill(true);
  root_.options_left.fill(kSide);
  weights_.fill(1);
  for (Cell cell = 0; cell < kCells && root_is_consistent_; ++cell) {
    if (puzzle[cell].empty()) continue;
    for (const Digit digit : DigitSet::all() - puzzle[cell]) forbid(cell, digit);
  }
}

void WeightedSearch::forbid(Cell cell, Digit digit) {
  root_is_consistent_ = root_is_consistent_ && rule_out(root_, cell * kSide + digit - 1);
}

std::uint64_t WeightedSearch::count(std::uint64_t limit) {
  limit_ = limit;
  if (root_is_consistent_ && take_forced_options(root_)) search(root_);
  return found_;
}

bool WeightedSearch::rule_out(State& state, Option option) {
  if (!state.possible[option]) return true;
  state.possible[option] = false;
  for (const Constraint constraint : cover().constraints_of[option]) {
    const int left = --state.options_left[constraint];
    if (left == 1) forced_[forced_count_++] = static_cast<std::uint16_t>(constraint);
    if (left == 0) {
      ++weights_[constraint];
      forced_count_ = 0;
      return false;
    }
  }
  return true;
}

bool WeightedSearch::take(State& state, Option option) {
  if (state.grid[option / kSide] == option % kSide + 1) return true;
  state.grid[option / kSide] = static_cast<Digit>(option % kSide + 1);
  const Cover& table = cover();
  for (const Constraint constraint : table.constraints_of[option]) {
    for (const Option rival : table.options_of[constraint]) {
      if (rival != option && state.possible[rival] && !rule_out(state, rival)) return false;
    }
  }
  return true;
}

bool WeightedSearch::take_forced_options(State& state) {
  while (forced_count_ > 0) {
    if (!take(state, first_option(state, forced_[--forced_count_]))) return false;
  }
  return true;
}

// The open constraint with the fewest options for its weight.
WeightedSearch::Constraint WeightedSearch::most_pressing(const State& state) const {
  Constraint best = kNoConstraint;
  std::uint64_t best_options = 1;
  std::uint64_t best_weight = 0;
  for (Constraint constraint = 0; constraint < kConstraints; ++constraint) {
    const std::uint64_t options = state.options_left[constraint];
    if (options > 1 && options * best_weight < best_options * weights_[constraint]) {
      best = constraint;
      best_options = options;
      best_weight = weights_[constraint];
    }
  }
  return best;
}

WeightedSearch::Option WeightedSearch::first_option(const State& state, Constraint constraint) {
  const auto& options = cover().options_of[constraint];
  int index = 0;
  while (!state.possible[options[index]]) ++index;
  return options[index];
}

void WeightedSearch::search(State& state) {
  while (true) {
    const Constraint constraint = most_pressing(state);
    if (constraint == kNoConstraint) {
      if (found_++ == 0) solution_ = state.grid;
      return;
    }
    const Option option = first_option(state, constraint);
    State with_option = state;
    if (take(with_option, option) && take_forced_options(with_option)) search(with_option);
    if (found_ >= limit_ || !rule_out(state, option) || !take_forced_options(state)) return;
  }
}

std::optional<Grid> weighted_solution(const PencilMarks& puzzle) {
  WeightedSearch search(puzzle);
  if (search.count(1) == 0) return std::nullopt;
  return search.solution();
}

}  // namespace sudoku::internal
