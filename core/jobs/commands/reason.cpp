// The commands that follow a person's reasoning: rate, explain and hint, and the libraries' walk,
// survey and techniques.
#include "jobs/commands/shared.hpp"
#include "jobs/learning/moves.hpp"
#include "jobs/play/hinting.hpp"
#include "jobs/report.hpp"
#include "jobs/variants/survey.hpp"
#include "jobs/variants/verdicts.hpp"
#include "text/explain.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps_terms.hpp"
#include "text/wording/techniques.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

constexpr Option kQuick{
    .name = "quick",
    .flag = "--quick",
    .help = {"give the hardest puzzles a lower bound, such as 9.5+, to save time",
             "最难的题只给出下限（如 9.5+），以节省时间"}};
Effort effort_of(const Request& request) {
  return request.has(kQuick) ? Effort::quick : Effort::exact;
}

constexpr auto kUnratedMembers =
    std::to_array<Member>({{"rating", or_null(kNumberType)}, {"verdict", kVerdictType}});
constexpr Shape kUnratedShape{"Unrated", kUnratedMembers};

void tell_unrated(Summary& summary) {
  constexpr Phrase kLeftUnrated{"puzzles not rated, for lack of a single solution: {0} of {1}",
                                "{1} 道题中有 {0} 道没有唯一解，未评分"};
  const std::uint64_t unrated = summary.tally.puzzles - summary.tally.with(Outcome::one);
  if (!summary.lone) summary.tell(Summary::Kind::remark, kLeftUnrated, unrated);
}

/// The verdict on a puzzle that is not proper, and then its details.
std::vector<std::string> sentences_on(const Position& puzzle, Language language) {
  const Report report = report_on(puzzle);
  std::vector<std::string> sentences = describe_details(puzzle, report, language);
  sentences.insert(sentences.begin(), describe(report.verdict, language));
  return sentences;
}

std::vector<std::string_view> ids_of(std::span<const Technique> techniques) {
  std::vector<std::string_view> ids;
  for (const Technique technique : techniques) ids.push_back(id_of(technique));
  return ids;
}

// Rate

constexpr Option kEd{.name = "ed",
                     .flag = "--ed",
                     .scope = Scope::writing,
                     .help = {"the three ratings that forums use, as ED=10.7/10.7/9.7",
                              "给出论坛常用的三个评分，如 ED=10.7/10.7/9.7"}};
constexpr std::array kRateOptions{&kQuick, &kEd, &kKeepGoing, &kKeepPlaces, &kReportFormat};
constexpr std::array kRateShapes{&kRatingShape, &kGradeShape, &kUnratedShape};
constexpr std::array<std::string_view, 6> kRateColumns{"rating",  "level", "technique",
                                                       "verdict", "ep",    "ed"};

void write_rated(Lead puzzle, const Rated& rated, bool with_ed, Language language,
                 RecordWriter& out) {
  const auto& [outcome, rating] = rated;
  const bool is_rated = outcome == Outcome::one;
  const bool has_step = is_rated && rating.tenths > 0;
  if (out.format() == Format::csv) {
    Record columns = record_of(kRatingShape, only_if(is_rated, to_string(rating)),
                               only_if(is_rated, id_of(level_of(rating))),
                               only_if(has_step, id_of(rating.hardest)), name_of(outcome));
    if (with_ed) {
      for (const int part : {rating.to_first_placement, rating.first_step}) {
        columns.values.push_back(only_if(is_rated, format_part(rating, part)));
      }
    }
    return out.record(puzzle, std::move(columns));
  }
  if (!out.is_plain()) {
    return out.record(puzzle, is_rated ? rating_record(rating, language)
                                       : record_of(kUnratedShape, nullptr, name_of(outcome)));
  }
  const std::string_view label =
      std::array{kClashLabel, kNoneLabel, Phrase{}, kSeveralLabel}[static_cast<int>(outcome)].in(
          language);
  if (with_ed) {
    out.line(puzzle.line() + ' ' +
             (is_rated ? to_forum_string(rating) : "- " + std::string(label)));
  } else if (is_rated) {
    out.row(puzzle,
            {to_string(rating), has_step ? technique_name(rating.hardest, language) : kNoValue});
  } else {
    out.row(puzzle, {kNoValue, label});
  }
}

/// Its level stands where a rating would.
void grade_variant(Piece& piece, Language language) {
  const auto verdict = verdict_on(piece, language);
  if (!verdict) return;
  const VariantRecord& puzzle = variant_in(piece);
  piece.rated.push_back({verdict->outcome});
  piece.note(0, verdict->outcome);
  RecordWriter& out = piece.out;
  if (verdict->outcome != Outcome::one) {
    return write_rated(&puzzle, piece.rated.back(), false, language, out);
  }
  const variant::Position& position = puzzle.position;
  const variant::Grade grade = variant::Grader(position.rules).grade(position.givens);
  const auto level = static_cast<std::size_t>(grade.level);
  const bool has_step = position.givens != verdict->solution;
  ++piece.tally.levels[level];
  if (out.format() == Format::csv) {
    out.row(&puzzle, {Absent{}, grade_names()[level], only_if(has_step, id_of(grade.hardest)),
                      name_of(Outcome::one)});
  } else if (out.is_plain()) {
    out.row(&puzzle, {level_name(grade.level, language),
                      has_step ? technique_name(grade.hardest, language) : kNoValue});
  } else {
    out.record(&puzzle, grade_record(grade, language));
  }
}

Job plan_rate(Request& request) {
  const bool with_ed = request.has(kEd);
  const auto work = [with_ed, effort = effort_of(request),
                     language = request.language()](Piece& piece) {
    const auto recalled =
        std::span(piece.recalled).subspan(std::min(piece.rated.size(), piece.recalled.size()));
    std::size_t k = 0;
    const auto goes_on = [&] { return !piece.keep_digging || piece.keep_digging(Outlook::open); };
    for (const Rated& rated : rate_puzzles(piece.batch, effort, piece.set, recalled, goes_on)) {
      piece.rated.push_back(rated);
      piece.note(k, rated.outcome);
      if (rated.outcome == Outcome::one) piece.note(rated.rating);
      write_rated(&piece.batch.grids[k++], rated, with_ed, language, piece.out);
    }
    if (k < piece.batch.grids.size()) piece.problem = {"", say({"cancelled", "已取消"}, language)};
  };
  const auto sum_up = [](Summary& summary) {
    explain_lone_puzzle(summary, false);
    tell_unrated(summary);
  };
  const Layout layout{.shape = &kUnratedShape,
                      .columns = Names(kRateColumns).first(with_ed ? 6 : 4),
                      .text_gap = with_ed ? "- -" : "-\t-\t-"};
  Job job{layout, Cost::slow, work, sum_up};
  if (with_ed) {
    job.classic_only = classic_only(request.spelling_of(kEd.name), request);
  } else {
    job.variant_work = [language = request.language()](Piece& piece) {
      grade_variant(piece, language);
    };
  }
  return job;
}

// Explain

constexpr std::array<std::string_view, 2> kLadderNames{"se", "player"};
constexpr Option ladder_option(LadderKind usual) {
  return {.name = "techniques",
          .flag = "--techniques",
          .takes = Takes::choice,
          .choices = choices_in<kLadderNames>,
          .usual = static_cast<std::uint64_t>(usual),
          .help = {"those of the rating, or those that hints use", "用评分的技巧，或用提示的技巧"}};
}
constexpr Option kExplainLadder = ladder_option(LadderKind::standard);
/// For the Python package: a record of moves_record in place of each explanation.
constexpr Option kCompact{.name = "compact", .scope = Scope::page};
constexpr std::array kExplainOptions{&kExplainLadder, &kQuick,      &kCompact,
                                     &kKeepGoing,     &kKeepPlaces, &kReportFormat};
constexpr std::array kExplainShapes{&kExplanationShape, &kGradedStepsShape, &kUnratedShape};

/// Other rules have only the player's ladder, so whoever asks for the other by name is refused.
void offer_to_variants(Job& job, Work work, const Option& ladder, const Request& request) {
  if (request.has(ladder) && request.choice<LadderKind>(ladder) == LadderKind::standard) {
    job.classic_only = classic_only(std::string(request.spelling_of(ladder.name)) + " se", request);
  } else {
    job.variant_work = std::move(work);
  }
}

bool wants_records(const RecordWriter& out) {
  return out.format() == Format::json || out.format() == Format::values;
}

constexpr Layout layout_of_steps(const Shape& shape) {
  return {.shape = &shape,
          .columns = kStepColumns,
          .text_gap = kNoValue,
          .has_paragraphs = true,
          .has_sentences = true};
}

void write_explained(const Position& puzzle, const Explained& found, Language language,
                     RecordWriter& out) {
  const bool is_proper = found.outcome == Outcome::one;
  if (wants_records(out)) {
    out.record(&puzzle.givens, is_proper
                                   ? explanation_record(found.explanation, language)
                                   : record_of(kUnratedShape, nullptr, name_of(found.outcome)));
  } else if (is_proper) {
    write_explanation(&puzzle.givens, found.explanation, language, out);
  } else {
    write_remarks(&puzzle.givens, sentences_on(puzzle, language), out);
  }
}

void explain_variant(Piece& piece, bool is_compact, Language language) {
  const auto verdict = verdict_on(piece, language);
  if (!verdict) return;
  const VariantRecord& puzzle = variant_in(piece);
  const variant::Position start{puzzle.position.rules, puzzle.position.givens};
  piece.note(0, verdict->outcome);
  RecordWriter& out = piece.out;
  if (verdict->outcome != Outcome::one) {
    if (!wants_records(out)) return write_remarks(&puzzle, sentences_on(start, language), out);
    return out.record(&puzzle, record_of(kUnratedShape, nullptr, name_of(verdict->outcome)));
  }
  const variant::Grade grade = variant::Grader(start.rules).grade(start.givens);
  const std::vector<variant::Step> steps = walk_for(start, *verdict, Notes::automatic).steps;
  if (is_compact) return out.record(nullptr, moves_record(steps));
  if (!wants_records(out)) return write_explanation(&puzzle, grade, steps, language, out);
  out.record(&puzzle, explanation_record(grade, steps, language));
}

Job plan_explain(Request& request) {
  const bool is_compact = request.has(kCompact) && request.caller() == Caller::library;
  const auto explain_one = request.choice<LadderKind>(kExplainLadder) == LadderKind::player
                               ? explain_for_player
                               : explain_puzzle;
  const auto work = [explain_one, is_compact, effort = effort_of(request),
                     language = request.language()](Piece& piece) {
    for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
      const Position puzzle = Puzzles(piece.batch)[k];
      const Explained found = explain_one(puzzle, effort, piece.set);
      piece.note(k, found.outcome);
      is_compact ? piece.out.record(nullptr, moves_record(found.explanation.steps))
                 : write_explained(puzzle, found, language, piece.out);
    }
  };
  Job job{layout_of_steps(kUnratedShape), Cost::wordy, work, tell_unrated};
  offer_to_variants(
      job,
      [is_compact, language = request.language()](Piece& piece) {
        explain_variant(piece, is_compact, language);
      },
      kExplainLadder, request);
  return job;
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

// Survey: what a board that someone plays on asks. Its digits come as the puzzle.

constexpr auto kOverviewMembers = std::to_array<Member>({
    {"candidates", list_of(kNumberType), "The digits that no peer holds; none for a filled cell."},
    {"clashing", list_of(kNumberType)},
    {"solved", kTruthType},
    {"combinations", or_absent(list_of(kListOfNumbersType)),
     "For each cage, the sets of digits that make its sum and have those that are in it."},
});
constexpr Shape kOverviewShape{"Overview", kOverviewMembers};
constexpr std::array kSurveyShapes{&kOverviewShape};

Job plan_survey(Request& /*request*/) {
  Job job{{.shape = &kOverviewShape}, Cost::quick, [](Piece& piece) {
            for (const Grid& digits : piece.batch.grids) {
              piece.out.row(nullptr,
                            {candidates_of(CandidateGrid(digits)),
                             numbers_in(clashing_cells(digits)), is_solved(digits), Absent{}});
            }
          }};
  job.variant_work = [](Piece& piece) {
    const auto& [rules, digits, entries, marks] = variant_in(piece).position;
    piece.out.row(nullptr, {open_candidates(rules, digits), clashing_cells(rules, digits),
                            is_solved(rules, digits),
                            only_if(!rules.cages.empty(), cage_combinations(rules, digits))});
  };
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

constinit const Command kRateCommand{.name = "rate",
                                     .flag = "--rate",
                                     .help = {"rate each puzzle, and name its hardest technique",
                                              "给出每道题的难度评分和最难的技巧"},
                                     .options = kRateOptions,
                                     .shapes = kRateShapes,
                                     .plan = plan_rate};

constinit const Command kExplainCommand{
    .name = "explain",
    .flag = "--explain",
    .help = {"solve each puzzle step by step", "逐步讲解每道题的解法"},
    .options = kExplainOptions,
    .shapes = kExplainShapes,
    .plan = plan_explain};

constinit const Command kHintCommand{
    .name = "hint",
    .flag = "--hint",
    .help = {"give the next step in each game, or its mistake", "给出每个盘面的下一步，或指出错误"},
    .options = kHintOptions,
    .shapes = kHintShapes,
    .plan = plan_hint};

constinit const Command kWalkCommand{
    .name = "walk", .options = kWalkOptions, .shapes = kHintShapes, .plan = plan_walk};
constinit const Command kSurveyCommand{
    .name = "survey", .shapes = kSurveyShapes, .plan = plan_survey};
constinit const Command kTechniquesCommand{.name = "techniques",
                                           .topic = Topic::nothing,
                                           .shapes = kTechniquesShapes,
                                           .plan = plan_techniques};

}  // namespace sudoku::internal
