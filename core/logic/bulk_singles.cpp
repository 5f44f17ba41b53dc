#include "logic/bulk_singles.hpp"

#include "board/platform.hpp"

namespace sudoku::internal {
namespace {

using Band = std::uint32_t;

constexpr Band in_each_row(Band row) { return row | (row << 9U) | (row << 18U); }
constexpr Band fold_rows(Band cells) {
  return (cells | (cells >> 9U) | (cells >> 18U)) & kAllSlots;
}

/// The whole of each row that holds one of `cells`.
constexpr Band rows_of(Band cells) {
  constexpr Band kLow = in_each_row(0xFF);
  const Band tops = (((cells & kLow) + kLow) | cells) & in_each_row(0x100);
  return (tops << 1U) - (tops >> 8U);
}

/// The columns of each box that has one of `columns`.
constexpr Band boxes_of(Band columns) {
  const Band firsts = (columns | (columns >> 1U) | (columns >> 2U)) & 0b001'001'001U;
  return (firsts << 3U) - firsts;
}

/// The cells that share a row, a column or a box with those given.
struct Shadow {
  // A call would keep the loop over the digits from becoming vector code.
  SUDOKU_INLINE Shadow(Band top, Band middle, Band bottom)
      : rows{rows_of(top), rows_of(middle), rows_of(bottom)},
        boxes{boxes_of(fold_rows(top)), boxes_of(fold_rows(middle)), boxes_of(fold_rows(bottom))},
        columns(fold_rows(top) | fold_rows(middle) | fold_rows(bottom)) {}

  Band any(int band) const { return rows[band] | in_each_row(boxes[band] | columns); }
  Band all(int band) const { return rows[band] & in_each_row(boxes[band] & columns); }

  std::array<Band, 3> rows;
  std::array<Band, 3> boxes;  // these two are one row high
  Band columns;
};

}  // namespace

BulkSingles::BulkSingles(const Grid& puzzle, const Grid& solution) {
  for (int band = 0; band < 3; ++band) {
    Band blanks = 0;
    for (int bit = 0; bit < kBandCells; ++bit) {
      const Cell cell = band * kBandCells + bit;
      right_[band][solution[cell] - 1] |= 1U << bit;
      blanks |= static_cast<Band>(puzzle[cell] == kBlank) << bit;
    }
    blanks_[band] = blanks;
    for (int lane = 0; lane < kSide; ++lane) wrong_[band][lane] = ~right_[band][lane];
  }
}

void BulkSingles::load(const CandidateGrid& position) {
  for (int band = 0; band < 3; ++band) {
    const SlotTable& top = position.places_in(3 * band);
    const SlotTable& middle = position.places_in(3 * band + 1);
    const SlotTable& bottom = position.places_in(3 * band + 2);
    Band blanks = 0;
    for (int lane = 0; lane < kSide; ++lane) {
      const Band places = top[lane] | (Band{middle[lane]} << 9U) | (Band{bottom[lane]} << 18U);
      wrong_[band][lane] = places & ~right_[band][lane];
      blanks |= places;
    }
    blanks_[band] = loaded_[band] = blanks;
  }
}

void BulkSingles::store(CandidateGrid& position, const Grid& solution) const {
  for (int band = 0; band < 3; ++band) {
    for (Band rest = loaded_[band] & ~blanks_[band]; rest != 0; rest &= rest - 1) {
      const Cell cell = band * kBandCells + first_of(rest);
      position.place(cell, solution[cell]);
    }
  }
}

CellSet BulkSingles::blanks() const {
  CellSet cells;
  for (int band = 0; band < 3; ++band) {
    for (Band rest = blanks_[band]; rest != 0; rest &= rest - 1) {
      cells.insert(band * kBandCells + first_of(rest));
    }
  }
  return cells;
}

// A cell is a single if one of its units, or the cell itself, has no rival to the solution's digit.
template <Singles kKinds>
BulkSingles::Bands BulkSingles::find_singles() const {
  Bands hidden{};
  Bands contested{};
  for (int lane = 0; lane < kLanes; ++lane) {
    const auto filled = [&](int band) { return right_[band][lane] & ~blanks_[band]; };
    const Shadow taken(filled(0), filled(1), filled(2));
    const auto open = [&](int band) {
      return wrong_[band][lane] & blanks_[band] & ~taken.any(band);
    };
    const Bands rivals{open(0), open(1), open(2)};
    // For a last value, every other blank counts as a rival.
    const Shadow lines = kKinds >= Singles::hidden
                             ? Shadow(rivals[0], rivals[1], rivals[2])
                             : Shadow(blanks_[0] & ~right_[0][lane], blanks_[1] & ~right_[1][lane],
                                      blanks_[2] & ~right_[2][lane]);
    for (int band = 0; band < 3; ++band) {
      Band rivalled = lines.all(band);
      if (kKinds == Singles::hidden_in_boxes) {
        rivalled &= in_each_row(boxes_of(fold_rows(rivals[band])));
      }
      hidden[band] |= right_[band][lane] & ~rivalled;
      contested[band] |= rivals[band];
    }
  }
  for (int band = 0; band < 3; ++band) {
    if (kKinds == Singles::naked) hidden[band] |= ~contested[band];
    hidden[band] &= blanks_[band];
  }
  return hidden;
}

template <Singles kKinds>
void BulkSingles::fill_all() {
  while (!is_full()) {
    const Bands singles = find_singles<kKinds>();
    if ((singles[0] | singles[1] | singles[2]) == 0) return;
    for (int band = 0; band < 3; ++band) blanks_[band] &= ~singles[band];
  }
}

void BulkSingles::fill(Singles kinds) {
  switch (kinds) {
    case Singles::last_values: return fill_all<Singles::last_values>();
    case Singles::hidden_in_boxes: return fill_all<Singles::hidden_in_boxes>();
    case Singles::hidden: return fill_all<Singles::hidden>();
    case Singles::naked: return fill_all<Singles::naked>();
  }
}

}  // namespace sudoku::internal
