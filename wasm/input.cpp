// Reading and checking. The bytes come from `fill`, a JavaScript function that writes the next
// ones into a view and returns how many; 0 means the end.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/batch_job.hpp"
#include "read/reader.hpp"
#include "text/wording/checking.hpp"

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

ByteSource bytes_of(const val& fill) {
  if (fill.isNull()) return {};
  return [&fill](std::span<char> bytes) {
    return fill(view_of({bytes.data(), bytes.size()})).as<unsigned>();
  };
}

val check_js(const val& request, const val& fill_answers, const val& fill_puzzles,
             unsigned per_code, const std::string& lang, const val& on_grids) {
  const Language language = language_from(lang);
  const auto [options, problem] = plan_check(form_from(request));
  if (problem) return to_js(*problem, language);

  const Judgement judgement =
      check(options, {bytes_of(fill_answers), bytes_of(fill_puzzles),
                      [&](std::uint64_t grids) { on_grids(number(grids)); }});
  const auto list = [&](const Findings& findings) {
    std::vector<Diagnostic> kept = findings.kept();
    DiagnosticList diagnostics(per_code, language);
    diagnostics.take(kept);
    return diagnostics.array();
  };
  return object_of(
      {{"passed", val(judgement.passed())},
       {"message", to_js(describe(judgement, language))},
       {"total", number(judgement.grids)},
       {"errors", number(judgement.in_answers.errors() + judgement.in_puzzles.errors())},
       {"diagnostics", list(judgement.in_answers)},
       {"puzzleDiagnostics", list(judgement.in_puzzles)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(input) {
  emscripten::function("read", &read_js);
  emscripten::function("check", &check_js);
}

}  // namespace sudoku::internal
