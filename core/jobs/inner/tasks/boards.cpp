#include "jobs/boards.hpp"

#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/names.hpp"

namespace sudoku::internal {
namespace {

class BoardRunner : public TaskRunner {
 public:
  explicit BoardRunner(BoardFormat format) : format_(format) {}

  Cost cost() const override { return Cost::quick; }
  RecordShape shape() const override {
    return {"", "", kNoValue, /*has_paragraphs=*/format_ == BoardFormat::forum};
  }
  void work(TaskRun& /*run*/) override {}

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      std::string text = board_text(run.puzzles()[k], format_, out.newline());
      if (format_ == BoardFormat::forum) {
        out.paragraph(text);
      } else {
        out.line(text.erase(text.size() - out.newline().size()));
      }
    }
  }

 private:
  BoardFormat format_;
};

}  // namespace

std::optional<BoardFormat> board_format_in(const Form& form) {
  return value_named<BoardFormat>(form[Field::format].value_or(""));
}

PlannedTask plan_boards(BoardFormat format) { return {std::make_unique<BoardRunner>(format), {}}; }

}  // namespace sudoku::internal
