#include "variant/generate/draw/cages.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "variant/board/combinations.hpp"
#include "variant/solve/search/digit_tables.hpp"

namespace sudoku::internal::variant {

CageLayout::CageLayout(const Geometry& geometry, const Digits& grid, CageStyle style,
                       Random& random)
    : geometry_(geometry),
      grid_(grid),
      style_(style),
      random_(random),
      drawing_{std::vector<std::uint8_t>(grid.size()), std::vector<DigitMask>(grid.size())} {
  std::iota(drawing_.heads.begin(), drawing_.heads.end(), std::uint8_t{0});
  std::transform(grid.begin(), grid.end(), drawing_.digits.begin(), mask_of);
  gather(geometry.leaders);
}

// The images may run into each other, so each is tried on the cages that the last one left.
bool CageLayout::join(Cell one, Cell other) {
  for (int turn = 0; turn < 4;
       ++turn, one = geometry_.images[one], other = geometry_.images[other]) {
    const std::uint8_t kept = std::min(drawing_.heads[one], drawing_.heads[other]);
    const std::uint8_t lost = std::max(drawing_.heads[one], drawing_.heads[other]);
    if (kept == lost) continue;
    const DigitMask both = drawing_.digits[kept] | drawing_.digits[lost];
    if ((drawing_.digits[kept] & drawing_.digits[lost]) != 0 ||
        count_digits(both) > style_.largest) {
      if (turn > 0) restore(before_join_);
      return false;
    }
    if (turn == 0 && geometry_.leaders.size() < grid_.size()) before_join_ = drawing_;
    drawing_.digits[kept] = both;
    for (std::uint8_t& head : drawing_.heads) head = head == lost ? kept : head;
  }
  return true;
}

int CageLayout::appeal(Cell cell, Cell neighbour, bool wants_pair, bool wants_telling) const {
  const DigitMask there = digits_at(neighbour);
  int appeal = wants_pair ? -1000 * count_digits(there) : 0;
  if (wants_telling) {
    int lean = 0;
    for (DigitMask left = there | digits_at(cell); left != 0; left &= left - 1) {
      lean += 2 * lowest_digit(left) - geometry_.size - 1;
    }
    appeal += 16 * std::abs(lean) / (count_digits(there) + 1);
  }
  return appeal * 8 + static_cast<int>(random_.below(8));
}

void CageLayout::gather(CellList lone) {
  random_.shuffle(lone);
  for (const Cell cell : lone) {
    if (!is_one_or_none(digits_at(cell))) continue;
    const bool wants_pair = random_.below(100) < style_.pairing_percent;
    const bool wants_telling = random_.below(100) < style_.telling_percent;
    std::vector<std::pair<int, Cell>> choices;
    choices.reserve(4);
    for (const Cell neighbour : geometry_.neighbours[cell]) {
      choices.emplace_back(-appeal(cell, neighbour, wants_pair, wants_telling), neighbour);
    }
    std::sort(choices.begin(), choices.end());
    for (const auto& choice : choices) {
      if (join(cell, choice.second)) break;
    }
  }
}

void CageLayout::dissolve(Cell cell, CellList& freed) {
  for (const Cell image : geometry_.orbits[cell]) {
    const Cell head = drawing_.heads[image];
    for (Cell member = head; member < geometry_.cells; ++member) {
      if (drawing_.heads[member] != head) continue;
      drawing_.heads[member] = static_cast<std::uint8_t>(member);
      drawing_.digits[member] = mask_of(grid_[member]);
      freed.push_back(member);
    }
  }
}

void CageLayout::redraw_around(Cell cell) {
  FewCells outside;
  for (const Cell neighbour : geometry_.neighbours[cell]) {
    if (drawing_.heads[neighbour] != drawing_.heads[cell]) outside.add(neighbour);
  }
  CellList freed;
  dissolve(cell, freed);
  if (outside.count > 0) dissolve(outside.cells[random_.below(outside.count)], freed);
  gather(std::move(freed));
}

void CageLayout::merge_two() {
  for (int tries = 0; tries < geometry_.cells; ++tries) {
    const auto cell = static_cast<Cell>(random_.below(geometry_.cells));
    const FewCells& around = geometry_.neighbours[cell];
    const Cell neighbour = around.cells[random_.below(around.count)];
    if (drawing_.heads[cell] != drawing_.heads[neighbour] && join(cell, neighbour)) return;
  }
}

std::optional<Cell> CageLayout::lone_cell() const {
  for (const Cell cell : geometry_.leaders) {
    const bool is_centre = 2 * cell + 1 == geometry_.cells && geometry_.orbits[0].count > 1;
    if (is_one_or_none(digits_at(cell)) && !is_centre) return cell;
  }
  return std::nullopt;
}

void CageLayout::write(std::vector<Cage>& cages) const {
  std::vector<std::size_t> numbers(geometry_.cells);
  std::size_t count = 0;
  for (Cell cell = 0; cell < geometry_.cells; ++cell) {
    if (drawing_.heads[cell] == cell) {
      numbers[cell] = count++;
      if (cages.size() < count) cages.emplace_back().cells.reserve(style_.largest);
      cages[count - 1].sum = 0;
      cages[count - 1].cells.clear();
    }
    Cage& cage = cages[numbers[drawing_.heads[cell]]];
    cage.sum += grid_[cell];
    cage.cells.push_back(cell);
  }
  cages.resize(count);
}

}  // namespace sudoku::internal::variant
