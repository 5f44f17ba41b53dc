// --explain: every step from the givens to the solution.
#include "jobs/commands/reasoning.hpp"
#include "jobs/learning/moves.hpp"

namespace sudoku::internal {
namespace {

constexpr Option kExplainLadder = ladder_option(LadderKind::standard);
/// For the Python package: a record of moves_record in place of each explanation.
constexpr Option kCompact{.name = "compact", .scope = Scope::page};
constexpr std::array kExplainOptions{&kExplainLadder, &kQuick,      &kCompact,
                                     &kKeepGoing,     &kKeepPlaces, &kReportFormat};
constexpr std::array kExplainShapes{&kExplanationShape, &kGradedStepsShape, &kUnratedShape};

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

}  // namespace

constinit const Command kExplainCommand{
    .name = "explain",
    .flag = "--explain",
    .help = {"solve each puzzle step by step", "逐步讲解每道题的解法"},
    .options = kExplainOptions,
    .shapes = kExplainShapes,
    .plan = plan_explain};

}  // namespace sudoku::internal
