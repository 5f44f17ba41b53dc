// The commands about a puzzle's solutions: solve, count, list, and the libraries' analyse.
#include <memory>

#include "jobs/commands/shared.hpp"
#include "jobs/report.hpp"
#include "solve/listing.hpp"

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
    if (summary.lone) return explain_lone_puzzle(summary, true);
    summary.tell(Summary::Kind::fault, kLeftUnsolved, summary.tally.puzzles - summary.tally.solved);
  };
  return {kAnswerLayout, solver == Solver::fast ? Cost::quick : Cost::slow, work, sum_up, true};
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

Job plan_count(Request& request) {
  const std::uint64_t limit = request.number(kLimit);
  const auto work = [limit](Piece& piece) {
    const std::vector<std::uint64_t> counts =
        count_solutions(limit, piece.batch, piece.set, piece.on_long_count);
    for (std::size_t k = 0; k < counts.size(); ++k) {
      const Grid& puzzle = piece.batch.grids[k];
      const bool is_unproven = limit == 1 && counts[k] == 1;
      is_unproven ? void(++piece.tally.solved) : piece.note(k, outcome_of(puzzle, counts[k]));
      if (piece.out.is_plain()) {
        piece.out.row(&puzzle, {std::to_string(counts[k]) + (counts[k] >= limit ? "+" : "")});
      } else {
        piece.out.row(&puzzle, {counts[k], counts[k] >= limit});
      }
    }
  };
  return {{.shape = &kCountShape, .text_gap = "-\t-"},
          limit > 2 ? Cost::slow : Cost::quick,
          work,
          [](Summary& summary) { explain_lone_puzzle(summary, false); }};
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

/// The lists of one batch. Their text has no bound, so it comes in parts.
class Lister {
 public:
  Lister(std::uint64_t limit, const Piece& piece) : limit_(limit) {
    if (piece.batch.full_records.empty()) {
      short_lists_.find(piece.batch.grids, piece.set);
      return;
    }
    std::vector<PencilMarks> puzzles(piece.batch.grids.size());
    for (std::size_t k = 0; k < puzzles.size(); ++k) puzzles[k] = marks_of(piece, k);
    short_lists_.find(puzzles, piece.set);
  }

  /// Returns whether there is more.
  bool write_part(Piece& piece) {
    // About what a thread writes in the time that a batch should take.
    constexpr std::size_t kPartBytes = 4U << 20U;
    const RecordWriter& out = piece.out;
    while (next_ < piece.batch.grids.size()) {
      if (out.text().size() + out.kept_grids().size() * kCells >= kPartBytes) return true;
      if (!long_list_) {
        open_list(piece);
        continue;
      }
      const std::span<const Grid> solutions = long_list_->next();
      write(solutions, long_list_->was_cut(), piece);
      if (solutions.empty()) close_list(long_list_->was_cut(), piece);
    }
    return false;
  }

 private:
  static PencilMarks marks_of(const Piece& piece, std::size_t k) {
    return puzzle_marks_of(Puzzles(piece.batch)[k]);
  }
  static bool has_fields(const RecordWriter& out) {
    return out.format() == Format::json || out.format() == Format::csv;
  }
  static void comment(const std::string& text, RecordWriter& out) {
    if (out.format() == Format::grid) out.paragraph({});
    if (out.is_plain()) out.line("# " + text);
  }

  void open_list(Piece& piece) {
    listed_ = 0;
    comment("puzzle " + std::to_string(piece.batch.numbers[next_]) + ": " +
                to_line(piece.batch.grids[next_]),
            piece.out);
    const std::optional<std::span<const Grid>> all = short_lists_.list(next_);
    if (!all) {
      long_list_.emplace(marks_of(piece, next_), limit_, piece.set);
      return;
    }
    const bool is_cut = all->size() > limit_;
    write(is_cut ? all->first(static_cast<std::size_t>(limit_)) : *all, is_cut, piece);
    close_list(is_cut, piece);
  }

  void write(std::span<const Grid> solutions, bool is_cut, Piece& piece) {
    piece.tally.written += solutions.size();
    if (!has_fields(piece.out)) {
      listed_ += solutions.size();
      return piece.out.grids(solutions);
    }
    for (const Grid& solution : solutions) {
      ++listed_;
      piece.out.row(&piece.batch.grids[next_], {solution, listed_, is_cut && listed_ == limit_});
    }
  }

  void close_list(bool is_cut, Piece& piece) {
    const Grid& puzzle = piece.batch.grids[next_];
    comment("solutions: " + std::to_string(listed_) + (is_cut ? "+" : ""), piece.out);
    if (listed_ == 0 && has_fields(piece.out)) piece.out.row(&puzzle, {nullptr, nullptr, false});
    piece.note(next_++, is_cut ? Outcome::several : outcome_of(puzzle, listed_));
    piece.tally.cut += is_cut ? 1 : 0;
    long_list_.reset();
  }

  std::uint64_t limit_;
  ShortLists short_lists_;
  std::size_t next_ = 0;  // the puzzle whose list is not yet closed
  std::optional<SolutionList> long_list_;
  std::uint64_t listed_ = 0;  // of that puzzle's solutions
};

Job plan_list(Request& request) {
  const std::uint64_t limit = request.has(kListAll) ? Limits{}.most : request.number(kLimit);
  const auto work = [limit](Piece& piece) {
    piece.tally.written = 0;
    const auto lister = std::make_shared<Lister>(limit, piece);
    if (!lister->write_part(piece)) return;
    piece.rest = [lister](Piece& same) { return lister->write_part(same); };
  };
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
  return {{.shape = &kListedShape}, Cost::bulky, work, sum_up};
}

// Analyse

constexpr auto kCorrectionMembers = std::to_array<Member>({
    {"cell", kNumberType},
    {"digit", kNumberType, "To be given there; 0 erases the given."},
    {"from", or_absent(kNumberType), "The digit moves from this cell, which is erased."},
    {"erased", or_absent(list_of(kNumberType)),
     "Digits that only followed from the mistake go too."},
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
                     only_if(!each.erased.empty(), numbers_in(each.erased)));
  };
  const Verdict& verdict = report.verdict;
  return record_of(
      kReportShape, name_of(verdict.outcome), describe(verdict, language), verdict.count,
      verdict.stopped_at_limit, verdict.count > 0 ? Value(verdict.solution) : nullptr,
      numbers_in(report.clashing), numbers_in(verdict.undecided),
      numbers_in(report.diagnosis.conflict), kBlameNames[static_cast<int>(report.blame)],
      list_from(report.diagnosis.corrections, correction_record));
}

Job plan_analyse(Request& request) {
  return {{}, Cost::wordy, [language = request.language()](Piece& piece) {
            for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
              piece.out.record(nullptr,
                               report_record(report_on(Puzzles(piece.batch)[k]), language));
            }
          }};
}

}  // namespace

void explain_lone_puzzle(Summary& summary, bool is_answered) {
  constexpr Phrase kOneOfMany{"{0} The answer written is one of them.", "{0}写出的只是其中之一。"};
  if (!summary.lone || !summary.wants_notes || summary.tally.with(Outcome::one) == 1) return;
  const auto note = [&](const std::string& text) {
    summary.lines.push_back({Summary::Kind::note, text});
  };
  const Report report = report_on(*summary.lone);
  const std::string verdict = describe(report.verdict, summary.language);
  if (is_answered && report.verdict.outcome == Outcome::several) {
    note(say(kOneOfMany, summary.language, {verdict}));
  }
  if (!is_answered && report.verdict.outcome == Outcome::clash) note(verdict);
  for (const auto& sentence : describe_details(*summary.lone, report, summary.language)) {
    note(sentence);
  }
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
