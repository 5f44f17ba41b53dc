#include "jobs/check/checker.hpp"

#include <algorithm>
#include <utility>

#include "board/rules.hpp"
#include "check/seen_grids.hpp"
#include "jobs/check/course_layout.hpp"
#include "jobs/check/record_queue.hpp"
#include "text/wording/checking.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;
using Values = std::array<std::uint64_t, 3>;

Diagnostic fault(Code code, GridPlace place, Values values) {
  return {code, Severity::error, place.line, place.line == 0 ? 0U : 1U, place.number, values};
}

std::uint64_t as_value(int number) { return static_cast<std::uint64_t>(number); }

Diagnostic why_not_solved(const Grid& grid, GridPlace place) {
  if (const int blanks = kCells - count_givens(grid); blanks > 0) {
    const auto first =
        static_cast<Cell>(std::find(grid.begin(), grid.end(), kBlank) - grid.begin());
    return fault(Code::incomplete, place, {as_value(blanks), as_value(first)});
  }
  const Clash clash = find_clash(grid).value_or(Clash{});
  return fault(Code::clash, place, {as_value(clash.first), as_value(clash.second), clash.digit});
}

Diagnostic first_changed_given(const Grid& puzzle, const Grid& answer, GridPlace place) {
  Cell cell = 0;
  while (puzzle[cell] == kBlank || puzzle[cell] == answer[cell]) ++cell;
  return fault(Code::given_changed, place, {as_value(cell), puzzle[cell], answer[cell]});
}

}  // namespace

class Checker::Judge {
 public:
  explicit Judge(const CheckOptions& options) : options_(options) {}

  CheckInput wants() const {
    if (answers_.is_waiting()) return CheckInput::answers;
    return options_.with_puzzles && puzzles_.is_waiting() ? CheckInput::puzzles : CheckInput::none;
  }

  /// No bytes stand for the end of the input.
  void read(std::optional<std::string_view> bytes, Findings& findings) {
    if (wants() == CheckInput::none) return;
    const std::size_t answer_findings = findings.answers.size();
    const std::size_t puzzle_findings = findings.puzzles.size();
    const bool is_answers = wants() == CheckInput::answers;
    RecordQueue& queue = is_answers ? answers_ : puzzles_;
    bytes ? queue.feed(*bytes) : queue.end();
    if (bytes && is_answers) layout_.feed(*bytes);

    while (wants() == CheckInput::none && (answers_.has_record() || puzzles_.has_record())) {
      judge_next(findings);
    }
    if (wants() == CheckInput::none) conclude(findings);
    tally(findings.answers, answer_findings, Subject::grid);
    tally(findings.puzzles, puzzle_findings, Subject::puzzle);
  }

  const CheckSummary& summary() const { return summary_; }

 private:
  void judge_next(Findings& findings) {
    const Grid* const puzzle =
        puzzles_.has_record() ? puzzles_.take(findings.puzzles).grid : nullptr;
    if (!answers_.has_record()) return;
    const RecordQueue::Record answer = answers_.take(findings.answers);
    const std::size_t before = findings.answers.size();
    if (answer.grid != nullptr) {
      judge(*answer.grid, {answers_.taken(), answer.line}, puzzle, findings.answers);
    }
    ++summary_.grids;
    if (answer.grid == nullptr || findings.answers.size() > before) ++summary_.faulty_grids;
  }

  void judge(const Grid& grid, GridPlace place, const Grid* puzzle,
             std::vector<Diagnostic>& faults) {
    if (!is_solved(grid)) return faults.push_back(why_not_solved(grid, place));
    if (options_.first_digit != kBlank && grid[0] != options_.first_digit) {
      faults.push_back(fault(Code::first_digit, place, {grid[0], options_.first_digit}));
    }
    if (puzzle != nullptr && !keeps_givens(*puzzle, grid)) {
      faults.push_back(first_changed_given(*puzzle, grid, place));
    }
    if (options_.with_puzzles) return;
    if (const auto earlier = seen_.add(grid, place)) {
      faults.push_back(fault(Code::repeated_grid, place, {earlier->number, earlier->line}));
    }
  }

  void conclude(Findings& findings) {
    puzzles_.take_rest(findings.puzzles);
    answers_.take_rest(findings.answers);
    if (answers_.failed()) return;
    if (options_.expected_count && summary_.grids != *options_.expected_count) {
      findings.answers.push_back(
          fault(Code::grid_count, {}, {summary_.grids, *options_.expected_count}));
    }
    if (options_.with_puzzles && !puzzles_.failed() && summary_.grids != puzzles_.taken()) {
      findings.answers.push_back(fault(Code::answer_count, {}, {summary_.grids, puzzles_.taken()}));
    }
    for (Diagnostic& departure : layout_.finish()) findings.answers.push_back(std::move(departure));
  }

  void tally(std::vector<Diagnostic>& diagnostics, std::size_t first, Subject subject) {
    for (std::size_t index = first; index < diagnostics.size(); ++index) {
      diagnostics[index].subject = subject;
      summary_.errors += diagnostics[index].severity == Severity::error ? 1 : 0;
      summary_.warnings += diagnostics[index].severity == Severity::warning ? 1 : 0;
    }
  }

  CheckOptions options_;
  RecordQueue answers_{Take::solution};
  RecordQueue puzzles_{Take::puzzle};
  CourseLayout layout_;
  SeenGrids seen_;
  CheckSummary summary_;
};

std::string describe(const CheckSummary& summary, Language language) {
  return summary.passed() ? describe_pass(summary.grids, summary.warnings, language)
                          : describe_failure(summary.grids, summary.faulty_grids, language);
}

Checker::Checker(const CheckOptions& options) : judge_(std::make_unique<Judge>(options)) {}
Checker::Checker(Checker&& other) noexcept = default;
Checker& Checker::operator=(Checker&& other) noexcept = default;
Checker::~Checker() = default;

CheckInput Checker::wants() const { return judge_->wants(); }
void Checker::feed(std::string_view bytes, Findings& findings) { judge_->read(bytes, findings); }
void Checker::end_input(Findings& findings) { judge_->read(std::nullopt, findings); }
const CheckSummary& Checker::summary() const { return judge_->summary(); }

}  // namespace sudoku::internal
