// Ratings, steps and hints.
#include "api/convert.hpp"
#include "jobs/play/hinting.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku {
namespace {

using internal::numbers_in;

Rating rating_from(const internal::Rating& rating, Language language) {
  const auto part = [](int tenths) {
    return tenths == internal::kNotReached ? std::nullopt : std::optional(tenths / 10.0);
  };
  return {rating.tenths / 10.0,
          rating.is_lower_bound,
          static_cast<Level>(level_of(rating)),
          std::string(id_of(rating.hardest)),
          std::string(technique_name(rating.hardest, to_internal(language))),
          part(rating.to_first_placement),
          part(rating.first_step)};
}

Candidate candidate_from(internal::Candidate candidate) {
  return {candidate.cell, candidate.digit};
}

std::vector<Candidate> candidates_from(const std::vector<internal::Candidate>& candidates) {
  std::vector<Candidate> converted;
  for (const internal::Candidate each : candidates) converted.push_back(candidate_from(each));
  return converted;
}

Step::Case case_from(const internal::Case& reasoning, internal::Language language) {
  Step::Case converted;
  for (const internal::CaseClaim& claim : reasoning.claims) {
    converted.claims.push_back({claim.node.digit, numbers_in(claim.node.cells), claim.is_true,
                                claim.premises, claim.inner,
                                claim_line(reasoning, claim, internal::Terms(language))});
  }
  if (reasoning.contradiction) converted.contradiction = candidate_from(*reasoning.contradiction);
  return converted;
}

Step step_from(const internal::Step& step, internal::Language language) {
  Step result{std::string(id_of(step.technique)),
              std::string(technique_name(step.technique, language)),
              step.tenths / 10.0,
              candidates_from(step.placements),
              candidates_from(step.removals),
              step_sentence(step, language),
              step_outline(step, language)};
  result.cells = numbers_in(step.cells);
  for (const internal::Unit unit : step.units) {
    result.units.push_back({std::string(id_of(internal::kind_of(unit))), internal::index_of(unit)});
  }
  for (const auto& [candidate, role] : step.highlights) {
    result.candidates.push_back({candidate.cell, candidate.digit, std::string(id_of(role))});
  }
  for (const auto& [from, to, is_strong, chain] : step.links) {
    result.links.push_back({candidate_from(from), candidate_from(to), is_strong, chain});
  }
  for (const auto& [kind, cells, digits] : parts_of(step)) {
    result.parts.push_back({std::string(id_of(kind)), numbers_in(cells), numbers_in(digits)});
  }
  for (const internal::Case& each : cases_of(step))
    result.cases.push_back(case_from(each, language));
  for (const internal::InnerStep& inner : inner_steps_of(step)) {
    result.inner.emplace_back(step_from(*inner.step, language)).gone = candidates_from(inner.gone);
  }
  return result;
}

std::vector<Step> steps_from(const std::vector<internal::Step>& steps, Language language) {
  std::vector<Step> converted;
  for (const internal::Step& step : steps)
    converted.push_back(step_from(step, to_internal(language)));
  return converted;
}

Hint hint_from(const internal::Hint& hint, Language language) {
  return {static_cast<HintKind>(hint.kind), numbers_in(hint.cells),
          steps_from(hint.steps, language), hint.sparse_notes};
}

internal::Game game_from(const Position& position, Notes notes) {
  return game_of(to_internal(position), static_cast<internal::Notes>(notes));
}

}  // namespace

std::optional<Rating> rate(const AnyPuzzle& puzzle, Language language, Effort effort) {
  const auto rating = rating_of(to_internal(puzzle), static_cast<internal::Effort>(effort));
  return rating ? std::optional(rating_from(*rating, language)) : std::nullopt;
}

std::vector<std::optional<Rating>> rate(Puzzles puzzles, Language language, Effort effort,
                                        const Progress& progress) {
  std::vector<std::optional<Rating>> ratings;
  Call("rate", {}).run_instead(puzzles, progress, [&](internal::Piece& piece) {
    for (const auto& [outcome, rating] :
         rate_puzzles(piece.batch, static_cast<internal::Effort>(effort))) {
      ratings.push_back(outcome == internal::Outcome::one
                            ? std::optional(rating_from(rating, language))
                            : std::nullopt);
    }
  });
  return ratings;
}

std::optional<Explanation> explain(const AnyPuzzle& puzzle, Language language, Effort effort) {
  const auto found = explain_puzzle(to_internal(puzzle), static_cast<internal::Effort>(effort));
  if (found.outcome != internal::Outcome::one) return std::nullopt;
  return Explanation{rating_from(found.explanation.rating, language),
                     steps_from(found.explanation.steps, language)};
}

Hint hint(const Position& position, const HintOptions& options) {
  internal::HintQuery query{options.all ? internal::HintScope::all : internal::HintScope::next};
  if (options.technique) {
    const Call checked("hint", {{"technique", *options.technique}});
    const std::string id = internal::in_lower_case(*options.technique);
    for (const internal::Technique technique : internal::hint_techniques()) {
      if (id_of(technique) == id) query.technique = technique;
    }
  }
  return hint_from(hint_for(game_from(position, options.notes), query), options.language);
}

Hint walk(const Position& position, Language language, Notes notes) {
  return hint_from(walk_for(game_from(position, notes), internal::LadderKind::player), language);
}

std::vector<Technique> techniques(Language language) {
  std::vector<Technique> all;
  for (const internal::Technique technique : internal::player_techniques()) {
    const auto [look_for, follows] = technique_lesson(technique, to_internal(language));
    all.push_back({std::string(id_of(technique)),
                   std::string(technique_name(technique, to_internal(language))),
                   {std::string(look_for), std::string(follows)}});
  }
  return all;
}

}  // namespace sudoku
