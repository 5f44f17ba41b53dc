#include "variant/logic/candidate_board.hpp"

#include <utility>

namespace sudoku::internal::variant {

CandidateBoard::CandidateBoard(std::shared_ptr<const UnitTable> units) : units_(std::move(units)) {}

CandidateBoard::CandidateBoard(const Position& position, bool keeps_to_marks)
    : units_(std::make_shared<UnitTable>(position.rules)) {
  Digits digits = position.givens;
  for (std::size_t cell = 0; cell < position.entries.size(); ++cell) {
    if (digits[cell] == kBlank) digits[cell] = position.entries[cell];
  }
  keeps_to_marks ? load(digits, position.marks) : load(digits);
}

void CandidateBoard::load(const Digits& digits, std::span<const DigitMask> marks) {
  const UnitTable& units = *units_;
  const DigitMask all = slot_bit(units.size()) - 1;
  digits_ = digits;
  candidates_.assign(digits.size(), 0);
  states_.resize(units.count());
  for (Unit unit = 0; unit < units.count(); ++unit) {
    const SlotMask slots = slot_bit(static_cast<int>(units[unit].cells.size())) - 1;
    states_[unit] = {slots, all, units[unit].sum};
  }
  blank_count_ = units.cells();
  period_ = 0;
  for (Cell cell = 0; cell < units.cells(); ++cell) {
    const Digit digit = digits[cell];
    if (digit == kBlank) continue;
    --blank_count_;
    for (const Seat seat : units.seats(cell)) {
      UnitState& state = states_[seat.unit];
      state.blanks &= ~seat.slot;
      state.missing &= ~mask_of(digit);
      state.rest -= digit;
    }
  }
  for (Cell cell = 0; cell < units.cells(); ++cell) {
    if (digits[cell] != kBlank) continue;
    DigitMask open = marks.empty() || marks[cell] == 0 ? all : marks[cell];
    for (const Seat seat : units.seats(cell)) open &= states_[seat.unit].missing;
    candidates_[cell] = open;
    for (const Seat seat : units.seats(cell)) {
      for (const int index : each_slot(open)) states_[seat.unit].places[index] |= seat.slot;
    }
  }
}

void CandidateBoard::remove(Cell cell, DigitMask digits) {
  candidates_[cell] &= ~digits;
  for (const Seat seat : units_->seats(cell)) {
    UnitState& state = states_[seat.unit];
    state.changed = period_;
    for (const int index : each_slot(digits)) state.places[index] &= ~seat.slot;
  }
}

void CandidateBoard::place(Cell cell, Digit digit) {
  remove(cell, candidates_[cell]);
  digits_[cell] = digit;
  --blank_count_;
  const UnitTable& units = *units_;
  const DigitMask placed = mask_of(digit);
  const int period = period_;
  for (const Seat seat : units.seats(cell)) {
    UnitState& state = states_[seat.unit];
    state.blanks &= ~seat.slot;
    state.missing &= ~placed;
    state.rest -= digit;
    for (const int slot : each_slot(state.places[digit - 1])) {
      const Cell peer = units[seat.unit].cells[slot];
      candidates_[peer] &= ~placed;
      for (const Seat other : units.seats(peer)) {
        states_[other.unit].changed = period;
        states_[other.unit].places[digit - 1] &= ~other.slot;
      }
    }
  }
}

}  // namespace sudoku::internal::variant
