// The commands about a puzzle's solutions: solve, count, list, and the libraries' analyse.
#include "jobs/commands/shared.hpp"
#include "jobs/lists.hpp"
#include "jobs/report.hpp"
#include "jobs/variants/verdicts.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

// Solve

constexpr std::array<std::string_view, 2> kSolverNames{"fast", "backtrack"};
constexpr Option kSolver{
    .name = "solver",
    .flag = "--solver",
    .takes = Takes::choice,
    .choices = choices_in<kSolverNames>,
    .usual = 0,
    .help = {"of several solutions, backtrack gives the first in reading order",
             "多解时，backtrack 给出按阅读顺序最小的解"}};
constexpr std::array kSolveOptions{&kSolver, &kKeepGoing, &kKeepPlaces, &kGridFormat};

void solve_variant(Solver solver, Language language, Piece& piece) {
  const variant::Position& puzzle = variant_in(piece).position;
  const variant::Marks marks = variant::marks_of(puzzle.givens);
  variant::Budget budget = budget_for(piece);
  std::optional<variant::Digits> solution;
  if (solver == Solver::fast) {
    solution = variant::Solver(puzzle.rules).solve(marks, budget);
  } else {
    variant::Solver(puzzle.rules).list(marks, budget, [&](const variant::Digits& first) {
      solution = first;
      return false;
    });
  }
  if (!solution && has_given_up(budget, piece, language)) return;
  solution ? void(++piece.tally.solved) : piece.note(0, outcome_of(puzzle, 0));
  piece.out.answer(variant_in(piece), solution ? &*solution : nullptr);
}

Job plan_solve(Request& request) {
  const auto solver = request.choice<Solver>(kSolver);
  const auto work = [solver](Piece& piece) {
    const std::vector<Grid>& puzzles = piece.batch.grids;
    solve_puzzles(solver, piece.batch, piece.scratch, piece.set);
    const auto& [answers, found] = piece.scratch;
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      found[k] == 0 ? piece.note(k, outcome_of(puzzles[k], 0)) : void(++piece.tally.solved);
    }
    piece.out.answers(puzzles, answers, found);
  };
  const auto sum_up = [](Summary& summary) {
    constexpr Phrase kLeftUnsolved{"puzzles written back unsolved: {0} of {1}",
                                   "{1} 道题中有 {0} 道无解，已原样写出"};
    if (summary.lone || summary.lone_variant) return explain_lone_puzzle(summary, true);
    summary.tell(Summary::Kind::fault, kLeftUnsolved, summary.tally.puzzles - summary.tally.solved);
  };
  Job job{kAnswerLayout, solver == Solver::fast ? Cost::quick : Cost::slow, work, sum_up, true};
  job.variant_work = [solver, language = request.language()](Piece& piece) {
    solve_variant(solver, language, piece);
  };
  return job;
}

// Count

constexpr Option kLimit{.name = "limit",
                        .flag = "--limit",
                        .takes = Takes::number,
                        .placeholder = "K",
                        .limits = {1},
                        .usual = kDefaultCountLimit,
                        .excludes = {"noLimit"},
                        .help = {"stop at K solutions of a puzzle", "每道题最多找 K 个解"}};
constexpr std::array kCountOptions{&kLimit, &kKeepGoing, &kKeepPlaces, &kReportFormat};

constexpr Member kCountMember{"count", kNumberType, "Solutions, up to the limit."};
constexpr Member kStoppedMember{"stoppedAtLimit", kTruthType, "So there may be more."};
constexpr std::array kCountMembers{kCountMember, kStoppedMember};
constexpr Shape kCountShape{"Count", kCountMembers};
constexpr std::array kCountShapes{&kCountShape};

/// A count that stopped at 1 leaves the verdict open.
void write_count(std::size_t k, std::uint64_t count, bool has_stopped, Outcome outcome,
                 Piece& piece) {
  const bool is_open = has_stopped && count == 1;
  is_open ? void(++piece.tally.solved) : piece.note(k, outcome);
  if (!piece.out.is_plain()) return piece.out.row({piece.batch, k}, {count, has_stopped});
  piece.out.row({piece.batch, k},
                {has_stopped ? Value(std::to_string(count) + '+') : Value(count)});
}

Job plan_count(Request& request) {
  const std::uint64_t limit = request.number(kLimit);
  const auto work = [limit](Piece& piece) {
    const std::vector<std::uint64_t> counts =
        count_solutions(limit, piece.batch, piece.set, piece.on_long_count);
    for (std::size_t k = 0; k < counts.size(); ++k) {
      write_count(k, counts[k], counts[k] >= limit, outcome_of(piece.batch.grids[k], counts[k]),
                  piece);
    }
  };
  Job job{{.shape = &kCountShape, .text_gap = "-\t-"},
          limit > 2 ? Cost::slow : Cost::quick,
          work,
          [](Summary& summary) { explain_lone_puzzle(summary, false); }};
  job.variant_work = [limit, language = request.language()](Piece& piece) {
    const variant::Position& puzzle = variant_in(piece).position;
    variant::Budget budget = budget_for(piece);
    const std::uint64_t count = variant::Solver(puzzle.rules)
                                    .count(variant::marks_of(puzzle.givens), limit, budget)
                                    .solutions;
    if (has_given_up(budget, piece, language)) return;
    write_count(0, count, count >= limit, outcome_of(puzzle, count), piece);
  };
  return job;
}

// List

constexpr Option kListAll{
    .name = "noLimit",
    .flag = "--no-limit",
    .scope = Scope::program,
    .help = {"list them all, even if no disk can hold them", "列出全部解，即使磁盘装不下"}};
constexpr std::array kListOptions{&kLimit, &kListAll, &kKeepGoing, &kLineFormat};

constexpr auto kListedMembers = std::to_array<Member>(
    {{"solution", or_null(kGridType)}, {"number", or_null(kNumberType)}, kStoppedMember});
constexpr Shape kListedShape{"Listed", kListedMembers};

Job plan_list(Request& request) {
  const std::uint64_t limit = request.has(kListAll) ? Limits{}.most : request.number(kLimit);
  // Whoever named no limit may take the lists for whole, so for them it is a fault.
  const auto sum_up = [is_chosen = request.has(kLimit), limit](Summary& summary) {
    constexpr Phrase kCutAsAsked{"puzzles with more solutions than --limit lists: {0} of {1}",
                                 "{1} 道题中有 {0} 道的解多于 --limit，未全部列出"};
    constexpr Phrase kCutUnasked{
        "puzzles whose lists stop at {2} solutions: {0} of {1}; --limit K or --no-limit lists more",
        "{1} 道题中有 {0} 道只列出了前 {2} 个解；加上 --limit K 或 --no-limit 可以列出更多"};
    summary.tell(is_chosen ? Summary::Kind::remark : Summary::Kind::fault,
                 is_chosen ? kCutAsAsked : kCutUnasked, summary.tally.cut, with_separators(limit));
  };
  Job job{{.shape = &kListedShape},
          Cost::bulky,
          [limit](Piece& piece) { write_lists(limit, piece); },
          sum_up};
  job.variant_work = [limit, language = request.language()](Piece& piece) {
    write_variant_list(limit, language, piece);
  };
  return job;
}

// Analyse

constexpr auto kCorrectionMembers = std::to_array<Member>({
    {"cell", kNumberType},
    {"digit", kNumberType, "To be given there; 0 erases the given."},
    {"from", or_absent(kNumberType), "The digit moves from this cell, which is erased."},
    {"erased", or_absent(list_of(kNumberType)),
     "Digits that only followed from the mistake go too."},
    {"sum", or_absent(kNumberType), "No digit changes: the cage of this cell gets this sum."},
});
constexpr Shape kCorrectionShape{"Correction", kCorrectionMembers};

constexpr std::array<std::string_view, 4> kBlameNames{"givens", "candidates", "notes", "digits"};
constexpr auto kReportMembers = std::to_array<Member>({
    {"verdict", kVerdictType},
    {"message", kTextType, "The verdict as a sentence."},
    kCountMember,
    kStoppedMember,
    {"solution", or_null(kGridType), "For 'one' and 'several'."},
    {"clashing", list_of(kNumberType), "Every cell that takes part in a clash."},
    {"undecided", list_of(kNumberType), "For 'several': the cells on which solutions differ."},
    {"conflict", list_of(kNumberType), "For 'clash' and 'none': cells that cannot stand together."},
    {"blame", one_of(choices_in<kBlameNames>), "What those cells hold."},
    {"corrections", list_of(a(kCorrectionShape)), "Each leaves one solution; the likeliest first."},
});
constexpr Shape kReportShape{"Report", kReportMembers};
constexpr std::array kAnalyseShapes{&kReportShape};

Record report_record(const Report& report, Language language) {
  const auto correction_record = [](const Correction& each) {
    return record_of(kCorrectionShape, each.cell, int{each.digit},
                     only_if(each.from.has_value(), each.from.value_or(0)),
                     only_if(!each.erased.empty(), numbers_in(each.erased)), Absent{});
  };
  const Verdict& verdict = report.verdict;
  return record_of(
      kReportShape, name_of(verdict.outcome), describe(verdict, language), verdict.count,
      verdict.stopped_at_limit, verdict.count > 0 ? Value(verdict.solution) : nullptr,
      numbers_in(report.clashing), numbers_in(verdict.undecided),
      numbers_in(report.diagnosis.conflict), kBlameNames[static_cast<int>(report.blame)],
      list_from(report.diagnosis.corrections, correction_record));
}

void analyse_variant(Language language, Piece& piece) {
  const auto correction_record = [](const variant::Correction& each) {
    return record_of(kCorrectionShape, each.cell, int{each.digit},
                     only_if(each.from.has_value(), each.from.value_or(0)), Absent{},
                     only_if(each.cage.has_value(), each.sum));
  };
  const variant::Position& puzzle = variant_in(piece).position;
  // Someone waits for it, and the details of an improper puzzle could take all of a budget.
  variant::Budget budget = budget_for(piece, kShortSearch);
  VariantReport report = report_on(puzzle, budget);
  if (!report.verdict.is_settled) {
    const std::optional<variant::Verdict> bare = verdict_on(piece, language);
    if (!bare) return;
    report.verdict = *bare;
    report.verdict.stopped_at_limit = bare->count > 1;
  }
  const auto& [verdict, diagnosis] = report;
  piece.out.record(
      nullptr,
      record_of(kReportShape, name_of(verdict.outcome), describe(puzzle.rules, verdict, language),
                verdict.count, verdict.stopped_at_limit,
                verdict.count > 0 ? Value(variant::cells_text(verdict.solution)) : nullptr,
                clashing_cells(puzzle.rules, puzzle.givens), verdict.undecided, diagnosis.conflict,
                kBlameNames[static_cast<int>(Blame::givens)],
                list_from(diagnosis.corrections, correction_record)));
}

Job plan_analyse(Request& request) {
  Job job{{}, Cost::wordy, [language = request.language()](Piece& piece) {
            for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
              piece.out.record(nullptr,
                               report_record(report_on(Puzzles(piece.batch)[k]), language));
            }
          }};
  job.variant_work = [language = request.language()](Piece& piece) {
    analyse_variant(language, piece);
  };
  return job;
}

}  // namespace

void explain_lone_puzzle(Summary& summary, bool is_answered) {
  constexpr Phrase kOneOfMany{"{0} The answer written is one of them.", "{0}写出的只是其中之一。"};
  if (!summary.wants_notes || summary.tally.with(Outcome::one) == 1) return;
  Outcome outcome = Outcome::one;
  std::vector<std::string> sentences;
  if (summary.lone_variant)
    sentences = sentences_on(*summary.lone_variant, summary.language, &outcome);
  if (summary.lone) {
    const Report report = report_on(*summary.lone);
    outcome = report.verdict.outcome;
    sentences = describe_details(*summary.lone, report, summary.language);
    sentences.insert(sentences.begin(), describe(report.verdict, summary.language));
  }
  if (outcome == Outcome::one) return;
  // The verdict is a note only where nothing else has told it.
  if (is_answered && outcome == Outcome::several) {
    sentences[0] = say(kOneOfMany, summary.language, {sentences[0]});
  } else if (is_answered || outcome != Outcome::clash) {
    sentences.erase(sentences.begin());
  }
  for (std::string& text : sentences)
    summary.lines.push_back({Summary::Kind::note, std::move(text)});
}

constinit const Command kSolveCommand{.name = "solve",
                                      .flag = "-s",
                                      .writes_file = true,
                                      .help = {"solve each puzzle", "求解每道题"},
                                      .options = kSolveOptions,
                                      .plan = plan_solve};

constinit const Command kCountCommand{
    .name = "count",
    .flag = "--count",
    .help = {"count each puzzle's solutions", "统计每道题的解的个数"},
    .options = kCountOptions,
    .shapes = kCountShapes,
    .plan = plan_count};

constinit const Command kListCommand{
    .name = "list",
    .flag = "--list",
    .help = {"list each puzzle's solutions, smallest first", "从小到大列出每道题的解"},
    .unit = {"{0} solution{1}", "{0} 个解"},
    .options = kListOptions,
    .plan = plan_list};

constinit const Command kAnalyseCommand{
    .name = "analyse", .shapes = kAnalyseShapes, .plan = plan_analyse};

}  // namespace sudoku::internal
