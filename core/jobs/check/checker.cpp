#include "jobs/check/checker.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "check/course_layout.hpp"
#include "check/marker.hpp"
#include "check/roster.hpp"
#include "read/reader.hpp"
#include "solve/solver.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal {
namespace {

BatchSource batches_in(ByteSource text, Take take, Assumed assumed) {
  return [text = std::move(text), reader = std::make_shared<Reader>(take, Keep::positions, assumed),
          bytes = std::make_shared<ReadBuffer>()](Batch& batch) {
    const std::size_t size = text(*bytes);
    batch.clear();
    size == 0 ? reader->finish(batch) : reader->feed({bytes->data(), size}, batch);
    return size > 0 && !reader->failed();
  };
}

BatchSource batches_in(Batch pictured, Take take, Assumed assumed) {
  for (const FullRecord& record : pictured.full_records) {
    if (take == Take::solution) pictured.grids[record.index] = record.position.digits();
  }
  if (assumed != Assumed{} && assumed != Assumed{kSide} && !pictured.grids.empty()) {
    std::string lines;
    for (const Grid& grid : pictured.grids) lines += to_line(grid) + '\n';
    pictured = read_all(lines, take, Keep::positions, assumed);
  }
  return [pictured = std::move(pictured)](Batch& batch) {
    batch = pictured;
    return false;
  };
}

BatchSource batches_of(const Input& input, Take take, Assumed assumed) {
  return std::visit([=](const auto& kind) { return batches_in(kind, take, assumed); }, input);
}

/// The same input, whose text also goes to `layout`.
Input shown_to(CourseLayout& layout, const Input& input) {
  const ByteSource* const text = std::get_if<ByteSource>(&input);
  if (text == nullptr) return input;
  return [text, &layout](std::span<char> bytes) {
    const std::size_t size = (*text)(bytes);
    layout.feed({bytes.data(), size});
    return size;
  };
}

/// Gives a RecordWindow what the reader finds. What is not about one record goes to `findings`.
class RecordFeed {
 public:
  RecordFeed(BatchSource source, Findings& findings)
      : source_(std::move(source)), findings_(findings) {}

  bool refill(std::vector<PlacedRecord>& records) {
    const bool has_more = source_(batch_);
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
    const bool are_plain = batch_.variants.empty() && batch_.full_records.empty();
    for (; next < batch_.grids.size(); ++next)
      are_plain ? append_grid(next, records) : append(next, records);
    next_full_ = 0;
    return has_more;
  }

 private:
  void append_grid(std::size_t index, std::vector<PlacedRecord>& records) const {
    records.push_back({batch_.grids[index], {batch_.numbers[index], batch_.lines[index]}});
  }

  void append(std::size_t index, std::vector<PlacedRecord>& records) {
    append_grid(index, records);
    if (const VariantRecord* const other = variant_at(batch_, index)) {
      records.back().other = std::make_unique<variant::Position>(other->position);
    }
    const auto& full = batch_.full_records;
    if (next_full_ == full.size() || full[next_full_].index != index) return;
    const Position& position = full[next_full_++].position;
    if (position.marks_are_puzzle) {
      records.back().candidates = std::make_unique<PencilMarks>(position.marks);
    }
  }

  BatchSource source_;
  Findings& findings_;
  Batch batch_;
  std::size_t next_full_ = 0;
};

bool is_solvable(const PlacedRecord& puzzle) {
  if (puzzle.other) {
    variant::Budget budget;
    return variant::Solver(puzzle.other->rules)
               .solve(variant::marks_of(puzzle.other->givens), budget) ||
           budget.has_stopped();
  }
  Position position{.givens = puzzle.grid, .marks_are_puzzle = puzzle.candidates != nullptr};
  if (puzzle.candidates) position.marks = *puzzle.candidates;
  const PencilMarks marks = puzzle_marks_of(position);
  std::uint64_t solutions = 0;
  count_batch({&marks, 1}, 1, {&solutions, 1});
  return solutions > 0;
}

RecordWindow::Refill records_for_reader(const Input& input, const CheckInputs& inputs,
                                        Assumed assumed, Findings& findings) {
  // An answer has the rules of its puzzle.
  const BatchSource batches =
      batches_of(input, Take::solution, inputs.puzzles ? Assumed{assumed.size} : assumed);
  return [feed = std::make_shared<RecordFeed>(
              inputs.relay_answers ? inputs.relay_answers(batches) : batches, findings)](
             std::vector<PlacedRecord>& records) { return feed->refill(records); };
}

/// The marker finds nothing in a picture.
RecordWindow::Refill records_for_marker(const Input& input, MarkerReader& marker) {
  return [text = std::get_if<ByteSource>(&input), &marker,
          bytes = std::make_shared<ReadBuffer>()](std::vector<PlacedRecord>& records) {
    const std::size_t size = text == nullptr ? 0 : (*text)(*bytes);
    marker.feed({bytes->data(), size}, records);
    return size > 0;
  };
}

/// The marker passes a file that it stops in, if it has all the grids that it wants by then.
void judge_stop(const std::optional<MarkerStop>& stop, bool knows_count, Judgement& judgement) {
  if (!stop || stop->is_blank) {
    if (judgement.grids == 0) judgement.in_answers.add({DiagnosticCode::no_puzzle});
    return;
  }
  const bool is_short = knows_count ? judgement.grids < judgement.expected.value_or(0)
                                    : stop->digits >= kSide;  // a row of one more grid
  if (is_short || judgement.grids == 0) judgement.in_answers.add(stop->why);
  judgement.in_answers.add({DiagnosticCode::marker_stop, Severity::warning, stop->line, 1});
}

/// The top left of an answer is its puzzle's affair.
FirstDigit first_digit_of(const CheckRequest& request, const CheckInputs& inputs,
                          Findings& findings) {
  const bool goes_by_id = request.as_marker && request.first_digit == kBlank && !inputs.puzzles;
  if (!goes_by_id) return {request.first_digit};
  if (!inputs.student_id.empty()) return {first_digit_for(inputs.student_id), inputs.student_id};
  findings.add({DiagnosticCode::no_student_id, Severity::warning});
  return {};
}

}  // namespace

Judgement check(const CheckRequest& request, const CheckInputs& inputs) {
  Judgement judgement;
  const FirstDigit first_digit = first_digit_of(request, inputs, judgement.in_answers);
  const bool minds_layout = !request.as_marker || request.strict || request.expected_newline;
  CourseLayout layout(request.expected_newline ? text_of(*request.expected_newline) : "");
  MarkerReader marker(first_digit.digit);
  const Input input = minds_layout ? shown_to(layout, inputs.answers) : inputs.answers;
  const RecordWindow::Refill refill =
      request.as_marker ? records_for_marker(input, marker)
                        : records_for_reader(input, inputs, request.assumed, judgement.in_answers);
  bool has_variants = false;
  RecordWindow answers([&](std::vector<PlacedRecord>& records) {
    if (inputs.on_grids) inputs.on_grids(judgement.right + judgement.faulty);
    const bool has_more = refill(records);
    for (const PlacedRecord& record : records) has_variants |= record.other != nullptr;
    return has_more;
  });
  if (inputs.puzzles) {
    RecordFeed feed(batches_of(*inputs.puzzles, Take::puzzle, request.assumed),
                    judgement.in_puzzles);
    RecordWindow puzzles([&](std::vector<PlacedRecord>& records) { return feed.refill(records); });
    judge_answers(answers, puzzles, first_digit, is_solvable, judgement);
  } else {
    judge_grids(answers, first_digit, judgement);
  }
  if (request.expected_count) judge_count(*request.expected_count, judgement);
  if (request.as_marker) {
    judge_stop(marker.stop(), request.expected_count || inputs.puzzles, judgement);
  }
  judgement.in_puzzles.sort_by_line();
  judgement.in_answers.sort_by_line();
  judgement.in_answers.fold(judgement.right + judgement.faulty);
  if (judgement.in_answers.is_refused()) return judgement;
  for (Diagnostic& departure : layout.finish()) {
    // The course lays out only classic grids.
    const DiagnosticCode code = departure.code;
    if (has_variants &&
        (code == DiagnosticCode::other_layout || code == DiagnosticCode::missing_empty_line ||
         code == DiagnosticCode::extra_empty_line)) {
      continue;
    }
    if (request.strict) departure.severity = Severity::error;
    judgement.in_answers.add(std::move(departure));
  }
  return judgement;
}

}  // namespace sudoku::internal
