#include "jobs/forms/hinting.hpp"

#include "api/convert.hpp"
#include "jobs/step_words.hpp"

// The public enumerations have the values of the door's.
namespace sudoku {
namespace {

template <typename Set>
std::vector<int> numbers_in(Set set) {
  std::vector<int> numbers;
  for (const int number : set) numbers.push_back(number);
  return numbers;
}

Candidate candidate_of(internal::Candidate candidate) { return {candidate.cell, candidate.digit}; }

DrawnStep::Case case_of(const internal::Case& reasoning, internal::Language language) {
  DrawnStep::Case converted;
  for (const internal::CaseClaim& claim : reasoning.claims) {
    converted.claims.push_back({claim.node.digit, numbers_in(claim.node.cells), claim.is_true,
                                claim.premises, claim.inner,
                                claim_line(reasoning, claim, language)});
  }
  if (reasoning.contradiction) converted.contradiction = candidate_of(*reasoning.contradiction);
  return converted;
}

DrawnStep drawn(const internal::Step& step, Language language) {
  DrawnStep result{to_public(step, language)};
  result.cells = numbers_in(step.cells);
  for (const internal::Unit unit : step.units) {
    result.units.push_back({std::string(id_of(internal::kind_of(unit))), internal::index_of(unit)});
  }
  for (const auto& [candidate, role] : step.highlights) {
    result.candidates.push_back({candidate.cell, candidate.digit, std::string(id_of(role))});
  }
  for (const auto& [from, to, is_strong, chain] : step.links) {
    result.links.push_back({candidate_of(from), candidate_of(to), is_strong, chain});
  }
  for (const auto& [kind, cells, digits] : parts_of(step)) {
    result.parts.push_back({std::string(id_of(kind)), numbers_in(cells), numbers_in(digits)});
  }
  for (const internal::Case& reasoning : cases_of(step)) {
    result.cases.push_back(case_of(reasoning, to_internal(language)));
  }
  for (const internal::InnerStep& inner : inner_steps_of(step)) {
    DrawnStep& added = result.inner.emplace_back(drawn(*inner.step, language));
    for (const internal::Candidate gone : inner.gone) added.gone.push_back(candidate_of(gone));
  }
  return result;
}

Hint hint_of(const internal::Hint& hint, Language language) {
  Hint converted{static_cast<HintKind>(hint.kind), numbers_in(hint.cells), {}, hint.sparse_notes};
  for (const internal::Step& step : hint.steps) converted.steps.push_back(drawn(step, language));
  return converted;
}

internal::Game game_in(const Position& position, Notes notes) {
  return game_of(to_internal(position), static_cast<internal::Notes>(notes));
}

}  // namespace

internal::Technique technique_with_id(const std::string& id, internal::Field field) {
  internal::Form form;
  form.set(field, id);
  internal::FormReader fields(form);
  const std::optional<internal::Technique> technique = read_technique(fields, field);
  refuse(fields.conclude(technique).problem);
  return *technique;
}

Hint hint(const Position& position, const HintOptions& options) {
  internal::HintQuery query{options.all ? internal::HintScope::all : internal::HintScope::next};
  if (options.technique) {
    query.technique = technique_with_id(*options.technique, internal::Field::technique);
  }
  return hint_of(hint_for(game_in(position, options.notes), query), options.language);
}

Hint walk(const Position& position, Language language, Notes notes) {
  return hint_of(walk_for(game_in(position, notes), internal::LadderKind::player), language);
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
