#include "batch.hpp"

#include <algorithm>
#include <limits>

namespace sudoku::internal {

val batch_to_js(const Batch& batch) {
  const std::vector<std::uint64_t> gaps = faulty_numbers(batch);
  const std::size_t size = batch.grids.size() + gaps.size();
  if (size == 0) return val::null();
  constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t first = std::min(gaps.empty() ? kNone : gaps.front(),
                                       batch.numbers.empty() ? kNone : batch.numbers.front());

  std::vector<std::uint32_t> lines(size);
  std::vector<Grid> spread(gaps.empty() ? 0 : size);
  for (std::size_t k = 0; k < batch.grids.size(); ++k) {
    const auto place = static_cast<std::size_t>(batch.numbers[k] - first);
    lines.at(place) = static_cast<std::uint32_t>(batch.lines[k]);
    if (!gaps.empty()) spread[place] = batch.grids[k];
  }
  const auto extra_of = [&](const FullRecord& record) {
    val extra = progress_to_js(record.position);
    extra.set("number", number(batch.numbers[record.index]));
    return extra;
  };
  const val lines_view(emscripten::typed_memory_view(size, lines.data()));
  const val lines_copy = lines_view.call<val>("slice");
  const val cells_copy = view_of(gaps.empty() ? batch.grids : spread).call<val>("slice");
  return object_of({{"first", number(first)},
                    {"cells", cells_copy},
                    {"lines", lines_copy},
                    {"extras", array_of(batch.full_records, extra_of)}});
}

BatchWithGaps batch_from(const val& packed) {
  std::vector<std::uint32_t> lines(packed["lines"]["length"].as<unsigned>());
  copy_from(packed["lines"], lines.data(), lines.size());
  BatchWithGaps read;
  Batch& batch = read.batch;
  batch.grids.resize(lines.size());
  copy_from(packed["cells"], reinterpret_cast<Digit*>(batch.grids.data()), lines.size() * kCells);

  const std::uint64_t first = packed["first"].as<unsigned>();
  batch.lines.reserve(lines.size());
  batch.numbers.reserve(lines.size());
  for (std::size_t k = 0; k < lines.size(); ++k) {
    if (lines[k] == 0) {
      read.gaps.push_back(first + k);
      continue;
    }
    if (!read.gaps.empty()) batch.grids[batch.lines.size()] = batch.grids[k];
    batch.lines.push_back(lines[k]);
    batch.numbers.push_back(first + k);
  }
  batch.grids.resize(batch.lines.size());

  const val extras = packed["extras"];
  for (unsigned k = 0, count = extras["length"].as<unsigned>(); k < count; ++k) {
    const val extra = extras[k];
    const auto found = std::lower_bound(batch.numbers.begin(), batch.numbers.end(),
                                        extra["number"].as<unsigned>());
    const auto index = static_cast<std::size_t>(found - batch.numbers.begin());
    batch.full_records.push_back({index, position_from(batch.grids.at(index), extra)});
  }
  return read;
}

}  // namespace sudoku::internal
