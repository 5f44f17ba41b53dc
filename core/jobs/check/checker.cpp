#include "jobs/check/checker.hpp"

#include <utility>
#include <vector>

#include "check/course_layout.hpp"
#include "read/reader.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal {
namespace {

/// Bytes and their records stay in the processor's cache until they are judged.
constexpr std::size_t kCheckedAtOnce = std::size_t{128} << 10U;

/// Gives a RecordWindow what the reader finds. What is not about one record goes to `findings`.
class RecordFeed {
 public:
  RecordFeed(ByteSource source, const std::optional<Batch>& pictured, Take take, Findings& findings)
      : source_(pictured ? nullptr : std::move(source)),
        reader_(take),
        findings_(findings),
        batch_(pictured.value_or(Batch())) {
    if (take == Take::puzzle) return;
    for (const auto& record : batch_.full_records)
      batch_.grids[record.index] = record.position.digits();
  }

  bool refill(std::vector<PlacedRecord>& records) {
    const std::size_t size = source_ ? source_(bytes_) : 0;
    if (source_) {
      batch_.clear();
      size == 0 ? reader_.finish(batch_) : reader_.feed({bytes_.data(), size}, batch_);
    }
    std::size_t next = 0;
    for (Diagnostic& diagnostic : batch_.diagnostics) {
      if (!is_faulty_record(diagnostic)) {
        findings_.add(std::move(diagnostic));
        continue;
      }
      for (; next < batch_.grids.size() && batch_.numbers[next] < diagnostic.puzzle; ++next) {
        append(next, records);
      }
      const GridPlace place{diagnostic.puzzle, diagnostic.line};
      records.push_back({{}, place, std::make_unique<Diagnostic>(std::move(diagnostic))});
    }
    for (; next < batch_.grids.size(); ++next) append(next, records);
    next_full_ = 0;
    return size > 0 && !reader_.failed();
  }

 private:
  void append(std::size_t index, std::vector<PlacedRecord>& records) {
    records.push_back({batch_.grids[index], {batch_.numbers[index], batch_.lines[index]}});
    const auto& full = batch_.full_records;
    if (next_full_ == full.size() || full[next_full_].index != index) return;
    const Position& position = full[next_full_++].position;
    if (position.marks_are_puzzle) {
      records.back().candidates = std::make_unique<PencilMarks>(position.marks);
    }
  }

  ByteSource source_;
  Reader reader_;
  Findings& findings_;
  std::vector<char> bytes_ = std::vector<char>(kCheckedAtOnce);
  Batch batch_;
  std::size_t next_full_ = 0;
};

bool is_solvable(const PlacedRecord& puzzle) {
  Position position{.givens = puzzle.grid, .marks_are_puzzle = puzzle.candidates != nullptr};
  if (puzzle.candidates) position.marks = *puzzle.candidates;
  const PencilMarks marks = puzzle_marks_of(position);
  std::uint64_t solutions = 0;
  count_batch({&marks, 1}, 1, {&solutions, 1});
  return solutions > 0;
}

}  // namespace

Judgement check(const CheckRequest& request, const CheckInputs& inputs) {
  Judgement judgement;
  CourseLayout layout(request.expected_newline ? text_of(*request.expected_newline) : "");
  const auto watch_layout = [&](std::span<char> bytes) {
    const std::size_t size = inputs.answers(bytes);
    layout.feed({bytes.data(), size});
    return size;
  };
  RecordFeed answer_feed(watch_layout, inputs.pictured_answer, Take::solution,
                         judgement.in_answers);
  RecordWindow answers([&](std::vector<PlacedRecord>& records) {
    if (inputs.on_grids) inputs.on_grids(judgement.right + judgement.faulty);
    return answer_feed.refill(records);
  });
  if (inputs.puzzles) {
    RecordFeed feed(inputs.puzzles, inputs.pictured_puzzle, Take::puzzle, judgement.in_puzzles);
    RecordWindow puzzles([&](std::vector<PlacedRecord>& records) { return feed.refill(records); });
    judge_answers(answers, puzzles, request.first_digit, is_solvable, judgement);
  } else {
    judge_grids(answers, request.first_digit, judgement);
  }
  if (request.expected_count) judge_count(*request.expected_count, judgement);
  judgement.in_puzzles.sort_by_line();
  judgement.in_answers.sort_by_line();
  if (judgement.in_answers.is_refused() || inputs.pictured_answer) return judgement;
  for (Diagnostic& departure : layout.finish()) {
    if (request.strict) departure.severity = Severity::error;
    judgement.in_answers.add(std::move(departure));
  }
  return judgement;
}

}  // namespace sudoku::internal
