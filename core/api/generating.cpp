#include <cmath>

#include "api/convert.hpp"

namespace sudoku {
namespace {

template <typename Sequence>
std::vector<internal::Given> given_for(std::size_t count, const Sequence& options) {
  return {
      {"noLimit", true}, {"count", whole(count)}, {"seed", options.seed}, {"skip", options.skip}};
}

}  // namespace

std::vector<Grid> generate_grids(std::size_t count, const GridOptions& options) {
  if (count == 0) return {};
  std::vector<internal::Given> given = given_for(count, options);
  given.push_back({"method", whole(options.method)});
  if (options.first_digit) given.push_back({"first", static_cast<double>(*options.first_digit)});
  std::vector<Grid> grids;
  Call("grids", given).run({}, options.progress, [&](internal::Piece& piece) {
    grids.reserve(count);
    grids.insert(grids.end(), piece.out.kept_grids().begin(), piece.out.kept_grids().end());
  });
  return grids;
}

std::vector<Puzzle> generate_puzzles(std::size_t count, const PuzzleOptions& options) {
  if (count == 0) return {};
  std::vector<internal::Given> given = given_for(count, options);
  const auto give_range = [&](const char* name, auto range) {
    const auto to_tenth = [](double end) { return std::round(end * 10) / 10; };
    given.push_back({name, internal::List{to_tenth(range.low), to_tenth(range.high)}});
  };
  given.push_back({"symmetry", whole(options.symmetry)});
  if (options.level) given.push_back({"level", whole(*options.level)});
  if (options.needs) given.push_back({"needs", *options.needs});
  if (options.hardest) given.push_back({"hardest", *options.hardest});
  if (options.blanks) give_range("blanks", *options.blanks);
  if (options.rating) give_range("rating", *options.rating);
  std::vector<Puzzle> puzzles;
  Call("puzzles", given).run({}, options.progress, [&](internal::Piece& piece) {
    for (std::size_t k = 0; k < piece.tally.written; ++k) {
      puzzles.push_back({piece.out.kept_grids()[k], piece.key.kept_grids()[k]});
    }
  });
  return puzzles;
}

}  // namespace sudoku
