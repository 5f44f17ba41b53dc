#include "jobs/forms/hinting.hpp"
#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/report.hpp"
#include "text/explain/explain.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/steps_terms.hpp"
#include "text/wording/techniques.hpp"
#include "text/write/step_rows.hpp"

namespace sudoku::internal {
namespace {

std::string json_members(const Hint& hint, Language language) {
  std::string members = R"("steps":[)";
  for (const Step& step : hint.steps) {
    if (members.back() != '[') members += ',';
    append_step_json(members, step, language);
  }
  members += ']';
  if (hint.sparse_notes) members += R"(,"sparseNotes":true)";
  if (hint.kind == HintKind::step) return members;
  members.append(R"(,"kind":")").append(name_of(hint.kind)) += '"';
  if (hint.kind == HintKind::improper) {
    members.append(R"(,"verdict":")").append(name_of(hint.outcome)) += '"';
  }
  if (hint.cells.empty()) return members;
  members += R"(,"cells":[)";
  for (const Cell cell : hint.cells) members.append(std::to_string(cell)) += ',';
  members.back() = ']';
  return members;
}

class HintRunner : public TaskRunner {
 public:
  HintRunner(const HintQuery& query, Notes notes) : query_(query), notes_(notes) {}

  Cost cost() const override { return Cost::wordy; }
  RecordShape shape() const override {
    return {kStepHeading, R"({"puzzle":null,"steps":[]})", kNoValue, true};
  }

  void work(TaskRun& run) override {
    hints_.clear();
    for (std::size_t k = 0; k < run.puzzles().size(); ++k) {
      hints_.push_back(hint_for(game_of(run.puzzles()[k], notes_), query_, run.instruction_set()));
      run.note(k, hints_[k].outcome);
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      const Position position = run.puzzles()[k];
      const Hint& hint = hints_[k];
      if (run.format() == Format::json) {
        out.object(position.givens, json_members(hint, run.language()));
      } else if (run.format() != Format::csv) {
        out.paragraph(text_of(position, hint, run.language(), out.newline()));
      } else if (hint.kind == HintKind::step) {
        write_step_rows(position.givens, hint.steps, run.language(), out);
      } else {
        write_stepless_row(position.givens, remarks(position, hint, run.language())[0], out);
      }
    }
  }

 private:
  /// What is said in place of steps, if anything.
  std::vector<std::string> remarks(const Position& position, const Hint& hint,
                                   Language language) const {
    const Terms terms(language);
    const std::string cells = terms.all(hint.cells);
    switch (hint.kind) {
      case HintKind::step: return {};
      case HintKind::solved: return {terms.say(kAlreadySolved)};
      case HintKind::wrong_marks: return {terms.say(kWrongMarks, {cells})};
      case HintKind::wrong_entries:
        return {terms.say(has_several(hint.cells) ? kWrongEntries : kWrongEntry, {cells})};
      case HintKind::no_step:
        return {terms.say(kDoesNotApply, {technique_name(*query_.technique, language)})};
      case HintKind::improper: break;
    }
    const Report report = report_on(position);
    std::vector<std::string> lines = describe_details(position, report, language);
    lines.insert(lines.begin(), describe(report.verdict, language));
    return lines;
  }

  std::string text_of(const Position& position, const Hint& hint, Language language,
                      std::string_view newline) const {
    std::string text = to_line(position.givens).append(newline);
    std::vector<std::string> lines = remarks(position, hint, language);
    if (hint.sparse_notes) lines.push_back(say(kSparseNotes, language));
    for (const std::string& line : lines) text.append(line).append(newline);
    append_hints_text(text, hint.steps, language, newline);
    return text;
  }

  HintQuery query_;
  Notes notes_;
  std::vector<Hint> hints_;
};

}  // namespace

PlannedTask plan_hint(const Form& form) {
  const Checked<HintQuery> query = hint_query_from(form);
  const Checked<Notes> notes = notes_from(form);
  return {std::make_unique<HintRunner>(query.value, notes.value),
          query.problem ? query.problem : notes.problem};
}

}  // namespace sudoku::internal
