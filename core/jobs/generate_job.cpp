#include "jobs/generate_job.hpp"

#include <algorithm>

#include "jobs/form_reader.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

/// Positions in a sequence.
struct Stretch {
  std::uint64_t first = 0;
  std::size_t count = 0;
};

GenerateJob read_extent(FormReader& fields, std::uint64_t most, std::uint64_t capacity,
                        const GenerateSettings& settings) {
  GenerateJob job;
  if (!fields.has(Field::count)) fields.refuse({Field::count, kValueMissing});
  job.count = fields.number(Field::count, 1, settings.no_limit ? capacity : most).value_or(1);
  job.skip = fields.number(Field::skip, 0, capacity - 1).value_or(0);
  if (job.count > capacity - job.skip) {
    fields.refuse({Field::skip, kPastTheSequence, {with_separators(capacity)}});
  }
  job.style = fields.style();
  return job;
}

std::uint64_t read_seed(FormReader& fields, const GenerateSettings& settings) {
  return fields.number(Field::seed, 0, kLargestNumber).value_or(settings.fresh_seed);
}

std::optional<BlankRange> read_blanks(FormReader& fields) {
  const auto ends =
      fields.range(Field::blanks, {kBlankLimits.low, kBlankLimits.high}, Scale::whole);
  return ends ? std::optional(BlankRange{ends->low, ends->high}) : std::nullopt;
}

std::optional<RatingRange> read_rating(FormReader& fields) {
  constexpr int kTopOfScale = 120;  // no puzzle rates higher, so this end admits lower bounds too
  const auto ends = fields.range(Field::rating, {0, kTopOfScale}, Scale::tenths);
  if (!ends) return std::nullopt;
  return RatingRange{ends->low, ends->high == kTopOfScale ? kNoCeiling : ends->high};
}

std::optional<Level> read_level(FormReader& fields) {
  constexpr int kNumbered = 3;
  const auto position =
      fields.choice<int>(Field::level, {"1", "2", "3", "easy", "medium", "hard", "diabolical"});
  if (!position) return std::nullopt;
  if (fields.has(Field::blanks) || fields.has(Field::rating)) {
    fields.refuse({Field::level, kLevelWithRange});
  }
  return static_cast<Level>(*position < kNumbered ? *position : *position - kNumbered);
}

PuzzleRequest read_puzzle_request(FormReader& fields, const GenerateSettings& settings) {
  PuzzleRequest request;
  request.seed = read_seed(fields, settings);
  request.symmetry = fields
                         .choice<Symmetry>(Field::symmetry,
                                           {"none", "rotate180", "rotate90", "mirror", "diagonal"})
                         .value_or(Symmetry::none);
  request.blanks = read_blanks(fields);
  request.rating = read_rating(fields);
  if (const std::optional<Level> level = read_level(fields)) request.rating = range_of(*level);
  if (const std::optional<PuzzleObstacle> obstacle = find_obstacle(request)) {
    fields.refuse(*obstacle == PuzzleObstacle::no_such_rating
                      ? Problem{Field::rating, kNoSuchRating}
                      : Problem{Field::blanks, kBlanksBreakSymmetry});
  }
  return request;
}

std::uint64_t chunk_size(const GenerateJob& job) {
  const auto* const puzzles = std::get_if<PuzzleRequest>(&job.request);
  if (puzzles == nullptr) return kGridChunk;
  constexpr std::uint64_t kLeastChunks = 8;  // so that a few slow puzzles still use several cores
  return std::clamp<std::uint64_t>(job.count / kLeastChunks, 1, puzzle_chunk_size(*puzzles));
}

// Chunks are cut at multiples of their size in the sequence, where generating costs least.
Stretch stretch_of(const GenerateJob& job, std::uint64_t index) {
  const std::uint64_t size = chunk_size(job);
  const std::uint64_t cut = (job.skip / size + index) * size;
  const std::uint64_t first = std::max(cut, job.skip);
  return {first, static_cast<std::size_t>(std::min(cut + size, job.skip + job.count) - first)};
}

void make_puzzles(const GenerateJob& job, const PuzzleRequest& request, Stretch stretch,
                  GeneratedChunk& chunk, InstructionSet set) {
  chunk.solutions.resize(stretch.count);
  const std::size_t made =
      generate_puzzles(request, stretch.first, chunk.grids, chunk.solutions, set);
  if (made < stretch.count) {
    chunk.grids.resize(made);
    chunk.solutions.resize(made);
    chunk.problem = {request.rating ? Field::rating : Field::blanks,
                     kBudgetSpent,
                     {with_separators(stretch.first - job.skip + made + 1),
                      with_separators(attempts_per_puzzle(request))}};
  }
  const bool opens_file = stretch.first == job.skip;
  write_puzzles(chunk.grids, job.style, opens_file, chunk.text);
  if (job.with_key) {
    write_answers(chunk.grids, chunk.solutions, {}, job.style, opens_file, chunk.key);
  }
}

}  // namespace

Digit default_first_digit() { return SUDOKU_FIRST_DIGIT; }

Checked<GenerateJob> plan_grids(const Form& form, const GenerateSettings& settings) {
  FormReader fields(form);
  const GridMethod method = fields.choice<GridMethod>(Field::method, {"random", "fill", "shift"})
                                .value_or(GridMethod::random);
  GenerateJob job = read_extent(fields, kMostGrids, capacity_of(method), settings);
  job.request = GridRequest{method, fields.first_digit().value_or(default_first_digit()),
                            read_seed(fields, settings)};
  return fields.conclude(job);
}

Checked<GenerateJob> plan_puzzles(const Form& form, const GenerateSettings& settings) {
  FormReader fields(form);
  GenerateJob job = read_extent(fields, kMostPuzzles, kPuzzleCapacity, settings);
  job.request = read_puzzle_request(fields, settings);
  job.with_key = settings.with_key;
  return fields.conclude(job);
}

std::optional<std::uint64_t> seed_of(const GenerateJob& job) {
  const auto* const grids = std::get_if<GridRequest>(&job.request);
  if (grids == nullptr) return std::get<PuzzleRequest>(job.request).seed;
  return grids->method == GridMethod::shift ? std::nullopt : std::optional(grids->seed);
}

std::uint64_t chunk_count(const GenerateJob& job) {
  const std::uint64_t size = chunk_size(job);
  return (job.skip + job.count - 1) / size - job.skip / size + 1;
}

std::uint64_t output_size(const GenerateJob& job) {
  const bool grids = std::holds_alternative<GridRequest>(job.request);
  return output_size(grids ? OutputKind::grids : OutputKind::puzzles, job.count, job.style);
}

void make_chunk(const GenerateJob& job, std::uint64_t index, GeneratedChunk& chunk,
                InstructionSet set) {
  const Stretch stretch = stretch_of(job, index);
  chunk.grids.resize(stretch.count);
  chunk.text.clear();
  chunk.key.clear();
  chunk.problem.reset();
  if (const auto* const request = std::get_if<GridRequest>(&job.request)) {
    chunk.solutions.clear();
    generate_grids(*request, stretch.first, chunk.grids, set);
    write_grids(chunk.grids, job.style, index == 0, chunk.text);
  } else {
    make_puzzles(job, std::get<PuzzleRequest>(job.request), stretch, chunk, set);
  }
}

}  // namespace sudoku::internal
