// Finding the records in bytes.
#include <emscripten/bind.h>

#include "batch.hpp"
#include "diagnostics.hpp"

namespace sudoku::internal {
namespace {

val read_js(const val& fill, unsigned per_code, const std::string& lang, const val& on_batch) {
  constexpr std::size_t kBatchSize = 8192;  // enough to hide the cost of a message between workers
  PuzzleSource source(bytes_of(fill), AtFault::go_on);
  DiagnosticList diagnostics(per_code, language_from(lang));
  Batch batch;
  while (!source.exhausted()) {
    source.take(kBatchSize, batch);
    diagnostics.add(batch.diagnostics);
    const val packed = batch_to_js(batch);
    if (!packed.isNull()) on_batch(packed);
  }
  return object_of({{"diagnostics", diagnostics.array()},
                    {"errors", number(diagnostics.errors())},
                    {"refused", val(diagnostics.refused())}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(read) { emscripten::function("read", &read_js); }

}  // namespace sudoku::internal
