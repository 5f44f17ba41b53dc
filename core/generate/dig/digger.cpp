#include "generate/dig/digger.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "solve/solver.hpp"

namespace sudoku::internal {

Digger::Digger(const Grid& solution, std::span<const Orbit> orbits, DigRule rule,
               std::optional<int> blanks, Random& random)
    : givens_(solution),
      orbits_(orbits),
      has_target_(blanks.has_value()),
      blanks_wanted_(blanks.value_or(kCells)) {
  if (rule != DigRule::one_solution)
    scanner_.emplace(solution, rule == DigRule::box_scans_solve_it);
  std::span<std::uint8_t> order(order_.data(), orbits.size());
  std::iota(order.begin(), order.end(), std::uint8_t{0});
  random.shuffle(order);
  if (!has_target_) return;
  for (const Orbit& each : orbits) {
    largest_orbit_ = std::max<int>(largest_orbit_, each.size);
    lone_cells_left_ += each.size == 1 ? 1 : 0;
  }
}

void Digger::start_from(const Grid& puzzle) {
  const auto is_blank = [&](std::uint8_t orbit) {
    return puzzle[orbits_[orbit].cells[0]] == kBlank;
  };
  std::stable_partition(order_.begin(), order_.end(), is_blank);
  for (; orbits_tried_ < orbits_.size() && is_blank(order_[orbits_tried_]); ++orbits_tried_) {
    givens_.remove(orbit().cells[0]);
  }
}

// Whether the orbits after this one could still make up the exact number of blanks.
bool Digger::orbit_fits() const {
  if (!has_target_) return true;
  const int rest = blanks_wanted_ - orbit().size;
  return rest >= 0 && rest % largest_orbit_ <= lone_cells_left_ - (orbit().size == 1 ? 1 : 0);
}

void Digger::leave_orbit() {
  lone_cells_left_ -= orbit().size == 1 ? 1 : 0;
  cells_removed_ = 0;
  ++orbits_tried_;
}

void Digger::answer(bool has_rival) {
  if (has_rival) {
    for (int k = 0; k < cells_removed_; ++k) {
      givens_.restore(orbit().cells[k]);
      if (scanner_) scanner_->toggle(orbit().cells[k]);
    }
    leave_orbit();
  } else if (cells_removed_ == orbit().size) {
    blanks_wanted_ -= cells_removed_;
    leave_orbit();
  }
}

bool Digger::dig_to_next_question() {
  while (orbits_tried_ < orbits_.size() && blanks_wanted_ > 0) {
    if (cells_removed_ == 0 && !orbit_fits()) {
      leave_orbit();
      continue;
    }
    const Cell removed = orbit().cells[cells_removed_++];
    givens_.remove(removed);
    // If the cell can be worked out, the puzzle is as it was before; so that is all to ask.
    if (scanner_) {
      scanner_->toggle(removed);
      answer(!scanner_->reaches(removed));
    } else if (givens_.is_single(removed)) {
      answer(false);
    } else if (givens_.can_be_swapped(removed)) {
      answer(true);
    } else {
      return true;
    }
  }
  return false;
}

void dig_all(std::span<Digger> diggers, InstructionSet set) {
  std::vector<Digger*> active;
  active.reserve(diggers.size());
  for (Digger& digger : diggers) active.push_back(&digger);
  std::vector<PencilMarks> queries(diggers.size());
  std::vector<std::uint64_t> found(diggers.size());

  for (bool answered = false; !active.empty(); answered = true) {
    std::size_t asking = 0;
    for (std::size_t k = 0; k < active.size(); ++k) {
      Digger& digger = *active[k];
      if (answered) digger.answer(found[k] != 0);
      if (!digger.dig_to_next_question()) continue;
      const Cell cell = digger.cell();
      queries[asking] = digger.givens().marks();
      queries[asking][cell] = DigitSet::all() - DigitSet::of(digger.givens().solution()[cell]);
      active[asking++] = &digger;
    }
    active.resize(asking);
    if (asking > 0) count_batch({queries.data(), asking}, 1, found, set);
  }
}

}  // namespace sudoku::internal
