#include "jobs/records.hpp"

#include <array>

#include "jobs/report.hpp"
#include "text/explain/explain.hpp"
#include "text/wording/techniques.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

constexpr std::string_view kNothing = "-";

bool is_json(const BatchJob& job) { return job.style.format == Format::json; }

// Up to the place of the second member or column.
void open_record(const BatchJob& job, const Grid& puzzle, std::string& out) {
  std::array<char, kCells> line{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    line[cell] = puzzle[cell] == kBlank ? '.' : static_cast<char>('0' + puzzle[cell]);
  }
  if (is_json(job)) out += R"({"puzzle":")";
  out.append(line.data(), line.size());
  out += is_json(job) ? "\"," : "\t";
}

void close_record(const BatchJob& job, std::string& out) {
  if (is_json(job)) out += '}';
  out += text_of(job.style.newline);
}

Phrase label_of(Outcome outcome) {
  if (outcome == Outcome::clash) return kClashLabel;
  return outcome == Outcome::none ? kNoneLabel : kSeveralLabel;
}

void append_report(const BatchJob& job, const Grid& puzzle, std::string& out) {
  const std::string_view newline = text_of(job.style.newline);
  const Report report = report_on(puzzle);
  out.append(to_line(puzzle)).append(newline);
  out.append(describe(report.verdict, job.language)).append(newline);
  for (const std::string& sentence : describe_details(puzzle, report, job.language)) {
    out.append(sentence).append(newline);
  }
}

}  // namespace

void append_count(const BatchJob& job, const Grid& puzzle, std::uint64_t count, std::string& out) {
  const bool stopped = count >= job.limit;
  open_record(job, puzzle, out);
  if (is_json(job)) {
    out.append(R"("count":)").append(std::to_string(count));
    out.append(R"(,"stoppedAtLimit":)").append(stopped ? "true" : "false");
  } else {
    out += std::to_string(count);
    if (stopped) out += '+';
  }
  close_record(job, out);
}

void append_rating(const BatchJob& job, const Grid& puzzle, const Rating& rating,
                   std::string& out) {
  open_record(job, puzzle, out);
  if (is_json(job)) {
    append_rating_json_members(out, rating, job.language);
  } else {
    out.append(to_string(rating)).append("\t");
    out += rating.tenths == 0 ? kNothing : technique_name(rating.hardest, job.language);
  }
  close_record(job, out);
}

void append_explanation(const BatchJob& job, const Grid& puzzle, const Explanation& explanation,
                        std::string& out) {
  const std::string_view newline = text_of(job.style.newline);
  if (is_json(job)) {
    append_explanation_json(out, puzzle, explanation, job.language);
    out += newline;
  } else {
    append_explanation_text(out, puzzle, explanation, job.language, newline);
  }
}

void append_improper(const BatchJob& job, const Grid& puzzle, Outcome outcome, std::string& out) {
  if (job.task == Task::explain && !is_json(job)) {
    append_report(job, puzzle, out);
    return;
  }
  open_record(job, puzzle, out);
  if (is_json(job)) {
    out.append(R"("rating":null,"verdict":")").append(name_of(outcome)).append("\"");
  } else {
    out.append(kNothing).append("\t").append(label_of(outcome).in(job.language));
  }
  close_record(job, out);
}

}  // namespace sudoku::internal
