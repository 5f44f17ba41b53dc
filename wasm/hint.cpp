// Steps from where a player stands, and the catalogue of techniques.
#include <emscripten/bind.h>

#include "jobs/forms/hinting.hpp"
#include "jobs/step_words.hpp"
#include "steps.hpp"

namespace sudoku::internal {
namespace {

/// With null entries, the game is the one that `puzzle` holds.
Checked<Game> game_from(const val& puzzle, const val& entries, const val& marks, const val& form) {
  const auto [notes, problem] = notes_from(form_from(form));
  if (entries.isNull()) return {game_of(position_from(puzzle), notes), problem};
  return {{position_from(puzzle), grid_from(entries.as<std::string>()), marks_from(marks), notes},
          problem};
}

enum class Steps : std::uint8_t { side_by_side, one_after_another };

val hint_to_js(const Hint& hint, Steps order, Language language) {
  val object = object_of({{"kind", to_js(name_of(hint.kind))}});
  if (hint.sparse_notes) object.set("sparseNotes", true);
  if (!hint.cells.empty()) object.set("cells", to_js(hint.cells));
  if (hint.steps.empty()) return object;
  CandidateGrid board = hint.board;
  const val steps = array_of(hint.steps, [&](const Step& step) {
    val converted = step_to_js(step, board, language);
    if (order == Steps::one_after_another) apply(step, board);
    return converted;
  });
  object.set("steps", steps);
  object.set("step", steps[0]);
  return object;
}

val hint_js(const val& puzzle, const val& entries, const val& marks, const val& form,
            const std::string& lang) {
  auto [query, problem] = hint_query_from(form_from(form));
  if (problem) return to_js(*problem, language_from(lang));
  const Checked<Game> game = game_from(puzzle, entries, marks, form);
  if (game.problem) return to_js(*game.problem, language_from(lang));
  if (form["others"].strictlyEquals(val("true"))) query.scope = HintScope::distinct;
  return hint_to_js(hint_for(game.value, query), Steps::side_by_side, language_from(lang));
}

val walk_js(const val& puzzle, const val& entries, const val& marks, const val& form,
            const std::string& lang) {
  const auto [ladder, problem] = ladder_from(form_from(form));
  if (problem) return to_js(*problem, language_from(lang));
  const Checked<Game> game = game_from(puzzle, entries, marks, form);
  if (game.problem) return to_js(*game.problem, language_from(lang));
  return hint_to_js(walk_for(game.value, ladder), Steps::one_after_another, language_from(lang));
}

val techniques_js(const std::string& lang) {
  const Language language = language_from(lang);
  std::vector<Technique> all(player_techniques().begin(), player_techniques().end());
  for (const TechniqueEntry& entry : kCatalogue) {
    if (!player_technique_with_id(entry.id)) all.push_back(entry.technique);
  }
  return array_of(all, [language](Technique technique) {
    const auto lesson = technique_lesson(technique, language);
    return object_of(
        {{"id", to_js(id_of(technique))},
         {"name", to_js(technique_name(technique, language))},
         {"lesson", array_of(lesson, [](std::string_view line) { return to_js(line); })},
         {"canBeAskedFor", val(player_technique_with_id(id_of(technique)).has_value())}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(hint) {
  emscripten::function("hint", &hint_js);
  emscripten::function("walk", &walk_js);
  emscripten::function("techniques", &techniques_js);
}

}  // namespace sudoku::internal
