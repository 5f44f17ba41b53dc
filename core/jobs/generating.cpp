#include "jobs/generating.hpp"

#include <algorithm>

#include "jobs/inner/checks.hpp"
#include "logic/reasoner.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

/// Places in a sequence.
struct Stretch {
  std::uint64_t first = 0;
  std::size_t count = 0;
};

std::uint64_t capacity_of(const GenerateRequest& request) {
  return request.product == Product::grids ? capacity_of(request.method) : kPuzzleCapacity;
}

PuzzleRequest puzzle_request_of(const GenerateRequest& request) {
  PuzzleRequest puzzles;
  puzzles.seed = request.seed;
  puzzles.symmetry = request.symmetry;
  puzzles.needs = request.needs;
  if (request.blanks) puzzles.blanks = BlankRange{request.blanks->low, request.blanks->high};
  if (request.rating) {
    const auto [low, high] = *request.rating;
    puzzles.rating = RatingRange{low, high == kRatingScale.limits.high ? kNoCeiling : high};
  }
  if (request.level) puzzles.rating = range_of(*request.level);
  return puzzles;
}

Problem problem_of(PuzzleObstacle obstacle) {
  switch (obstacle) {
    case PuzzleObstacle::no_such_rating: return {Field::rating, kNoSuchRating};
    case PuzzleObstacle::rating_too_high: return {Field::rating, kRatingTooHigh};
    case PuzzleObstacle::too_easy_to_need: return {Field::needs, kTooEasyToNeed};
    case PuzzleObstacle::blanks_break_symmetry: break;
  }
  return {Field::blanks, kBlanksBreakSymmetry};
}

void check_puzzle_fields(const GenerateRequest& request, Checks& checks) {
  checks.choice(Field::symmetry, request.symmetry);
  if (request.blanks) checks.range(Field::blanks, *request.blanks, kBlanksScale);
  if (request.rating) checks.range(Field::rating, *request.rating, kRatingScale);
  if (request.level) {
    checks.choice(Field::level, *request.level);
    if (request.blanks || request.rating) checks.refuse({Field::level, kLevelWithRange});
  }
  if (checks.problem()) return;
  if (const std::optional<PuzzleObstacle> obstacle = find_obstacle(puzzle_request_of(request))) {
    checks.refuse(problem_of(*obstacle));
  }
}

std::uint64_t chunk_size(const GenerateRequest& request) {
  if (request.product == Product::grids) return kGridChunk;
  constexpr std::uint64_t kLeastChunks = 8;  // so that a few slow puzzles still use several cores
  return std::clamp<std::uint64_t>(request.count / kLeastChunks, 1,
                                   puzzle_chunk_size(puzzle_request_of(request)));
}

// Chunks are cut at multiples of their size in the sequence, where generating costs least.
Stretch stretch_of(const GenerateRequest& request, std::uint64_t index) {
  const std::uint64_t size = chunk_size(request);
  const std::uint64_t cut = (request.skip / size + index) * size;
  const std::uint64_t first = std::max(cut, request.skip);
  const std::uint64_t end = std::min(cut + size, request.skip + request.count);
  return {first, static_cast<std::size_t>(end - first)};
}

void make_puzzles(const GenerateRequest& request, Stretch stretch, GeneratedChunk& chunk,
                  InstructionSet set, const KeepDigging& keep_digging) {
  const PuzzleRequest puzzles = puzzle_request_of(request);
  chunk.solutions.resize(stretch.count);
  const std::size_t made =
      generate_puzzles(puzzles, stretch.first, chunk.grids, chunk.solutions, set, keep_digging);
  if (made < stretch.count) {
    chunk.grids.resize(made);
    chunk.solutions.resize(made);
    const Field range = puzzles.rating ? Field::rating : Field::blanks;
    chunk.problem = {puzzles.needs ? Field::needs : range,
                     puzzles.needs ? kNeedTooRare : kBudgetSpent,
                     {with_separators(stretch.first - request.skip + made + 1),
                      with_separators(attempts_per_puzzle(puzzles))}};
  }
  for (std::size_t k = 0; request.with_ratings && k < made; ++k) {
    chunk.ratings.push_back(rate(chunk.grids[k], chunk.solutions[k]));
  }
}

}  // namespace

Digit default_first_digit() { return SUDOKU_FIRST_DIGIT; }

Limits count_limits(const GenerateRequest& request) {
  if (request.no_limit) return {1, capacity_of(request)};
  return {1, request.product == Product::grids ? kMostGrids : kMostPuzzles};
}

Limits skip_limits(const GenerateRequest& request) { return {0, capacity_of(request) - 1}; }

std::optional<Problem> validate(const GenerateRequest& request) {
  Checks checks;
  checks.choice(Field::method, request.method);
  if (checks.problem()) return checks.problem();
  checks.number(Field::count, request.count, count_limits(request));
  checks.number(Field::skip, request.skip, skip_limits(request));
  if (request.count > capacity_of(request) - request.skip) {
    checks.refuse({Field::skip, kPastTheSequence, {with_separators(capacity_of(request))}});
  }
  if (request.product == Product::grids) {
    checks.number(Field::first, request.first_digit, kFirstDigitLimits);
  } else {
    check_puzzle_fields(request, checks);
  }
  return checks.problem();
}

std::optional<std::uint64_t> seed_of(const GenerateRequest& request) {
  const bool has_none = request.product == Product::grids && request.method == GridMethod::shift;
  return has_none ? std::nullopt : std::optional(request.seed);
}

std::uint64_t chunk_count(const GenerateRequest& request) {
  const std::uint64_t size = chunk_size(request);
  return (request.skip + request.count - 1) / size - request.skip / size + 1;
}

std::uint64_t made_before(const GenerateRequest& request, std::uint64_t index) {
  return stretch_of(request, index).first - request.skip;
}

void make_chunk(const GenerateRequest& request, std::uint64_t index, GeneratedChunk& chunk,
                InstructionSet set, const KeepDigging& keep_digging) {
  const Stretch stretch = stretch_of(request, index);
  chunk.grids.resize(stretch.count);
  chunk.ratings.clear();
  chunk.problem.reset();
  if (request.product == Product::puzzles) {
    make_puzzles(request, stretch, chunk, set, keep_digging);
    return;
  }
  chunk.solutions.clear();
  generate_grids({request.method, static_cast<Digit>(request.first_digit), request.seed},
                 stretch.first, chunk.grids, set);
}

}  // namespace sudoku::internal
