// --check: every fault of one file, or a row for each of a class.
#include <algorithm>
#include <memory>

#include "jobs/check/table.hpp"
#include "jobs/commands/shared.hpp"

namespace sudoku::internal {

constinit const Option kPuzzlesToCheck{
    .name = "puzzles",
    .flag = "--puzzles",
    .takes = Takes::input,
    .help = {"grid k must solve puzzle k of these", "第 k 个终局必须是其中第 k 题的解"}};

namespace {

constexpr Option kExpect{.name = "expect",
                         .flag = "--expect",
                         .takes = Takes::number,
                         .placeholder = "N",
                         .limits = {1},
                         .help = {"there must be N grids", "必须恰有 N 个终局"}};
constexpr Option kFirstToCheck = first_digit_option(std::nullopt);
constexpr Option kAsMarker{
    .name = "asMarker",
    .flag = "--as-marker",
    .excludes = {"size", "rules"},
    .help = {"accept what the course's marking program does, with each top-left digit from the ID "
             "in the student's folder",
             "按课程评测程序的规则评判；左上角数字由学生文件夹名中的学号决定"}};
constexpr Option kStrict{
    .name = "strict",
    .flag = "--strict",
    .help = {"any departure from the grid format is a fault", "格式稍有不符也算错误"}};
constexpr Option kExpectNewline{.name = "expectNewline",
                                .flag = "--expect-newline",
                                .takes = Takes::choice,
                                .choices = choices_in<kNewlineNames>,
                                .help = {"every line must end so", "每行都必须用这种换行符"}};
constexpr std::array<std::string_view, 2> kTableFormats{"json", "csv"};
constexpr Option kTableFormat = format_option(choices_in<kTableFormats>, std::nullopt);
constexpr std::array kCheckOptions{&kPuzzlesToCheck, &kExpect,     &kFirstToCheck,  &kStudentId,
                                   &kAsMarker,       &kStrict,     &kExpectNewline, &kSize,
                                   &kRules,          &kTableFormat};

constexpr auto kFaultsMembers = std::to_array<Member>({
    {"diagnostics", list_of(a(kDiagnosticShape)), "The first 100 of each code."},
    {"errors", kNumberType, "How many there were in all."},
});
constexpr Shape kFaultsShape{"Faults", kFaultsMembers};

constexpr auto kJudgementMembers = std::to_array<Member>({
    {"passed", kTruthType},
    {"grids", kNumberType},
    {"right", kNumberType},
    {"faulty", kNumberType},
    {"warnings", kNumberType},
    {"firstFault", kTextType, "Empty if it passed."},
    {"fingerprint", kNumberType, "Equal for files with the same grids; 0 if there are none."},
    {"lacksStudentId", kTruthType},
    {"message", kTextType},
    {"faults", a(kFaultsShape)},
    {"isReached", kTruthType, "False if the puzzles are too broken to judge anything by."},
    {"puzzleFaults", a(kFaultsShape)},
    {"blame", kTextType, "Says that the puzzles are at fault; empty if they are not."},
});
constexpr Shape kJudgementShape{"Judgement", kJudgementMembers};
constexpr std::array kCheckShapes{&kJudgementShape};

Record judgement_record(const Judgement& judgement, Language language) {
  constexpr unsigned kBitsPastANumber = 11;  // JavaScript's have 53
  const auto faults = [language](const Findings& findings) {
    const auto convert = [language](const Diagnostic& each) {
      return diagnostic_record(each, language);
    };
    return record_of(kFaultsShape, list_from(findings.kept(), convert), findings.errors());
  };
  const CheckRow row = row_for({}, judgement, language);
  const Findings& in_puzzles = judgement.in_puzzles;
  return record_of(kJudgementShape, row.passed, row.grids, row.right, row.faulty, row.warnings,
                   row.first_fault, row.fingerprint >> kBitsPastANumber,
                   judgement.lacks_student_id(), describe(judgement, language),
                   faults(judgement.in_answers), judgement.is_reached(), faults(in_puzzles),
                   in_puzzles.errors() > 0 ? describe_broken_puzzles(in_puzzles, language) : "");
}

/// Takes the judgements in the order of the submissions.
class Grading {
 public:
  Grading(const Request& request, OutputStyle table_style)
      : answers_(*request.answers),
        table_style_(table_style),
        puzzle_file_(request.text(kPuzzlesToCheck).value_or("")),
        least_(request.has(kQuiet) ? Severity::error : Severity::note),
        language_(request.language()) {}

  void add(const Judged& judged, Piece& piece) {
    const std::string& name = answers_.names[piece.index];
    const Judgement* const judgement = std::get_if<Judgement>(&judged);
    if (judgement != nullptr && !in_puzzles_) in_puzzles_ = judgement->in_puzzles;
    const std::string file = name == "-" ? "<stdin>" : name;
    rows_.push_back(judgement != nullptr
                        ? row_for(file, *judgement, language_)
                        : CheckRow{.file = file, .first_fault = std::get<std::string>(judged)});
    piece.tally.written = 1;
    if (piece.out.format() == Format::values)
      return piece.out.record(nullptr, judgement_record(*judgement, language_));
    if (!answers_.wants_rows) return write_faults(*judgement, name, piece.out);
    // A table of failures would blame the students.
    if (judgement != nullptr && !judgement->is_reached()) piece.problem.emplace();
    if (judgement != nullptr && judgement->lacks_student_id()) without_id_.push_back(file);
    if (rows_.size() < answers_.names.size() || piece.problem) return;
    name_copies(rows_);
    piece.out.resume(true);
    piece.out.paragraph(write_table(rows_, table_style_, answers_.is_saved));
  }

  void sum_up(Summary& summary) const {
    using Kind = Summary::Kind;
    summary.has_faults =
        std::any_of(rows_.begin(), rows_.end(), [](const CheckRow& row) { return !row.passed; });
    if (!without_id_.empty()) {
      summary.lines.push_back(
          {Kind::remark,
           say(kWarningPrefix, language_) +
               describe_missing_ids(without_id_.size(), without_id_[0], language_),
           true});
    }
    if (!in_puzzles_) return;
    for (const Diagnostic& each : in_puzzles_->kept()) {
      const Kind kind = each.severity == Severity::error ? Kind::failure : Kind::remark;
      if (answers_.wants_rows)
        summary.lines.push_back({kind, diagnostic_line(puzzle_file_, each, language_), true});
    }
    if (in_puzzles_->errors() == 0) return;
    summary.lines.push_back(
        {Kind::failure,
         position_prefix(puzzle_file_, 0) + describe_broken_puzzles(*in_puzzles_, language_),
         true});
  }

 private:
  /// The findings are this command's output, so they do not go to standard error.
  void write_faults(const Judgement& judgement, const std::string& name, RecordWriter& out) const {
    const auto write_findings = [&](const Findings& findings, const std::string& file) {
      for (const Diagnostic& each : findings.kept()) {
        if (each.severity <= least_) out.line(diagnostic_line(file, each, language_));
      }
    };
    write_findings(judgement.in_puzzles, puzzle_file_);
    write_findings(judgement.in_answers, name);
    const std::uint64_t hidden =
        judgement.in_puzzles.hidden(least_) + judgement.in_answers.hidden(least_);
    if (hidden > 0) out.line(describe_hidden(hidden, language_));
    out.line(describe(judgement, language_));
  }

  const Answers& answers_;
  OutputStyle table_style_;
  std::string puzzle_file_;
  Severity least_;
  Language language_;
  std::vector<CheckRow> rows_;
  std::vector<std::string> without_id_;
  std::optional<Findings> in_puzzles_;
};

Job plan_check(Request& request) {
  Answers& answers = *request.answers;
  const CheckRequest checked{
      request.has(kExpect) ? std::optional(request.number(kExpect)) : std::nullopt,
      read_first_digit(request, kFirstToCheck),
      request.has(kStrict),
      request.has(kExpectNewline) ? std::optional(request.choice<Newline>(kExpectNewline))
                                  : std::nullopt,
      request.has(kAsMarker),
      assumed_in(request)};
  if (request.has(kStudentId) && !is_id_of_all(*request.text(kStudentId), answers.submissions)) {
    request.refuse(
        request.problem_with(kStudentId, kOneIdForAClass, {std::to_string(answers.names.size())}));
  }
  const OutputStyle style = style_of(request, kTableFormat, kOutput);
  answers.wants_rows =
      answers.wants_rows || style.format == Format::json || style.format == Format::csv;
  const auto grading = std::make_shared<Grading>(request, style);
  Job job{{}, Cost::wordy};
  job.work = [&answers, checked, grading, language = request.language()](Piece& piece) {
    const bool is_missing = answers.submissions[piece.index].is_missing;
    piece.rest = [grading, judged = is_missing ? say(kNotHandedIn, language)
                                               : answers.judge(piece.index, checked)](Piece& same) {
      grading->add(judged, same);
      return false;
    };
  };
  job.sum_up = [grading](Summary& summary) { grading->sum_up(summary); };
  job.writes_messages = !answers.wants_rows;
  job.pieces = job.count = answers.names.size();
  // The table comes whole, with its heading.
  if (answers.wants_rows) job.style = {Format::line, style.newline};
  return job;
}

}  // namespace

Digit read_first_digit(Request& request, const Option& first) {
  const std::optional<std::string> id = request.text(kStudentId);
  if (!id)
    return request.has(first) || first.usual ? static_cast<Digit>(request.number(first)) : kBlank;
  const std::string lower = in_lower_case(*id);
  const bool is_id =
      id->size() >= 2 &&
      lower.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
      lower.find_first_not_of("0123456789", id->size() - 2) == std::string::npos;
  if (is_id) return first_digit_for(*id);
  request.refuse(request.problem_with(kStudentId, kNotAStudentId, {quote_of(*id)}));
  return kBlank;
}

constinit const Command kCheckCommand{.name = "check",
                                      .flag = "--check",
                                      .topic = Topic::answers,
                                      .help = {"judge grids or answers; for a class, give a table",
                                               "检查终局或答案；多个文件或文件夹则输出表格"},
                                      .unit = {"{0} result{1}", "{0} 份结果"},
                                      .options = kCheckOptions,
                                      .shapes = kCheckShapes,
                                      .plan = plan_check};

}  // namespace sudoku::internal
