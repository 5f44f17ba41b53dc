#include "jobs/reasoning.hpp"

#include "api/convert.hpp"

namespace sudoku {
namespace {

internal::Effort to_internal(Effort effort) {
  return effort == Effort::quick ? internal::Effort::quick : internal::Effort::exact;
}

}  // namespace

template <std::same_as<Position> Exactly>
std::optional<Rating> rate(const Exactly& puzzle, Language language, Effort effort) {
  const std::optional<internal::Rating> rating =
      rating_of(to_internal(puzzle), to_internal(effort));
  return rating ? std::optional(to_public(*rating, language)) : std::nullopt;
}
template std::optional<Rating> rate(const Position& puzzle, Language language, Effort effort);

template <std::same_as<Position> Exactly>
std::optional<Explanation> explain(const Exactly& puzzle, Language language, Effort effort) {
  const internal::Explained found = explain_puzzle(to_internal(puzzle), to_internal(effort));
  if (found.outcome != internal::Outcome::one) return std::nullopt;
  Explanation explanation{to_public(found.explanation.rating, language), {}};
  for (const internal::Step& step : found.explanation.steps) {
    explanation.steps.push_back(to_public(step, language));
  }
  return explanation;
}
template std::optional<Explanation> explain(const Position& puzzle, Language language,
                                            Effort effort);

std::optional<Rating> rate(const Grid& puzzle, Language language, Effort effort) {
  return rate(Position{puzzle}, language, effort);
}

std::optional<Explanation> explain(const Grid& puzzle, Language language, Effort effort) {
  return explain(Position{puzzle}, language, effort);
}

std::optional<Rating> rate(const Grid& puzzle, Language language) {
  return rate(puzzle, language, Effort::exact);
}

std::optional<Explanation> explain(const Grid& puzzle, Language language) {
  return explain(puzzle, language, Effort::exact);
}

}  // namespace sudoku
