#include "read/array_items.hpp"

#include <utility>

#include "read/limits.hpp"

namespace sudoku::internal::reading {

void ArrayItems::add(const Line& line, std::string_view value) {
  if (++size_ > kMaxHeldCells) {
    cells_ += read_entry(value).is_cell() ? 1 : 0;
    return;
  }
  if (std::exchange(starts_segment_, false)) segment_starts_.push_back(entries_.items().size());
  entries_.add(line, value);
  cells_ += entries_.items().back().is_cell() ? 1 : 0;
}

void ArrayItems::end(bool is_keyed) {
  segment_starts_.push_back(entries_.items().size());
  if (size_ > kWidestRow && are_cells()) {
    rows_.flush();
    if (are_segments_rows()) {
      for (std::size_t index = 1; index < segment_starts_.size(); ++index) {
        add_row(segment_starts_[index - 1], segment_starts_[index], false);
      }
      rows_.flush();
    } else {
      Find find = find_of_list(entries_, size_);
      find.faint = is_keyed && !is_near_whole(size_);
      records_.add(std::move(find));
    }
  } else if (size_ >= 3 && size_ <= kWidestRow && cells_ * 3 > size_) {
    add_row(0, entries_.items().size(), is_keyed);
  }
  entries_.clear();
  segment_starts_.clear();
  starts_segment_ = true;
  size_ = 0;
  cells_ = 0;
}

// A flat array laid out as nine a line is held to that, so that 8 and 10 do not pass for 18.
bool ArrayItems::are_segments_rows() const {
  std::size_t nines = 0;
  for (std::size_t index = 1; index < segment_starts_.size(); ++index) {
    const std::size_t size = segment_starts_[index] - segment_starts_[index - 1];
    if (size > kWidestRow) return false;
    nines += size == kSide ? 1 : 0;
  }
  return size_ == entries_.items().size() && nines * 2 >= segment_starts_.size();
}

void ArrayItems::add_row(std::size_t first, std::size_t end, bool is_keyed) {
  Row row;
  row.is_keyed = is_keyed;
  for (std::size_t index = first; index < end; ++index) {
    Entry entry = entries_.items()[index];
    // In an array, a row of "" or "-" is no border.
    if (entry.is_cell() && entry.digit == kBlank && entry.sign != Entry::kMinusOne) {
      entry = {entry.position, Entry::Kind::blank, kBlank, '0'};
    }
    row.add(entry, entries_);
  }
  rows_.add(std::move(row));
}

}  // namespace sudoku::internal::reading
