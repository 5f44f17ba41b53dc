#include "python/boards.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sudoku::internal::python {
namespace {

/// Copies the sparse records from index `first` up to `end`, and gives that first the index `to`.
template <typename Sparse>
void copy_between(const std::vector<Sparse>& from, std::size_t first, std::size_t end,
                  std::size_t to, std::vector<Sparse>& copies) {
  auto record = std::partition_point(from.begin(), from.end(),
                                     [first](const Sparse& each) { return each.index < first; });
  for (; record != from.end() && record->index < end; ++record)
    copies.emplace_back(*record).index = to + record->index - first;
}

}  // namespace

bool read_classic(std::string_view line, Grid& grid) {
  if (line.size() != kCells) return false;
  // In place and with no branch, so that the compiler makes vectors of it.
  std::memcpy(grid.data(), line.data(), kCells);
  Digit largest = 0;
  for (Digit& digit : grid) {
    digit = static_cast<Digit>((digit - '0') & -static_cast<int>(digit != '.'));
    largest = std::max(largest, digit);
  }
  return largest <= kSide;
}

std::span<const Digit> Boards::cells(std::size_t k) const {
  const VariantRecord* const other = variant_at(held_, k);
  return other != nullptr ? std::span<const Digit>(other->position.givens) : grids()[k];
}

std::string Boards::rules(std::size_t k) const {
  const VariantRecord* const other = variant_at(held_, k);
  const bool is_said = other == nullptr || is_plain(other->position.rules);
  return is_said ? "" : rules_text(other->position.rules);
}

std::string Boards::line(std::size_t k, bool with_rules) const {
  const VariantRecord* const other = variant_at(held_, k);
  if (other == nullptr) return to_line(grids()[k]);
  const variant::Position& board = other->position;
  return with_rules ? to_line(board.rules, board.givens) : variant::cells_text(board.givens);
}

bool Boards::write_classic(std::size_t k, char* characters) const {
  if (variant_at(held_, k) != nullptr) return false;
  const Grid grid = grids()[k];
  for (Cell cell = 0; cell < kCells; ++cell)
    characters[cell] = static_cast<char>(grid[cell] == kBlank ? '.' : '0' + grid[cell]);
  return true;
}

std::span<Digit> Boards::joined_cells() {
  if (!has_variants() && !held_.grids.empty())
    return {reinterpret_cast<Digit*>(held_.grids.data()), size() * kCells};
  for (std::size_t k = joined_.empty() ? 0 : size(); k < size(); ++k) {
    const std::span<const Digit> board = cells(k);
    joined_.insert(joined_.end(), board.begin(), board.end());
  }
  return joined_;
}

void Boards::deal(std::size_t first, std::size_t end, Batch& batch) const {
  batch.clear();
  const std::span<const Grid> some = grids().subspan(first, end - first);
  batch.grids.assign(some.begin(), some.end());
  // Another thread may have written to the array since it was checked.
  for (Digit& digit : std::span(reinterpret_cast<Digit*>(batch.grids.data()), some.size_bytes()))
    digit = std::min<Digit>(digit, kSide);
  batch.numbers.resize(some.size());
  std::iota(batch.numbers.begin(), batch.numbers.end(), first);
  batch.lines = batch.numbers;
  copy_between(held_.full_records, first, end, 0, batch.full_records);
  copy_between(held_.variants, first, end, 0, batch.variants);
}

Boards Boards::repeated(std::size_t count) const {
  Batch only;
  deal(0, 1, only);
  Boards copies;
  for (std::size_t k = 0; k < count; ++k) copies.add_only(only);
  return copies;
}

Boards Boards::played(const Boards& filled) const {
  Boards games;
  Batch one;
  for (std::size_t k = 0; k < size(); ++k) {
    deal(k, k + 1, one);
    variant::Digits entries(cells(k).size());
    std::transform(cells(k).begin(), cells(k).end(), filled.cells(k).begin(), entries.begin(),
                   [](Digit given, Digit entry) { return given == kBlank ? entry : kBlank; });
    if (one.variants.empty()) {
      Position game = Puzzles(one)[0];
      std::copy(entries.begin(), entries.end(), game.entries.begin());
      one = batch_of(tidied(game));
    } else {
      one.variants[0].position.entries = std::move(entries);
    }
    games.add_only(one);
  }
  return games;
}

void Boards::reserve(std::size_t count) {
  held_.grids.reserve(count);
#ifdef MADV_HUGEPAGE
  // As NumPy does for its arrays: mapping small pages would take a third as long as solving.
  constexpr std::size_t kHugePage = std::size_t{2} << 20U;
  void* first = held_.grids.data();
  std::size_t bytes = count * sizeof(Grid);
  if (std::align(kHugePage, kHugePage, first, bytes) != nullptr)
    madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

bool Boards::add_if_classic(std::string_view line) {
  Grid grid;
  if (!read_classic(line, grid)) return false;
  held_.grids.push_back(grid);
  return true;
}

void Boards::add(variant::Position position) {
  if (!position.rules.is_classic()) return append_variant(std::move(position), held_);
  std::copy(position.givens.begin(), position.givens.end(), held_.grids.emplace_back().begin());
}

void Boards::add_only(const Batch& batch) {
  copy_between(batch.full_records, 0, 1, size(), held_.full_records);
  copy_between(batch.variants, 0, 1, size(), held_.variants);
  held_.grids.push_back(batch.grids[0]);
}

void Boards::add_all(const RecordWriter& written) {
  const std::vector<Grid>& more = written.kept_grids();
  copy_between(written.kept_variants(), 0, more.size(), size(), held_.variants);
  held_.grids.insert(held_.grids.end(), more.begin(), more.end());
}

}  // namespace sudoku::internal::python
