#include "read/formats/array_items.hpp"

#include <utility>

#include "read/limits.hpp"
#include "read/variants/finds.hpp"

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
  const bool is_square = variant::size_with(size_) != 0;
  if (key == "marks" && (size_ > kWidestRow || is_square)) {
    records_.add(find_of_marks());
  } else if (is_square && size_ <= kWidestRow && cells_ == size_ &&
             (caption_of(key) != Caption::none || key == "grid" || key == "board")) {
    loose_.flush();
    records_.add(find_of_list(tokens_, size_));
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

/// As in a saved game: a number for each cell, in which bit d - 1 is the mark d.
Find ArrayItems::find_of_marks() const {
  const int size = variant::size_with(size_);
  const auto refuse = [](const Token& token) {
    Find fault = bad_format(token.place, "JSON \"marks\"");
    fault.caption = Caption::progress;
    return fault;
  };
  std::vector<variant::DigitMask> masks;
  for (const Token& token : tokens_.items()) {
    const int mask = token.is_cell() ? token.digit : number_in(token.quote);
    if (size == 0 || mask >> size != 0) return refuse(token);
    masks.push_back(static_cast<variant::DigitMask>(mask));
  }
  return find_of_notes(tokens_.items()[0].place, size, std::move(masks));
}

}  // namespace sudoku::internal::reading
