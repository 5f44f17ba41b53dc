#include "batch.hpp"

#include <algorithm>
#include <array>
#include <cstring>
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

/// Few enough bytes to be exact as a JavaScript number. They are never all 0.
using Finding = std::array<std::uint8_t, 6>;

double packed_finding(const Rated& rated) {
  const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
  const Rating& rating = rated.rating;
  const Finding finding{byte(static_cast<int>(rated.outcome) + 1),
                        byte(rating.tenths),
                        byte(rating.is_lower_bound),
                        byte(rating.hardest),
                        byte(rating.to_first_placement - kNotReached),
                        byte(rating.first_step - kNotReached)};
  std::uint64_t whole = 0;
  std::memcpy(&whole, finding.data(), sizeof finding);
  return static_cast<double>(whole);
}

std::optional<Rated> unpacked_finding(double number) {
  const auto whole = static_cast<std::uint64_t>(number);
  if (whole == 0) return std::nullopt;
  Finding finding{};
  std::memcpy(finding.data(), &whole, sizeof finding);
  const auto [outcome, tenths, is_lower_bound, hardest, to_first_placement, first_step] = finding;
  return Rated{static_cast<Outcome>(outcome - 1),
               {tenths, is_lower_bound != 0, static_cast<Technique>(hardest),
                to_first_placement + kNotReached, first_step + kNotReached}};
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

val findings_to_js(const std::vector<Rated>& rated) {
  std::vector<double> numbers(rated.size());
  std::transform(rated.begin(), rated.end(), numbers.begin(), packed_finding);
  return numbers_to_js(numbers);
}

std::vector<std::optional<Rated>> findings_from(const val& numbers) {
  std::vector<double> copied(numbers["length"].as<unsigned>());
  copy_from(numbers, copied.data(), copied.size());
  std::vector<std::optional<Rated>> rated(copied.size());
  std::transform(copied.begin(), copied.end(), rated.begin(), unpacked_finding);
  return rated;
}

}  // namespace sudoku::internal
