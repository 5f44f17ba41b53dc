#include "variant/generate/dig/singles.hpp"

#include <bit>

#include "variant/board/combinations.hpp"
#include "variant/solve/search/digit_tables.hpp"

namespace sudoku::internal::variant {

SinglesPlayer::SinglesPlayer(const Rules& rules, const Digits& solution)
    : solution_(solution),
      size_(rules.size),
      houses_(houses_of(rules)),
      seats_(rules.cells()),
      has_more_seats_(rules.diagonal || rules.windoku) {
  for (Seats& seats : seats_) seats.houses.fill(kMostHouses);
  puzzle_.missing[kMostHouses] = rules.all_digits();
  for (std::size_t house = 0; house < houses_.size(); ++house) {
    for (int place = 0; place < size_; ++place) {
      Seats& seats = seats_[houses_[house].cells[place]];
      seats.houses[seats.count] = static_cast<std::uint8_t>(house);
      seats.places[seats.count++] = static_cast<std::uint8_t>(place);
    }
  }
}

void SinglesPlayer::toggle(Cell cell, Board& board) const {
  const Seats& seats = seats_[cell];
  const DigitMask digit = mask_of(solution_[cell]);
  for (int k = 0; k < seats.count; ++k) {
    board.missing[seats.houses[k]] ^= digit;
    board.blanks[seats.houses[k]] ^= 1U << seats.places[k];
  }
}

DigitMask SinglesPlayer::candidates(Cell cell) const {
  const auto missing = [&](int seat) { return played_.missing[seats_[cell].houses[seat]]; };
  const DigitMask digits = missing(0) & missing(1) & missing(2);
  return has_more_seats_ ? digits & missing(3) & missing(4) & missing(5) : digits;
}

bool SinglesPlayer::fill_singles_of(int house, Skill skill) {
  const std::uint32_t blanks = played_.blanks[house];
  const CellList& cells = houses_[house].cells;
  const bool is_block = house >= 2 * size_ && house < 3 * size_;
  if (skill == Skill::plainest && !is_block && !is_one_or_none(blanks)) return false;
  DigitMask once = 0;
  DigitMask twice = 0;
  DigitMask naked = 0;
  for (std::uint32_t left = blanks; left != 0; left &= left - 1) {
    const DigitMask digits = candidates(cells[std::countr_zero(left)]);
    twice |= once & digits;
    once |= digits;
    naked |= is_one_or_none(digits) ? digits : 0;
  }
  const DigitMask found = (once & ~twice) | (skill == Skill::all ? naked : 0);
  for (std::uint32_t left = found == 0 ? 0 : blanks; left != 0; left &= left - 1) {
    const Cell cell = cells[std::countr_zero(left)];
    if ((found & mask_of(solution_[cell])) != 0) toggle(cell, played_);
  }
  return found != 0;
}

bool SinglesPlayer::reaches(Cell cell, Skill skill) {
  played_ = puzzle_;
  for (int k = 0; k < seats_[cell].count && is_blank(cell); ++k) {
    fill_singles_of(seats_[cell].houses[k], skill);
  }
  const auto count = static_cast<int>(houses_.size());
  for (int house = 0, idle = 0; idle < count && is_blank(cell);) {
    idle = fill_singles_of(house, skill) ? 0 : idle + 1;
    house = house + 1 == count ? 0 : house + 1;
  }
  return !is_blank(cell);
}

Digits SinglesPlayer::reached() const {
  Digits digits = solution_;
  for (Cell cell = 0; cell < size_ * size_; ++cell)
    digits[cell] = is_blank(cell) ? kBlank : digits[cell];
  return digits;
}

}  // namespace sudoku::internal::variant
