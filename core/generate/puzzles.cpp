#include "generate/puzzles.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "board/instruction_set.hpp"
#include "generate/complete/grid_family.hpp"
#include "generate/dig/digger.hpp"
#include "logic/player/hints.hpp"
#include "logic/reasoner.hpp"

namespace sudoku::internal {
namespace {

/// What a request means by "attempt a at puzzle i". Puzzle i is its first attempt that succeeds,
/// so attempts may be made in any order or together.
class Attempts {
 public:
  Attempts(const PuzzleRequest& request, InstructionSet set);

  /// The digger refers to this object.
  Digger start(std::uint64_t index, std::uint32_t attempt) const;
  bool succeeded(const Digger& finished, std::uint32_t attempt) const;

 private:
  PuzzleRequest request_;
  InstructionSet set_;
  DigRule rule_;
  std::vector<Orbit> orbits_;
  std::vector<int> blank_counts_;
};

// Few minimal puzzles are this easy, so these are steered instead of being waited for.
DigRule rule_for(const PuzzleRequest& request) {
  if (request.nothing_harder && request.needs == Technique::last_value) {
    return DigRule::last_values_solve_it;
  }
  const std::optional<RatingRange>& rating = request.rating;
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

PuzzleRequest with_beginner_spelt_out(PuzzleRequest request) {
  if (request.beginner) {
    request.blanks = BlankRange{kCells - 40, kCells - 36};
    request.rating = range_of(Level::easy);
  }
  return request;
}

Attempts::Attempts(const PuzzleRequest& request, InstructionSet set)
    : request_(request), set_(set), rule_(rule_for(request)), orbits_(orbits_of(request.symmetry)) {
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
  const bool is_picky = request_.nothing_harder || (!request_.rating && attempt < kPickyAttempts);
  return !request_.needs ||
         walk_needs(puzzle, solution, *request_.needs, is_picky ? Need::hardest : Need::any);
}

// The generator's hardest step is a dynamic chain with a case for each of nine candidates, and a
// case makes at most one claim about each candidate of the grid.
constexpr int kHighestTenths =
    chain_tenths(Technique::dynamic_cell_chains, kSide*(kCells* kSide + 1));

// Size and length add to the ratings of a few techniques. Between the others there are gaps.
bool is_a_rating(int tenths) {
  using enum Technique;
  const auto is_within = [tenths](Technique first, Technique last) {
    return base_tenths(first) <= tenths && tenths <= base_tenths(last);
  };
  if (tenths == base_tenths(direct_claiming)) return false;  // an easier step always stands by it
  return tenths == range_of(Level::medium).low ||            // a hidden single in a line
         is_within(unique_rectangle, hidden_quad) || is_within(bug, aligned_pair_exclusion) ||
         tenths >= base_tenths(x_cycle) ||
         std::any_of(kCatalogue.begin(), kCatalogue.end(),
                     [&](const TechniqueEntry& entry) { return entry.base_tenths == tenths; });
}

bool has_some_rating(RatingRange range) {
  for (int tenths = range.low; tenths <= range.high; ++tenths) {
    if (is_a_rating(tenths)) return true;
  }
  return false;
}

bool spans_a_level(RatingRange range) {
  return std::any_of(kLevels.begin(), kLevels.end(), [&](Level level) {
    return range.low <= range_of(level).low && range_of(level).high <= range.high;
  });
}

// Works on a range of puzzles in rounds. Earlier puzzles go first, and a stubborn one gets more and
// more attempts a round, so a hopeless request spends about one budget and not one for each puzzle.
class PuzzleSearch {
 public:
  PuzzleSearch(const PuzzleRequest& request, std::uint64_t first_index, std::span<Grid> puzzles,
               std::span<Grid> solutions, InstructionSet set)
      : attempts_(request, set),
        budget_(attempts_per_puzzle(request)),
        first_index_(first_index),
        puzzles_(puzzles),
        solutions_(solutions),
        set_(set),
        reachable_(puzzles.size()) {
    diggers_.reserve(std::min(puzzles.size(), kDiggersPerRound));
  }

  std::size_t run(const KeepDigging& keep_digging) {
    while (!wanted_.empty() || next_slot_ < reachable_) {
      if (keep_digging && !keep_digging(outlook())) {
        return wanted_.empty() ? next_slot_ : wanted_.front().slot;
      }
      start_round();
      dig_all(diggers_, set_);
      finish_round();
    }
    return reachable_;
  }

 private:
  struct Wanted {
    std::size_t slot = 0;
    std::uint32_t failures = 0;
    std::uint32_t running = 0;
  };

  Outlook outlook() const {
    constexpr std::uint32_t kDoubtfulShare = 64;  // of a budget: little to lose on every thread
    if (has_made_one_) return Outlook::proven;
    return attempts_made_ < budget_ / kDoubtfulShare ? Outlook::open : Outlook::doubtful;
  }

  void start_round() {
    diggers_.clear();
    for (std::size_t k = 0; diggers_.size() < kDiggersPerRound; ++k) {
      if (k == wanted_.size()) {
        if (next_slot_ >= reachable_) return;
        wanted_.push_back({next_slot_++});
      }
      Wanted& wanted = wanted_[k];
      const std::uint32_t share = std::min(1 + wanted.failures / 8, budget_ - wanted.failures);
      while (wanted.running < share && diggers_.size() < kDiggersPerRound) {
        const std::uint32_t attempt = wanted.failures + wanted.running++;
        diggers_.push_back(attempts_.start(first_index_ + wanted.slot, attempt));
      }
    }
  }

  void finish_round() {
    std::span<const Digger> diggers = diggers_;
    attempts_made_ += diggers.size();
    std::size_t kept = 0;
    for (const Wanted wanted : wanted_) {
      const bool made = take_first_success(diggers.first(wanted.running), wanted);
      diggers = diggers.subspan(wanted.running);
      has_made_one_ = has_made_one_ || made;
      if (made) continue;
      if (wanted.failures + wanted.running == budget_) {
        reachable_ = wanted.slot;
        break;
      }
      wanted_[kept++] = {wanted.slot, wanted.failures + wanted.running};
    }
    wanted_.resize(kept);
  }

  bool take_first_success(std::span<const Digger> diggers, const Wanted& wanted) {
    std::uint32_t attempt = wanted.failures;
    const auto success = std::find_if(diggers.begin(), diggers.end(), [&](const Digger& digger) {
      return attempts_.succeeded(digger, attempt++);
    });
    if (success == diggers.end()) return false;
    puzzles_[wanted.slot] = success->givens().puzzle();
    solutions_[wanted.slot] = success->givens().solution();
    return true;
  }

  Attempts attempts_;
  std::uint32_t budget_;
  std::uint64_t first_index_;
  std::span<Grid> puzzles_;
  std::span<Grid> solutions_;
  InstructionSet set_;
  std::size_t reachable_;  // the slots before the first that ran out of budget
  std::size_t next_slot_ = 0;
  std::uint64_t attempts_made_ = 0;
  bool has_made_one_ = false;
  std::vector<Wanted> wanted_;  // by slot
  std::vector<Digger> diggers_;
};

}  // namespace

std::optional<PuzzleObstacle> find_obstacle(const PuzzleRequest& asked) {
  const PuzzleRequest request = with_beginner_spelt_out(asked);
  if (request.blanks && possible_blank_counts(*request.blanks, request.symmetry).empty()) {
    return PuzzleObstacle::blanks_break_symmetry;
  }
  if (request.rating && !has_some_rating(*request.rating)) return PuzzleObstacle::no_such_rating;
  if (request.rating && request.rating->low > kHighestTenths) {
    return PuzzleObstacle::rating_too_high;
  }
  if (request.needs && request.rating && !may_need(*request.needs, request.rating->high)) {
    return PuzzleObstacle::too_easy_to_need;
  }
  return std::nullopt;
}

std::uint32_t attempts_per_puzzle(const PuzzleRequest& request) {
  if (!request.rating) return 100'000;
  // Telling one chain's rating from another's costs many times more than digging.
  const auto [low, high] = *request.rating;
  const bool rates_chains = (high < kNoCeiling ? high : low) >= base_tenths(Technique::x_cycle);
  return rates_chains ? 20'000 : 100'000;
}

std::size_t puzzle_chunk_size(const PuzzleRequest& request) {
  if (request.needs) return 16;
  return !request.rating || spans_a_level(*request.rating) ? kDiggersPerRound : 16;
}

std::size_t generate_puzzles(const PuzzleRequest& request, std::uint64_t first_index,
                             std::span<Grid> puzzles, std::span<Grid> solutions, InstructionSet set,
                             const KeepDigging& keep_digging) {
  assert(solutions.size() == puzzles.size() && first_index + puzzles.size() <= kPuzzleCapacity);
  assert(!find_obstacle(request));
  return PuzzleSearch(with_beginner_spelt_out(request), first_index, puzzles, solutions, set)
      .run(keep_digging);
}

// One pass is enough: a given that is needed stays needed as others go.
void remove_spare_givens(std::span<Grid> puzzles, std::span<const Grid> solutions,
                         InstructionSet set) {
  assert(solutions.size() == puzzles.size());
  const std::vector<Orbit> cells = orbits_of(Symmetry::none);
  std::vector<Digger> diggers;
  for (std::size_t done = 0; done < puzzles.size(); done += kDiggersPerRound) {
    const std::size_t size = std::min(kDiggersPerRound, puzzles.size() - done);
    diggers.clear();
    for (std::size_t k = done; k < done + size; ++k) {
      Random same_order(0);
      diggers.emplace_back(solutions[k], cells, DigRule::one_solution, std::nullopt, same_order)
          .start_from(puzzles[k]);
    }
    dig_all(diggers, set);
    for (std::size_t k = 0; k < size; ++k) puzzles[done + k] = diggers[k].givens().puzzle();
  }
}

}  // namespace sudoku::internal
