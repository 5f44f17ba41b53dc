#pragma once

#include <array>
#include <cstdint>

#include "generate/complete/orders.hpp"

namespace sudoku::internal {

/// The number of a way to part nine labels into three triples, in no order. It says which labels
/// share a column of a box, or a row.
using Parting = std::uint16_t;

/// A band whose box 1 has the columns 012, 345 and 678, but for the order of its rows.
struct BandRows {
  std::uint32_t first_box = 0;  // which of the kCrossings partings its rows are
  std::uint32_t spread = 0;     // how the labels change rows in box 2, and the other way in box 3
};

/// The ways to fill a band, given which labels each of its columns holds. The labels are always
/// named so that box 1 has the columns 012, 345 and 678; `second` and `third` are the columns of
/// the other boxes. Seeds depend on every numbering here.
class Bands {
 public:
  static constexpr std::uint32_t kPartings = 280;
  /// Two partings cross if each triple of one has a label from each triple of the other, as the
  /// rows and columns of a box do. Each crosses this many.
  static constexpr std::uint32_t kCrossings = 36;
  /// The largest that ways() can be.
  static constexpr std::uint32_t kMostWays = 288;

  /// Built on first use, in about a millisecond.
  static const Bands& tables();

  /// Triple after triple.
  const Nine& labels_of(Parting parting) const { return labels_[parting]; }
  Parting parting_of(const Nine& labels) const;
  Parting spread(Parting parting, std::uint32_t spread) const { return spread_[parting][spread]; }
  /// The parting once label kSpreads[spread][k] is renamed k.
  Parting renamed(Parting parting, std::uint32_t spread) const { return renamed_[parting][spread]; }
  Parting crossing(Parting parting, std::uint32_t which) const { return crossing_[parting][which]; }

  /// How many BandRows fit these columns: 16 to kMostWays.
  std::uint32_t ways(Parting second, Parting third) const { return ways_[second][third]; }
  /// `way` is below ways(second, third).
  BandRows rows(Parting second, Parting third, std::uint32_t way) const;

 private:
  Bands();
  void list_partings();
  void list_crossings();
  void count_ways();

  static constexpr std::size_t kTriples = 84;

  std::array<std::uint8_t, 512> triple_of_set_{};
  std::array<std::array<Parting, kTriples>, kTriples> parting_of_triples_{};  // any two of three
  std::array<Nine, kPartings> labels_{};
  std::array<std::array<Parting, kSpreadCount>, kPartings> spread_{};
  std::array<std::array<Parting, kSpreadCount>, kPartings> renamed_{};
  std::array<std::array<Parting, kCrossings>, kPartings> crossing_{};
  /// By a box's columns and the rows of box 1: the spreads that give the box rows which cross them.
  /// A spread and its opposite are 32 bits apart.
  std::array<std::array<std::uint64_t, kCrossings>, kPartings> fitting_spreads_{};
  std::array<std::array<std::uint16_t, kPartings>, kPartings> ways_{};
};

/// Parting 0 is 012, 345, 678.
inline constexpr Parting kPlainParting = 0;

/// The labels in the places that a spread, or any other order, lists.
inline Nine pick_labels(const Nine& labels, const Nine& places) {
  Nine picked{};
  for (int k = 0; k < kSide; ++k) picked[k] = labels[places[k]];
  return picked;
}

}  // namespace sudoku::internal
