// The tasks canonical and minimal. Their `puzzle` is the result, so that it is what reads back.
#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/names.hpp"
#include "jobs/reshaping.hpp"

namespace sudoku::internal {
namespace {

bool has_columns(Format format) { return format == Format::json || format == Format::csv; }

std::string original_member(const Grid& original) {
  return R"("original":")" + to_line(original) + '"';
}

class CanonicalRunner : public TaskRunner {
 public:
  Cost cost() const override { return Cost::quick; }
  RecordShape shape() const override {
    return {"puzzle,original", R"({"puzzle":null,"original":null})"};
  }

  void work(TaskRun& run) override {
    find_canonical_forms(run.puzzles().givens(), forms_);
    run.tally().stripped = run.puzzles().full_records().size();
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    if (!has_columns(run.format()))
      return out.puzzles(std::span(forms_).subspan(first, end - first));
    for (std::size_t k = first; k < end; ++k) {
      const Grid& original = run.puzzles().givens()[k];
      if (run.format() == Format::json) {
        out.object(forms_[k], original_member(original));
      } else {
        out.row(forms_[k], {to_line(original)});
      }
    }
  }

 private:
  std::vector<Grid> forms_;
};

class MinimalRunner : public TaskRunner {
 public:
  Cost cost() const override { return Cost::slow; }
  RecordShape shape() const override {
    return {"puzzle,original,verdict", R"({"puzzle":null,"original":null,"verdict":null})"};
  }

  void work(TaskRun& run) override {
    minimal_ = find_minimal_puzzles(run.puzzles().givens(), run.instruction_set());
    for (std::size_t k = 0; k < minimal_.outcomes.size(); ++k) run.note(k, minimal_.outcomes[k]);
    run.tally().stripped = run.puzzles().full_records().size();
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    const std::span<const Grid> puzzles = minimal_.puzzles;
    if (!has_columns(run.format())) return out.puzzles(puzzles.subspan(first, end - first));
    for (std::size_t k = first; k < end; ++k) {
      const Grid& original = run.puzzles().givens()[k];
      const std::string verdict(name_of(minimal_.outcomes[k]));
      if (run.format() == Format::json) {
        out.object(puzzles[k], original_member(original) + R"(,"verdict":")" + verdict + '"');
      } else {
        out.row(puzzles[k], {to_line(original), verdict});
      }
    }
  }

 private:
  MinimalPuzzles minimal_;
};

}  // namespace

PlannedTask plan_canonical(const Form& /*form*/) {
  return {std::make_unique<CanonicalRunner>(), {}};
}

PlannedTask plan_minimal(const Form& /*form*/) { return {std::make_unique<MinimalRunner>(), {}}; }

}  // namespace sudoku::internal
