#include "jobs/forms/hinting.hpp"

#include <vector>

namespace sudoku::internal {

std::optional<Technique> read_technique(FormReader& fields, Field field) {
  std::vector<std::string_view> ids;
  for (const Technique technique : player_techniques()) ids.push_back(id_of(technique));
  const std::optional<std::size_t> index = fields.index_among(field, ids);
  return index ? std::optional(player_techniques()[*index]) : std::nullopt;
}

Checked<HintQuery> hint_query_from(const Form& form) {
  FormReader fields(form);
  const HintQuery query{fields.toggle(Field::all) ? HintScope::all : HintScope::next,
                        read_technique(fields, Field::technique)};
  return fields.conclude(query);
}

Checked<Notes> notes_from(const Form& form) {
  FormReader fields(form);
  const std::optional<Notes> notes = fields.choice<Notes>(Field::notes);
  return fields.conclude(notes.value_or(Notes::automatic));
}

Checked<LadderKind> ladder_from(const Form& form) {
  FormReader fields(form);
  const std::optional<LadderKind> ladder = fields.choice<LadderKind>(Field::techniques);
  return fields.conclude(ladder.value_or(LadderKind::standard));
}

}  // namespace sudoku::internal
