#include "jobs/generating.hpp"

#include <cmath>
#include <stdexcept>

#include "api/convert.hpp"

// The public enumerations have the values of the door's.
namespace sudoku {
namespace {

int tenths_of(double rating) {
  constexpr double kFarOffTheScale = 100;  // only so that the tenths fit an int
  if (!(rating >= 0 && rating < kFarOffTheScale)) {
    throw std::invalid_argument("rating: " + std::to_string(rating) + " is not on the scale");
  }
  return static_cast<int>(std::lround(rating * 10));
}

template <typename Options>
internal::GenerateRequest request_for(internal::Product product, std::size_t count,
                                      const Options& options) {
  return {product, count, options.seed, options.skip, true};
}

template <typename Collect>
void run(const internal::GenerateRequest& request, Collect collect) {
  if (request.count == 0) return;
  refuse(validate(request));
  internal::GeneratedChunk chunk;
  for (std::uint64_t index = 0; index < chunk_count(request); ++index) {
    make_chunk(request, index, chunk);
    if (chunk.problem) throw std::runtime_error(message_of(*chunk.problem));
    collect(chunk);
  }
}

}  // namespace

std::vector<Grid> generate_grids(std::size_t count, const GridOptions& options) {
  internal::GenerateRequest request = request_for(internal::Product::grids, count, options);
  request.method = static_cast<internal::GridMethod>(options.method);
  request.first_digit = options.first_digit.value_or(request.first_digit);
  std::vector<Grid> grids;
  run(request, [&](const internal::GeneratedChunk& chunk) {
    grids.reserve(count);
    grids.insert(grids.end(), chunk.grids.begin(), chunk.grids.end());
  });
  return grids;
}

std::vector<Puzzle> generate_puzzles(std::size_t count, const PuzzleOptions& options) {
  internal::GenerateRequest request = request_for(internal::Product::puzzles, count, options);
  request.symmetry = static_cast<internal::Symmetry>(options.symmetry);
  if (options.level) request.level = static_cast<internal::Level>(*options.level);
  if (options.needs) request.needs = technique_with_id(*options.needs, internal::Field::needs);
  if (options.blanks) request.blanks = {options.blanks->low, options.blanks->high};
  if (options.rating) {
    request.rating = {tenths_of(options.rating->low), tenths_of(options.rating->high)};
  }
  std::vector<Puzzle> puzzles;
  run(request, [&](const internal::GeneratedChunk& chunk) {
    for (std::size_t k = 0; k < chunk.grids.size(); ++k) {
      puzzles.push_back({chunk.grids[k], chunk.solutions[k]});
    }
  });
  return puzzles;
}

}  // namespace sudoku
