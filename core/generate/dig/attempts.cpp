#include "generate/dig/attempts.hpp"

#include "generate/complete/grid_family.hpp"
#include "logic/player/hints.hpp"
#include "logic/reasoner.hpp"

namespace sudoku::internal {
namespace {

// Few minimal puzzles are this easy, so these are steered instead of being waited for.
DigRule rule_for(const std::optional<RatingRange>& rating) {
  if (!rating || rating->high > range_of(Level::easy).high) return DigRule::one_solution;
  return rating->high >= base_tenths(Technique::hidden_single) ? DigRule::box_scans_solve_it
                                                               : DigRule::last_values_solve_it;
}

// A puzzle to practise on is best if it needs nothing harder. Those are too rare for a few
// techniques, so later attempts settle for any use.
constexpr std::uint32_t kPickyAttempts = 4'000;

// No two puzzles share a family number, so no two have the same solution.
constexpr std::uint64_t kFamiliesPerPuzzle = 100;
static_assert(kFamiliesPerPuzzle * kPuzzleCapacity <= GridFamily::kCount);

Grid search_solution(std::uint64_t seed, std::uint64_t index, std::uint32_t attempt, Random& random,
                     InstructionSet set) {
  const GridFamily family(seed, attempt % kFamiliesPerPuzzle * kPuzzleCapacity + index, random);
  const Disguise disguise = family.member(random.below(GridFamily::kMembers));
  Grid solution{};
  apply_disguises({&disguise, 1}, static_cast<Digit>(1 + random.below(kSide)), {&solution, 1}, set);
  return solution;
}

}  // namespace

Attempts::Attempts(const PuzzleRequest& request, InstructionSet set)
    : request_(request),
      set_(set),
      rule_(rule_for(request.rating)),
      orbits_(orbits_of(request.symmetry)) {
  if (request.blanks) blank_counts_ = possible_blank_counts(*request.blanks, request.symmetry);
}

Digger Attempts::start(std::uint64_t index, std::uint32_t attempt) const {
  Random random(request_.seed, (attempt + std::uint64_t{1}) * kPuzzleCapacity + index);
  std::optional<int> blanks;
  if (request_.blanks) {
    // A puzzle keeps its count through all attempts, or high counts would be rare. But a count
    // may rule a rating out, so then each attempt draws its own.
    Random same_each_time(request_.seed, index);
    Random& source = request_.rating || request_.needs ? random : same_each_time;
    blanks = blank_counts_[source.below(static_cast<std::uint32_t>(blank_counts_.size()))];
  }
  const Grid solution = search_solution(request_.seed, index, attempt, random, set_);
  return {solution, orbits_, rule_, blanks, random};
}

bool Attempts::succeeded(const Digger& finished, std::uint32_t attempt) const {
  if (!finished.reached_its_blanks()) return false;
  const Grid& puzzle = finished.givens().puzzle();
  const Grid& solution = finished.givens().solution();
  if (request_.rating && !rates_within(puzzle, solution, *request_.rating)) return false;
  const bool is_picky = !request_.rating && attempt < kPickyAttempts;
  return !request_.needs ||
         walk_needs(puzzle, solution, *request_.needs, is_picky ? Need::hardest : Need::any);
}

}  // namespace sudoku::internal
