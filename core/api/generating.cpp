#include <cmath>
#include <initializer_list>
#include <stdexcept>

#include "jobs/generate_job.hpp"
#include "sudoku/sudoku.hpp"

// Options go through the same form as a command line, so that they are judged alike.
namespace sudoku {
namespace {

using internal::Field;

constexpr internal::GenerateSettings kSettings{.no_limit = true};

template <typename Enum>
std::string name_among(Enum value, std::initializer_list<const char*> names) {
  const auto position = static_cast<std::size_t>(value);
  return position < names.size() ? names.begin()[position] : std::to_string(position);
}

std::string text_of(int number) { return std::to_string(number); }

std::string text_of(double rating) {
  const bool is_plausible = rating >= 0 && rating < 100;
  return is_plausible ? internal::format_tenths(static_cast<int>(std::lround(rating * 10)))
                      : std::to_string(rating);
}

template <typename Number>
void set_range(internal::Form& form, Field field, const std::optional<Range<Number>>& range) {
  if (range) form.set(field, text_of(range->low) + '~' + text_of(range->high));
}

internal::Form form_of(std::size_t count, std::uint64_t seed, std::uint64_t skip) {
  internal::Form form;
  form.set(Field::count, std::to_string(count));
  form.set(Field::seed, std::to_string(seed));
  form.set(Field::skip, std::to_string(skip));
  form.set(Field::format, "line");
  return form;
}

std::string message_of(const internal::Problem& problem) {
  return std::string(name_of(problem.field)) + ": " +
         describe(problem, internal::Language::english);
}

template <typename Collect>
void run(const internal::Checked<internal::GenerateJob>& job, Collect collect) {
  if (job.problem) throw std::invalid_argument(message_of(*job.problem));
  internal::GeneratedChunk chunk;
  for (std::uint64_t index = 0; index < chunk_count(job.value); ++index) {
    make_chunk(job.value, index, chunk);
    if (chunk.problem) throw std::runtime_error(message_of(*chunk.problem));
    collect(chunk);
  }
}

}  // namespace

std::vector<Grid> generate_grids(std::size_t count, const GridOptions& options) {
  if (count == 0) return {};
  internal::Form form = form_of(count, options.seed, options.skip);
  form.set(Field::method, name_among(options.method, {"random", "fill", "shift"}));
  if (options.first_digit) form.set(Field::first, text_of(*options.first_digit));
  std::vector<Grid> grids;
  run(plan_grids(form, kSettings), [&](const internal::GeneratedChunk& chunk) {
    grids.reserve(count);
    grids.insert(grids.end(), chunk.grids.begin(), chunk.grids.end());
  });
  return grids;
}

std::vector<Puzzle> generate_puzzles(std::size_t count, const PuzzleOptions& options) {
  if (count == 0) return {};
  internal::Form form = form_of(count, options.seed, options.skip);
  form.set(Field::symmetry,
           name_among(options.symmetry, {"none", "rotate180", "rotate90", "mirror", "diagonal"}));
  if (options.level) {
    form.set(Field::level, name_among(*options.level, {"easy", "medium", "hard", "diabolical"}));
  }
  set_range(form, Field::rating, options.rating);
  set_range(form, Field::blanks, options.blanks);
  std::vector<Puzzle> puzzles;
  run(plan_puzzles(form, kSettings), [&](const internal::GeneratedChunk& chunk) {
    for (std::size_t k = 0; k < chunk.grids.size(); ++k) {
      puzzles.push_back({chunk.grids[k], chunk.solutions[k]});
    }
  });
  return puzzles;
}

}  // namespace sudoku
