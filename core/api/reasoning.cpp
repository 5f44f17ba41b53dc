#include "jobs/reasoning.hpp"

#include "api/convert.hpp"

namespace sudoku {

template <std::same_as<Position> Exactly>
std::optional<Rating> rate(const Exactly& puzzle, Language language) {
  const std::optional<internal::Rating> rating = rating_of(to_internal(puzzle));
  return rating ? std::optional(to_public(*rating, language)) : std::nullopt;
}
template std::optional<Rating> rate(const Position& puzzle, Language language);

template <std::same_as<Position> Exactly>
std::optional<Explanation> explain(const Exactly& puzzle, Language language) {
  const internal::Explained found = explain_puzzle(to_internal(puzzle));
  if (found.outcome != internal::Outcome::one) return std::nullopt;
  Explanation explanation{to_public(found.explanation.rating, language), {}};
  for (const internal::Step& step : found.explanation.steps) {
    explanation.steps.push_back(to_public(step, language));
  }
  return explanation;
}
template std::optional<Explanation> explain(const Position& puzzle, Language language);

std::optional<Rating> rate(const Grid& puzzle, Language language) {
  return rate(Position{puzzle}, language);
}

std::optional<Explanation> explain(const Grid& puzzle, Language language) {
  return explain(Position{puzzle}, language);
}

}  // namespace sudoku
