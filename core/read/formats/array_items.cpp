#include "read/formats/array_items.hpp"

#include <utility>

#include "read/limits.hpp"

namespace sudoku::internal::reading {

void ArrayItems::add(const Line& line, std::string_view value) {
  if (++size_ > kMaxHeldCells) {
    cells_ += read_token(value).is_cell() ? 1 : 0;
    return;
  }
  if (std::exchange(starts_segment_, false)) segment_starts_.push_back(tokens_.width());
  tokens_.add(line, value);
  cells_ += tokens_.items().back().is_cell() ? 1 : 0;
}

void ArrayItems::end(std::string_view key, int grids_beside) {
  const bool is_keyed = !key.empty();
  segment_starts_.push_back(tokens_.width());
  if (key == "marks" && size_ > kWidestRow) {
    records_.add(find_of_marks());
  } else if (key == "doubtful") {
    // The cells that the reader of a picture was unsure of.
  } else if (grids_beside > 0 && size_ < kSide - 1 && tokens_.count(Token::Kind::given) == 0) {
    // Between two grids a null is a lost one; beside one, it may be some other datum.
    for (const Token& token : tokens_.items()) {
      const bool is_cut = only(token.quote, kCellSymbol) && has(token.quote, kNumeral) &&
                          token.quote.find("..") < kSide;
      if (!token.is_empty() && token.sign != Token::kNull && !is_cut) continue;
      records_.add(grids_beside == 2 ? wrong_cell_count(token.place, 0) : passed_over(token.place));
    }
  } else if (size_ > kWidestRow && are_cells()) {
    loose_.flush();
    if (are_segments_rows()) {
      for (std::size_t index = 1; index < segment_starts_.size(); ++index) {
        add_row(segment_starts_[index - 1], segment_starts_[index], false);
      }
      loose_.flush();
    } else {
      Find find = find_of_list(tokens_, size_);
      find.faint = is_keyed && !is_near_whole(size_);
      records_.add(std::move(find));
    }
  } else if (size_ >= 3 && size_ <= kWidestRow && cells_ * 3 > size_) {
    add_row(0, tokens_.width(), is_keyed);
  }
  clear();
}

void ArrayItems::clear() {
  tokens_ = {};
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
  return size_ == tokens_.width() && nines * 2 >= segment_starts_.size();
}

void ArrayItems::add_row(std::size_t first, std::size_t end, bool is_keyed) {
  Row row;
  row.is_keyed = is_keyed;
  for (std::size_t index = first; index < end; ++index) {
    const Token& token = tokens_.items()[index];
    // In an array, a row of "" or "-" is no border.
    const bool is_blank =
        token.is_cell() && token.digit == kBlank && token.sign != Token::kMinusOne;
    row.add(is_blank ? Token{Token::Kind::blank, kBlank, '0', {}, token.place} : token);
  }
  row.doubt = doubt_of(row);
  loose_.add_row(std::move(row));
}

/// As in a saved game: 81 numbers, in which bit d - 1 is the mark d.
Find ArrayItems::find_of_marks() const {
  Find find{tokens_.items()[0].place};
  for (std::size_t cell = 0; cell < kCells && !find.remark; ++cell) {
    const Token& token = tokens_.items()[size_ == kCells ? cell : 0];
    const int mask = token.is_cell() ? token.digit : number_in(token.quote);
    if (size_ != kCells || mask >> kSide != 0) find = bad_format(token.place, "JSON \"marks\"");
    if (!find.remark) find.position.marks[cell] = DigitSet::from_bits(static_cast<unsigned>(mask));
  }
  find.caption = Caption::progress;
  return find;
}

}  // namespace sudoku::internal::reading
