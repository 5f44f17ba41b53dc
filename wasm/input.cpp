// Reading and checking. The bytes come from `fill`, a JavaScript function that writes the next
// ones into a view and returns how many; 0 means the end.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/batch_job.hpp"
#include "read/reader.hpp"

namespace sudoku::internal {
namespace {

class Input {
 public:
  std::string_view next(const val& fill) {
    return {buffer_.data(), fill(view_of(buffer_)).as<unsigned>()};
  }

 private:
  std::string buffer_ = std::string(std::size_t{1} << 20U, '\0');
};

/// The first few of each kind, as a JavaScript array.
class DiagnosticList {
 public:
  DiagnosticList(unsigned per_code, Language language) : cap_(per_code), language_(language) {}

  /// Empties `diagnostics`.
  void take(std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.severity == Severity::error) ++errors_;
      if (cap_.admit(diagnostic)) array_.set(size_++, convert(diagnostic));
    }
    diagnostics.clear();
  }

  const val& array() const { return array_; }
  std::uint64_t errors() const { return errors_; }

 private:
  val convert(const Diagnostic& diagnostic) const {
    return object_of({{"code", to_js(name_of(diagnostic.code))},
                      {"severity", to_js(name_of(diagnostic.severity))},
                      {"line", number(diagnostic.line)},
                      {"column", number(diagnostic.column)},
                      {"message", to_js(describe(diagnostic, language_))}});
  }

  DiagnosticCap cap_;
  Language language_;
  val array_ = val::array();
  int size_ = 0;
  std::uint64_t errors_ = 0;
};

val numbers_to_js(const std::vector<std::uint64_t>& numbers) {
  const std::vector<std::uint32_t> narrow(numbers.begin(), numbers.end());
  return val::global("Uint32Array")
      .new_(val(emscripten::typed_memory_view(narrow.size(), narrow.data())));
}

val batch_to_js(const Batch& batch) {
  const val cells = view_of(
      {reinterpret_cast<const char*>(batch.grids.data()), batch.grids.size() * sizeof(Grid)});
  return object_of({{"cells", val::global("Uint8Array").new_(cells)},
                    {"lines", numbers_to_js(batch.lines)},
                    {"numbers", numbers_to_js(batch.numbers)}});
}

val read_js(const val& fill, unsigned per_code, const std::string& lang, const val& on_batch) {
  Input input;
  Reader reader;
  Batch batch;
  DiagnosticList diagnostics(per_code, language_from(lang));
  for (bool ended = false; !ended && !reader.failed();) {
    const std::string_view bytes = input.next(fill);
    ended = bytes.empty();
    ended ? reader.finish(batch) : reader.feed(bytes, batch);
    diagnostics.take(batch.diagnostics);
    if (!batch.grids.empty()) on_batch(batch_to_js(batch));
    batch.clear();
  }
  return object_of({{"diagnostics", diagnostics.array()},
                    {"errors", number(diagnostics.errors())},
                    {"refused", val(reader.failed())}});
}

val check_js(const val& request, const val& fill_answers, const val& fill_puzzles,
             unsigned per_code, const std::string& lang, const val& on_grids) {
  const Language language = language_from(lang);
  const auto [options, problem] = plan_check(form_from(request), !fill_puzzles.isNull());
  if (problem) return to_js(*problem, language);

  Input input;
  Checker checker(options);
  Findings findings;
  DiagnosticList in_answers(per_code, language);
  DiagnosticList in_puzzles(per_code, language);
  while (checker.wants() != CheckInput::none) {
    const bool wants_answers = checker.wants() == CheckInput::answers;
    const std::string_view bytes = input.next(wants_answers ? fill_answers : fill_puzzles);
    bytes.empty() ? checker.end_input(findings) : checker.feed(bytes, findings);
    in_answers.take(findings.answers);
    in_puzzles.take(findings.puzzles);
    on_grids(number(checker.summary().grids));
  }
  const CheckSummary& summary = checker.summary();
  return object_of({{"passed", val(summary.passed())},
                    {"message", to_js(describe(summary, language))},
                    {"total", number(summary.grids)},
                    {"errors", number(summary.errors)},
                    {"diagnostics", in_answers.array()},
                    {"puzzleDiagnostics", in_puzzles.array()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(input) {
  emscripten::function("read", &read_js);
  emscripten::function("check", &check_js);
}

}  // namespace sudoku::internal
