#include "picture/cells/marks.hpp"

#include <algorithm>

#include "board/units.hpp"

namespace sudoku::internal::picture {
namespace {

// Places are believed if there are this many marks, and this share of them are in their places.
constexpr int kFewestInPlace = 4;
constexpr float kMostlyInPlace = 0.8F;
// How much the shape counts where the place tells the digit.
constexpr float kShapeShare = 0.3F;
// Added to the odds: players nearly always note the right digit, and seldom one that a peer holds.
constexpr float kOddsOfRightDigit = 2;
constexpr float kOddsOfTakenDigit = -2;
// A mark whose odds are nearer than this to even makes its cell doubtful.
constexpr float kSureOdds = 0.7F;

struct Marked {
  Cell cell;
  MarksGlance glance;
};

/// The ninth of a cell for each digit from 1.
using Layout = std::array<int, kSide>;
constexpr Layout kTelephone{0, 1, 2, 3, 4, 5, 6, 7, 8};
constexpr Layout kKeyboard{6, 7, 8, 3, 4, 5, 0, 1, 2};

std::optional<Layout> layout_of(const std::vector<Marked>& cells) {
  for (const Layout& layout : {kTelephone, kKeyboard}) {
    int marks = 0;
    int in_place = 0;
    for (const auto& [cell, glance] : cells) {
      for (int k = 0; k < kSide; ++k) {
        if (glance.odds[k] <= 0) continue;
        ++marks;
        if (glance.ninths[k] == layout[k]) ++in_place;
      }
    }
    if (in_place >= kFewestInPlace &&
        static_cast<float>(in_place) >= kMostlyInPlace * static_cast<float>(marks)) {
      return layout;
    }
  }
  return std::nullopt;
}

DigitSet digits_around(const Grid& digits, Cell cell) {
  DigitSet taken;
  for (const Cell peer : kPeers[cell]) {
    if (digits[peer] != kBlank) taken.insert(digits[peer]);
  }
  return taken;
}

}  // namespace

MarksRead read_marks(const Pyramid& pyramid, const Network& network, const Survey& survey,
                     const Grid& digits, const std::optional<Grid>& solution) {
  // Paper has smudges, which look a little like marks.
  const float least_odds = survey.is_screenshot ? 0 : kSureMargin;
  std::vector<Marked> cells;
  for (const Cell cell : CellSet::all() - survey.hidden) {
    if (digits[cell] != kBlank || survey.glances[cell].marked <= least_odds) continue;
    const Cutting cutting = cut(pyramid, survey.mesh.cell(cell), kMarksPatchSide);
    cells.push_back(
        {cell, network.glance_at_marks(patch_of(cutting, survey.usual_contrasts[cell]))});
  }
  const std::optional<Layout> layout = layout_of(cells);
  MarksRead read;
  for (const auto& [cell, glance] : cells) {
    const DigitSet taken = digits_around(digits, cell);
    bool is_sure = true;
    for (const Digit digit : DigitSet::all()) {
      float odds = glance.odds[digit - 1];
      if (layout) {
        odds = kShapeShare * odds + (1 - kShapeShare) * glance.occupied[(*layout)[digit - 1]];
      }
      if (taken.contains(digit)) {
        odds += kOddsOfTakenDigit;
      } else if (solution && (*solution)[cell] == digit) {
        odds += kOddsOfRightDigit;
      }
      if (odds > 0) read.marks[cell].insert(digit);
      is_sure &= std::abs(odds) >= kSureOdds;
    }
    const bool is_marked = survey.glances[cell].marked > kSureMargin;
    if (!is_sure && !is_marked) read.marks[cell] = {};
    if (is_marked && (!is_sure || read.marks[cell].empty())) read.doubtful.insert(cell);
  }
  return read;
}

}  // namespace sudoku::internal::picture
