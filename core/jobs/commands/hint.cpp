// --hint, and the libraries' walk and list of the techniques that hints use.
#include <algorithm>

#include "jobs/commands/reasoning.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps_terms.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku::internal {
namespace {

std::vector<std::string_view> ids_of(std::span<const Technique> techniques) {
  std::vector<std::string_view> ids;
  for (const Technique technique : techniques) ids.push_back(id_of(technique));
  return ids;
}

// Hint and walk

constexpr Option kAll{
    .name = "all",
    .flag = "--all",
    .help = {"every step that applies, easiest first", "所有可用的步骤，从易到难"}};
constexpr Option kOthers{.name = "others", .scope = Scope::page};
Names hint_technique_ids() {
  static const auto ids = ids_of(hint_techniques());
  return ids;
}
constexpr Option kTechnique = technique_option(
    "technique", "--technique", {"only this technique, such as x-wing", "只用该技巧，如 x-wing"},
    hint_technique_ids);
constexpr std::array<std::string_view, 3> kNotesNames{"auto", "complete", "partial"};
constexpr Option kNotes{.name = "notes",
                        .flag = "--notes",
                        .takes = Takes::choice,
                        .choices = choices_in<kNotesNames>,
                        .usual = 0,
                        .help = {"whether a cell's pencil marks are all that it can be",
                                 "格子里标的候选数是否已经标全"}};
constexpr Option kBoards{
    .name = "boards",
    .scope = Scope::libraries,
    .help = {"give each step the board that it starts from", "给出每一步开始时的盘面"}};
constexpr Option kWalkLadder = ladder_option(LadderKind::player);
constexpr std::array kHintOptions{&kAll,    &kOthers,    &kTechnique,  &kNotes,
                                  &kBoards, &kKeepGoing, &kKeepPlaces, &kReportFormat};
constexpr std::array kWalkOptions{&kWalkLadder, &kNotes, &kBoards};

constexpr std::array<std::string_view, 6> kHintKindNames{"improper", "wrong-entries", "wrong-marks",
                                                         "solved",   "step",          "no-step"};
constexpr auto kHintMembers = std::to_array<Member>({
    {"steps", list_of(a(kStepShape))},
    {"sparseNotes", or_absent(kTruthType), "The marks were not taken as complete."},
    {"kind", or_absent(one_of(choices_in<kHintKindNames>)), "Why there is no step."},
    {"verdict", or_absent(kVerdictType), "For 'improper'."},
    {"cells", or_absent(list_of(kNumberType)),
     "Wrong entries, or marks that lack the right digit."},
});
constexpr Shape kHintShape{"Advice", kHintMembers};
constexpr std::array kHintShapes{&kHintShape};

enum class Steps : std::uint8_t { side_by_side, one_after_another };

template <typename AnyHint>
Record hint_record(const AnyHint& hint, Steps order, const Request& request) {
  auto board = hint.board;
  List steps = list_from(hint.steps, [&](const auto& step) {
    Record record = step_record(step, request.language(), request.has(kBoards) ? &board : nullptr);
    if (order == Steps::one_after_another) apply(step, board);
    return record;
  });
  return record_of(
      kHintShape, std::move(steps), only_if(hint.sparse_notes, true),
      only_if(hint.kind != HintKind::step, kHintKindNames[static_cast<int>(hint.kind)]),
      only_if(hint.kind == HintKind::improper, name_of(hint.outcome)),
      only_if(!hint.cells.empty(), numbers_in(hint.cells)));
}

/// What is said in place of steps.
template <typename AnyPosition, typename AnyHint>
std::vector<std::string> remarks_on(const AnyPosition& position, const AnyHint& hint,
                                    const HintQuery& query, const Terms& terms) {
  const Language language = terms.language();
  const std::string cells = terms.all(hint.cells);
  switch (hint.kind) {
    case HintKind::step: return {};
    case HintKind::solved: return {terms.say(kAlreadySolved)};
    case HintKind::wrong_marks: return {terms.say(kWrongMarks, {cells})};
    case HintKind::wrong_entries:
      return {terms.say(hint.cells.size() > 1 ? kWrongEntries : kWrongEntry, {cells})};
    case HintKind::no_step: {
      const auto used = std::is_same_v<AnyHint, Hint> ? player_techniques() : variant::techniques();
      const bool is_used = std::count(used.begin(), used.end(), *query.technique) > 0;
      return {terms.say(is_used ? kDoesNotApply : kNotForRules,
                        {technique_name(*query.technique, language)})};
    }
    case HintKind::improper: break;
  }
  return sentences_on(position, language);
}

Game game_in(const Piece& piece, std::size_t k, const Request& request) {
  const Position puzzle = Puzzles(piece.batch)[k];
  const auto notes = request.choice<Notes>(kNotes);
  return piece.played ? Game{puzzle, piece.played->entries, piece.played->marks, notes}
                      : game_of(puzzle, notes);
}

template <typename AnyPosition, typename AnyHint>
void write_hint(Lead puzzle, const AnyPosition& position, const AnyHint& hint,
                const HintQuery& query, const Terms& terms, const Request& request,
                RecordWriter& out) {
  if (wants_records(out))
    return out.record(puzzle, hint_record(hint, Steps::side_by_side, request));
  std::vector<std::string> remarks = remarks_on(position, hint, query, terms);
  if (hint.sparse_notes) remarks.push_back(terms.say(kSparseNotes));
  write_hints(puzzle, remarks, hint.steps, request.language(), out);
}

Job plan_hint(Request& request) {
  HintQuery query{request.has(kAll) ? HintScope::all : HintScope::next};
  if (request.has(kTechnique)) query.technique = hint_techniques()[request.number(kTechnique)];
  if (request.has(kOthers)) query.scope = HintScope::distinct;
  const auto work = [query, request](Piece& piece) {
    for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
      const Position position = Puzzles(piece.batch)[k];
      const Hint hint = hint_for(game_in(piece, k, request), query, piece.set);
      piece.note(k, hint.outcome);
      write_hint(&position.givens, position, hint, query, Terms(request.language()), request,
                 piece.out);
    }
  };
  const auto variant_work = [query, request](Piece& piece) {
    const auto verdict = verdict_on(piece, request.language());
    if (!verdict) return;
    const VariantRecord& game = variant_in(piece);
    const VariantHint hint =
        hint_for(game.position, *verdict, request.choice<Notes>(kNotes), query);
    piece.note(0, hint.outcome);
    write_hint(&game, game.position, hint, query, Terms(request.language(), &hint.board.units()),
               request, piece.out);
  };
  return {.layout = layout_of_steps(kHintShape),
          .cost = Cost::wordy,
          .work = work,
          .keep = Keep::positions,
          .variant_work = variant_work};
}

Job plan_walk(Request& request) {
  Job job{{}, Cost::wordy, [request](Piece& piece) {
            for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
              const Hint hint =
                  walk_for(game_in(piece, k, request), request.choice<LadderKind>(kWalkLadder));
              piece.out.record(nullptr, hint_record(hint, Steps::one_after_another, request));
            }
          }};
  const auto variant_work = [request](Piece& piece) {
    const auto verdict = verdict_on(piece, request.language());
    if (!verdict) return;
    const VariantHint hint =
        walk_for(variant_in(piece).position, *verdict, request.choice<Notes>(kNotes));
    piece.out.record(nullptr, hint_record(hint, Steps::one_after_another, request));
  };
  offer_to_variants(job, variant_work, kWalkLadder, request);
  return job;
}

// Techniques

constexpr auto kTechniqueMembers = std::to_array<Member>({
    {"id", kTextType},
    {"name", kTextType},
    {"lesson", list_of(kTextType), "Two lines: what to look for, and what follows from it."},
    {"canBeAskedFor", kTruthType, "The options `technique` and `needs` take it."},
});
constexpr Shape kTechniqueShape{"Technique", kTechniqueMembers};
constexpr std::array kTechniquesShapes{&kTechniqueShape};

Job plan_techniques(Request& request) {
  const auto work = [language = request.language()](Piece& piece) {
    for (const Technique technique : listed_techniques()) {
      const bool can_be_asked_for = player_technique_with_id(id_of(technique)).has_value();
      const auto [look_for, follows] = technique_lesson(technique, language);
      piece.out.row(nullptr, {id_of(technique), technique_name(technique, language),
                              List{look_for, follows}, can_be_asked_for});
    }
  };
  return {.layout = {.shape = &kTechniqueShape}, .work = work, .pieces = 1};
}

}  // namespace

Names technique_ids() {
  static const auto ids = ids_of(player_techniques());
  return ids;
}

constinit const Command kHintCommand{
    .name = "hint",
    .flag = "--hint",
    .help = {"give the next step in each game, or its mistake", "给出每个盘面的下一步，或指出错误"},
    .options = kHintOptions,
    .shapes = kHintShapes,
    .plan = plan_hint};

constinit const Command kWalkCommand{
    .name = "walk", .options = kWalkOptions, .shapes = kHintShapes, .plan = plan_walk};
constinit const Command kTechniquesCommand{.name = "techniques",
                                           .topic = Topic::nothing,
                                           .shapes = kTechniquesShapes,
                                           .plan = plan_techniques};

}  // namespace sudoku::internal
