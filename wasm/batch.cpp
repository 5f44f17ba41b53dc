#include "batch.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <numeric>

#include "variant.hpp"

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

// One flat loop with no branch, which compilers turn into vector code.
std::span<std::uint8_t> bytes_in(std::span<Grid> grids) {
  return {reinterpret_cast<std::uint8_t*>(grids.data()), grids.size_bytes()};
}

/// Null if the batch has no record.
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
  val extras = array_of(batch.full_records, extra_of);
  for (const VariantRecord& record : batch.variants) {
    val extra = variant_to_js(record);
    extra.set("number", number(batch.numbers[record.index]));
    extras.call<void>("push", extra);
  }
  return object_of({{"first", number(first)},
                    {"cells", copy_to_js(reinterpret_cast<std::uint8_t*>(cells.data()),
                                         size * sizeof(PackedGrid))},
                    {"lines", copy_to_js(lines.data(), size)},
                    {"extras", extras}});
}

val read_js(const val& fill, unsigned per_code, const val& options, const val& on_batch) {
  constexpr std::size_t kBatchSize = 8192;  // enough to hide the cost of a message between workers
  Request request({&kLang, &kSize, &kRules}, given_in(options), Caller::library);
  const Assumed assumed = assumed_by(request);
  if (request.problem()) return to_js(*request.problem(), "invalid");
  PuzzleSource source(bytes_of(fill), AtFault::go_on, {}, Keep::positions, assumed);
  DiagnosticList diagnostics(per_code, request.language());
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

void unpack_batch(const val& packed, Piece& piece) {
  std::vector<std::uint32_t> lines(packed[key("lines")]["length"].as<unsigned>());
  copy_from(packed[key("lines")], lines.data(), lines.size());
  std::vector<PackedGrid> cells(lines.size());
  copy_from(packed[key("cells")], reinterpret_cast<std::uint8_t*>(cells.data()),
            cells.size() * sizeof(PackedGrid));

  Batch& batch = piece.batch;
  batch.grids.resize(lines.size());
  const std::uint64_t first = packed[key("first")].as<unsigned>();
  batch.lines.reserve(lines.size());
  batch.numbers.reserve(lines.size());
  for (std::size_t k = 0; k < lines.size(); ++k) {
    if (lines[k] == 0) {
      piece.gaps.push_back(first + k);
      continue;
    }
    unpack(cells[k], batch.grids[batch.lines.size()].data());
    batch.lines.push_back(lines[k]);
    batch.numbers.push_back(first + k);
  }
  batch.grids.resize(batch.lines.size());
}

bool take_desk(const val& packed, Batch& batch) {
  const int count = packed[key("onDesk")].as<int>();
  if (count < 0 || !characters_to_cells(desk().first(count))) return false;
  batch.grids.assign(desk().begin(), desk().begin() + count);
  batch.numbers.resize(count);
  std::iota(batch.numbers.begin(), batch.numbers.end(), packed[key("first")].as<unsigned>());
  batch.lines = batch.numbers;
  return true;
}

}  // namespace

// A module has one thread.
std::span<Grid> desk() {
  static std::vector<Grid> grids(piece_size(Cost::quick, false));
  return grids;
}

bool characters_to_cells(std::span<Grid> grids) {
  std::uint8_t strays = 0;
  for (std::uint8_t& byte : bytes_in(grids)) {
    byte = byte == '.' ? kBlank : static_cast<std::uint8_t>(byte - '0');
    strays |= static_cast<std::uint8_t>(byte > kSide ? 0xFF : 0);
  }
  return strays == 0;
}

void cells_to_characters(std::span<Grid> grids) {
  for (std::uint8_t& byte : bytes_in(grids)) {
    byte = static_cast<std::uint8_t>(byte == kBlank ? '.' : '0' + byte);
  }
}

std::optional<std::string> fill_from(const val& packed, Language language, Piece& piece) {
  Batch& batch = piece.batch;
  batch.clear();
  if (packed[key("onDesk")].isUndefined()) {
    unpack_batch(packed, piece);
  } else if (!take_desk(packed, batch)) {
    return "expected grids";
  }
  const val extras = packed[key("extras")];
  for (unsigned k = 0, count = extras[key("length")].as<unsigned>(); k < count; ++k) {
    const val extra = extras[k];
    const auto found = std::lower_bound(batch.numbers.begin(), batch.numbers.end(),
                                        extra["number"].as<unsigned>());
    const auto index = static_cast<std::size_t>(found - batch.numbers.begin());
    if (std::optional<Diagnostic> fault = add_extra(extra, index, batch)) {
      fault->puzzle = batch.numbers[index];
      batch.clear();
      return describe(*fault, language);
    }
  }
  if (packed[key("findings")].isUndefined()) return std::nullopt;
  std::vector<double> findings(packed[key("findings")]["length"].as<unsigned>());
  copy_from(packed[key("findings")], findings.data(), findings.size());
  std::transform(findings.begin(), findings.end(), std::back_inserter(piece.recalled),
                 unpacked_finding);
  return std::nullopt;
}

val findings_to_js(const std::vector<Rated>& rated) {
  std::vector<double> numbers(rated.size());
  std::transform(rated.begin(), rated.end(), numbers.begin(), packed_finding);
  return numbers_to_js(numbers);
}

EMSCRIPTEN_BINDINGS(read) { emscripten::function("read", &read_js); }

}  // namespace sudoku::internal
