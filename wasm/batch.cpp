#include "batch.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace sudoku::internal {
namespace {

// Two cells to a byte, since a browser is slow to hand out fresh memory. Byte k has cell k in its
// low half and cell k + 40 in its high half, which takes a few vector instructions either way.
constexpr int kMiddleCell = kCells / 2;
using PackedGrid = std::array<std::uint8_t, kMiddleCell + 1>;

void pack(const Grid& grid, std::uint8_t* __restrict bytes) {
  for (int k = 0; k <= kMiddleCell; ++k) {
    bytes[k] = static_cast<std::uint8_t>(grid[k] | grid[k + kMiddleCell] << 4U);
  }
}

void unpack(const PackedGrid& bytes, Digit* __restrict grid) {
  for (int k = 0; k < kMiddleCell; ++k) grid[k] = bytes[k] & 0xFU;
  for (int k = 0; k <= kMiddleCell; ++k) grid[k + kMiddleCell] = bytes[k] >> 4U;
}

template <typename Number>
val copy_to_js(const Number* first, std::size_t count) {
  return val(emscripten::typed_memory_view(count, first)).template call<val>("slice");
}

}  // namespace

val batch_to_js(const Batch& batch) {
  const std::vector<std::uint64_t> gaps = faulty_numbers(batch);
  const std::size_t size = batch.grids.size() + gaps.size();
  if (size == 0) return val::null();
  constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t first = std::min(gaps.empty() ? kNone : gaps.front(),
                                       batch.numbers.empty() ? kNone : batch.numbers.front());

  std::vector<std::uint32_t> lines(size);
  std::vector<PackedGrid> cells(size);
  for (std::size_t k = 0; k < batch.grids.size(); ++k) {
    const auto place = static_cast<std::size_t>(batch.numbers[k] - first);
    lines.at(place) = static_cast<std::uint32_t>(batch.lines[k]);
    pack(batch.grids[k], cells[place].data());
  }
  const auto extra_of = [&](const FullRecord& record) {
    val extra = progress_to_js(record.position);
    extra.set("number", number(batch.numbers[record.index]));
    return extra;
  };
  return object_of({{"first", number(first)},
                    {"cells", copy_to_js(reinterpret_cast<std::uint8_t*>(cells.data()),
                                         size * sizeof(PackedGrid))},
                    {"lines", copy_to_js(lines.data(), size)},
                    {"extras", array_of(batch.full_records, extra_of)}});
}

BatchWithGaps batch_from(const val& packed) {
  std::vector<std::uint32_t> lines(packed["lines"]["length"].as<unsigned>());
  copy_from(packed["lines"], lines.data(), lines.size());
  std::vector<PackedGrid> cells(lines.size());
  copy_from(packed["cells"], reinterpret_cast<std::uint8_t*>(cells.data()),
            cells.size() * sizeof(PackedGrid));

  BatchWithGaps read;
  Batch& batch = read.batch;
  batch.grids.resize(lines.size());
  const std::uint64_t first = packed["first"].as<unsigned>();
  batch.lines.reserve(lines.size());
  batch.numbers.reserve(lines.size());
  for (std::size_t k = 0; k < lines.size(); ++k) {
    if (lines[k] == 0) {
      read.gaps.push_back(first + k);
      continue;
    }
    unpack(cells[k], batch.grids[batch.lines.size()].data());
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
