// --minimal and --canonical. Their `puzzle` is the result, so that it is what reads back.
#include "board/canonical.hpp"
#include "jobs/commands/shared.hpp"
#include "jobs/sieve.hpp"
#include "jobs/variants/verdicts.hpp"
#include "text/wording/data_sets.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array kMinimalOptions{&kKeepGoing, &kKeepPlaces, &kGridFormat};
constexpr std::array kCanonicalOptions{&kKeepGoing, &kKeepPlaces, &kLineFormat};

constexpr auto kReshapedMembers =
    std::to_array<Member>({{"original", kGridType}, {"verdict", kVerdictType}});
constexpr Shape kMinimalShape{"Minimised", kReshapedMembers};
constexpr Shape kCanonicalShape{"Canonical", std::span(kReshapedMembers).first(1)};
constexpr std::array kMinimalShapes{&kMinimalShape};

void tell_stripped(Summary& summary) {
  summary.tell(Summary::Kind::remark, kGivensAlone, summary.tally.stripped);
}

void minimise_variant(Language language, Piece& piece) {
  const std::optional<variant::Verdict> verdict = verdict_on(piece, language);
  if (!verdict) return;
  VariantRecord minimal = variant_in(piece);
  variant::Position& puzzle = minimal.position;
  variant::Budget budget = budget_for(piece);
  if (verdict->outcome == Outcome::one) puzzle.givens = minimal_givens(puzzle, budget);
  if (has_given_up(budget, piece, language)) return;
  piece.note(0, verdict->outcome);
  if (!puzzle.entries.empty() || !puzzle.marks.empty()) ++piece.tally.stripped;
  puzzle = {puzzle.rules, puzzle.givens};
  if (piece.out.is_plain()) return piece.out.grid(minimal);
  piece.out.row(&minimal, {Lead(&variant_in(piece)).line(), name_of(verdict->outcome)});
}

Job plan_minimal(Request& request) {
  const auto work = [](Piece& piece) {
    const auto [puzzles, outcomes] = find_minimal_puzzles(piece.batch, piece.set);
    piece.tally.stripped += piece.batch.full_records.size();
    if (piece.out.is_plain()) piece.out.puzzles(puzzles);
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      piece.note(k, outcomes[k]);
      if (piece.out.is_plain()) continue;
      piece.out.row(&puzzles[k], {piece.batch.grids[k], name_of(outcomes[k])});
    }
  };
  const auto sum_up = [](Summary& summary) {
    summary.tell(Summary::Kind::fault, kLeftUnchanged,
                 summary.tally.puzzles - summary.tally.with(Outcome::one));
    tell_stripped(summary);
  };
  Job job{{.shape = &kMinimalShape, .gap_members = 2}, Cost::slow, work, sum_up};
  job.variant_work = [language = request.language()](Piece& piece) {
    minimise_variant(language, piece);
  };
  return job;
}

Job plan_canonical(Request& /*request*/) {
  const auto work = [](Piece& piece) {
    std::vector<Grid>& forms = piece.scratch.answers = piece.batch.grids;
    make_canonical(forms);
    piece.tally.stripped += piece.batch.full_records.size();
    if (piece.out.format() != Format::json && piece.out.format() != Format::csv) {
      return piece.out.puzzles(forms);
    }
    for (std::size_t k = 0; k < forms.size(); ++k) piece.out.row(&forms[k], {piece.batch.grids[k]});
  };
  return {{.shape = &kCanonicalShape}, Cost::quick, work, tell_stripped};
}

}  // namespace

constinit const Command kMinimalCommand{
    .name = "minimal",
    .flag = "--minimal",
    .help = {"take away the givens that are not needed", "去掉每道题中多余的已知数"},
    .unit = kPuzzlesUnit,
    .options = kMinimalOptions,
    .shapes = kMinimalShapes,
    .plan = plan_minimal};

constinit const Command kCanonicalCommand{
    .name = "canonical",
    .flag = "--canonical",
    .help = {"write the minlex form, which equivalent puzzles share",
             "写出等价题目共有的标准形式（minlex）"},
    .unit = kPuzzlesUnit,
    .options = kCanonicalOptions,
    .plan = plan_canonical};

}  // namespace sudoku::internal
