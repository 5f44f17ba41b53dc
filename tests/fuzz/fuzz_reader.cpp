#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "board/random.hpp"
#include "jobs/check/checker.hpp"
#include "read/lines/characters.hpp"
#include "read/reader.hpp"
#include "variant/notation/solo.hpp"

using namespace sudoku::internal;

namespace {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

/// Takes a chunk off the text, into a buffer of its own so that ASan sees a read past either end.
std::vector<char> take_chunk(std::string_view& text, std::size_t size) {
  const std::string_view chunk = text.substr(0, size);
  text.remove_prefix(chunk.size());
  return {chunk.begin(), chunk.end()};
}

Batch read_in_chunks(std::string_view text, Random& random) {
  // Short chunks keep the fast paths out, so they are compared with the recognisers too.
  const std::uint32_t longest = random.below(2) == 0 ? 40 : 400;
  Reader reader;
  Batch batch;
  while (!text.empty()) {
    const std::vector<char> chunk = take_chunk(text, random.below(longest));
    reader.feed({chunk.data(), chunk.size()}, batch);
  }
  reader.finish(batch);
  return batch;
}

void check_messages(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    for (const Language language : {Language::english, Language::chinese}) {
      const std::string message = describe(diagnostic, language);
      require(reading::is_utf8(message), "a message is UTF-8");
      require(std::none_of(message.begin(), message.end(),
                           [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }),
              "a message has no control character");
    }
    require((diagnostic.line == 0) == (diagnostic.column == 0), "a line comes with a column");
  }
}

void check_variant(const variant::Position& position) {
  const auto is_it = [&](const variant::Read& read) {
    const auto* const again = std::get_if<variant::Position>(&read);
    return again != nullptr && again->rules == position.rules && again->givens == position.givens;
  };
  require(!position.rules.is_classic() && position == variant::tidied(position),
          "a variant is tidy");
  const std::string line = to_line(position.rules, position.givens, true);
  require(is_it(variant::from_line(line)), "a variant's rules and cells are sound");
  const Batch again = read_all(line);
  require(again.variants.size() == 1 && is_it(again.variants[0].position), "its line reads back");
  if (const std::optional<std::string> id = to_solo(position.rules, position.givens)) {
    const std::size_t colon = id->find(':');
    require(is_it(variant::from_solo(id->substr(0, colon), id->substr(colon + 1))), "and its id");
  }
}

void check_batch(const Batch& batch) {
  for (const VariantRecord& record : batch.variants) check_variant(record.position);
  require(batch.lines.size() == batch.grids.size(), "each grid has a line");
  require(!batch.grids.empty() || !batch.diagnostics.empty(), "nothing is refused in silence");
  for (const Grid& grid : batch.grids) {
    require(*std::max_element(grid.begin(), grid.end()) <= kSide, "a cell is 0 to 9");
  }
  std::vector<std::uint64_t> numbers = batch.numbers;
  for (const Diagnostic& each : batch.diagnostics) {
    if (each.severity == Severity::error && !is_fatal(each.code)) numbers.push_back(each.puzzle);
  }
  std::sort(numbers.begin(), numbers.end());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    require(numbers[index] == index + 1, "each record gives one grid or one error");
  }
  check_messages(batch.diagnostics);
}

Judgement judge(std::string_view answers, std::string_view puzzles, std::size_t chunk_size) {
  const auto in_chunks = [chunk_size](std::string_view text) -> ByteSource {
    return [=](std::span<char> bytes) mutable {
      const std::size_t size = text.copy(bytes.data(), std::min(chunk_size, bytes.size()));
      text.remove_prefix(size);
      return size;
    };
  };
  CheckInputs inputs{in_chunks(answers)};
  if (!puzzles.empty()) inputs.puzzles = in_chunks(puzzles);
  return check({}, inputs);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  Random random(size);
  const Batch batch = read_all(text);
  check_batch(batch);
  require(read_in_chunks(text, random) == batch, "cutting the stream changes nothing");
  if (size % 4 == 1) {
    const Assumed assumed{variant::kSizes[size / 4 % variant::kSizes.size()], size % 3 == 0};
    check_batch(read_all(text, Take::puzzle, Keep::positions, assumed));
  }
  if (size % 4 != 0) return 0;

  const std::string_view puzzles = size % 8 == 0 ? text.substr(size / 2) : std::string_view{};
  const Judgement whole = judge(text, puzzles, size);
  const Judgement cut = judge(text, puzzles, 1 + random.below(200));
  require(whole.in_answers.kept() == cut.in_answers.kept() &&
              whole.in_puzzles.kept() == cut.in_puzzles.kept(),
          "nor for the checker");
  check_messages(whole.in_answers.kept());
  return 0;
}
