#include "variant/generate/puzzles.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "variant/generate/dig/attempt.hpp"
#include "variant/generate/draw/filler.hpp"
#include "variant/generate/draw/numbering.hpp"
#include "variant/generate/draw/regions.hpp"

namespace sudoku::internal::variant {
namespace {

/// Whether so few puzzles have a given first row that one could come twice by chance.
bool is_scarce(const Kind& kind) {
  return kind.size == 4 || (kind.size == 6 && kind.diagonal && !kind.jigsaw && !kind.killer);
}
constexpr std::uint64_t kScarcePerFirstRow = 500;

/// The puzzles that went to earlier places. Each has a solution of its own while any are left.
class Turns {
 public:
  std::size_t taken() const { return taken_.size(); }
  void take(MadePuzzle made) { taken_.push_back(std::move(made)); }

  bool is_new(const MadePuzzle& made) {
    // A first row has at most twelve grids, and so many draws all but surely find each.
    constexpr int kRepeatsToUseUpSolutions = 150;
    const bool wants_new_solution = repeats_ < kRepeatsToUseUpSolutions;
    const bool is_repeat = std::any_of(taken_.begin(), taken_.end(), [&](const MadePuzzle& other) {
      return other.solution == made.solution && (wants_new_solution || other.puzzle == made.puzzle);
    });
    repeats_ += is_repeat ? 1 : 0;
    return !is_repeat;
  }

 private:
  std::vector<MadePuzzle> taken_;
  int repeats_ = 0;
};

std::vector<int> blank_counts(BlankRange range, const Geometry& geometry) {
  int largest = 1;
  int lone_cells = 0;
  for (const FewCells& orbit : geometry.orbits) {
    largest = std::max(largest, orbit.count);
    lone_cells += orbit.count == 1 ? 1 : 0;
  }
  std::vector<int> counts;
  for (int count = range.low; count <= range.high; ++count) {
    if (orbits_make(count, largest, lone_cells)) counts.push_back(count);
  }
  return counts;
}

}  // namespace

BlankRange blank_limits(const Kind& kind) {
  // By size: what digging reaches within a moment, under the plainest rules.
  constexpr std::array kMost{12, 26, 44, 55, 66, 94, 156, 330};
  const auto place = std::find(kSizes.begin(), kSizes.end() - 1, kind.size) - kSizes.begin();
  return {1, kind.killer ? kind.size * kind.size : kMost[place]};
}

Level hardest_level(const Kind& kind) {
  if (kind.size > 4) return Level::diabolical;
  if (kind.jigsaw && !kind.killer) return Level::hard;
  return kind.killer || kind.diagonal || kind.windoku ? Level::medium : Level::easy;
}

std::optional<Obstacle> find_obstacle(const PuzzleRequest& request) {
  const Kind& kind = request.kind;
  if (const auto obstacle = find_obstacle(kind)) return obstacle;
  if (request.level && *request.level > hardest_level(kind)) return Obstacle::no_such_level;
  if (!request.blanks) return std::nullopt;
  const BlankRange limits = blank_limits(kind);
  if (request.blanks->low < limits.low || request.blanks->high > limits.high) {
    return Obstacle::blanks_out_of_range;
  }
  if (blank_counts(*request.blanks, Geometry(kind.size, request.symmetry)).empty()) {
    return Obstacle::blanks_break_symmetry;
  }
  return std::nullopt;
}

std::uint64_t PuzzleSequence::capacity() const {
  const Kind& kind = request_.kind;
  return is_scarce(kind) ? count_orders(kind.size) * kScarcePerFirstRow : kPuzzleCapacity;
}

std::uint32_t PuzzleSequence::attempts() const {
  const int size = request_.kind.size;
  if (size <= kSide) return size <= 6 ? 50'000 : 5'000;
  return size <= 12 ? 1'000 : 200;
}

std::optional<MadePuzzle> PuzzleSequence::at(std::uint64_t index,
                                             const std::function<bool()>& keep_going) const {
  assert(!find_obstacle(request_) && index < capacity());
  const Kind& kind = request_.kind;
  const Geometry geometry(kind.size, request_.symmetry);
  const std::vector<int> counts = blank_counts(request_.blanks.value_or(BlankRange{}), geometry);
  const std::uint64_t first_rows = count_orders(kind.size);
  // Scarce puzzles with one first row share their attempts, and take the different ones in turn.
  const std::uint64_t stream = is_scarce(kind) ? index % first_rows : index;
  const std::uint64_t to_pass_over = is_scarce(kind) ? index / first_rows : 0;
  Turns turns;

  Random random(request_.seed, stream);
  const Digits opening = counting_row(kind.size);
  Digits first_row(opening.begin(), opening.begin() + kind.size);
  put_in_order(first_row, scattered(index, first_rows, request_.seed), random);
  std::uint32_t failures = 0;
  for (std::uint32_t tried = 0; tried < attempts(); ++tried) {
    if (keep_going && !keep_going()) break;
    MadePuzzle made{{kind.boxed_rules(), {}}, {}};
    Rules& rules = made.puzzle.rules;
    made.solution = fill(rules, opening, random);
    if (kind.jigsaw) draw_jigsaw(geometry, made.solution, rules, random);
    rename_digits(made.solution, first_row);
    Attempt attempt{geometry, made.solution, request_.level, {}, failures, random};
    if (request_.blanks)
      attempt.blanks = counts[random.below(static_cast<std::uint32_t>(counts.size()))];
    auto givens = kind.killer ? cut_cages(attempt, rules) : dig_givens(attempt, rules);
    failures += givens ? 0 : 1;
    if (!givens) continue;
    made.puzzle.givens = std::move(*givens);
    if (!turns.is_new(made)) continue;
    if (turns.taken() == to_pass_over) return made;
    turns.take(std::move(made));
    failures = 0;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal::variant
