#pragma once

#include "jobs/forms/form_reader.hpp"
#include "jobs/play/hinting.hpp"

namespace sudoku::internal {

/// One of player_techniques(), by its id. The problem with any other lists those.
std::optional<Technique> read_technique(FormReader& fields, Field field);

/// Reads all and technique.
Checked<HintQuery> hint_query_from(const Form& form);
/// Reads notes.
Checked<Notes> notes_from(const Form& form);
/// Reads techniques.
Checked<LadderKind> ladder_from(const Form& form);

}  // namespace sudoku::internal
