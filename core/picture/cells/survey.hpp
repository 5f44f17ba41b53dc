#pragma once

#include <array>

#include "board/cell_set.hpp"
#include "picture/cells/network.hpp"

namespace sudoku::internal::picture {

/// No puzzle with fewer has just one solution.
inline constexpr int kFewestGivens = 17;
/// A second reading that costs less than this makes a cell doubtful.
inline constexpr float kSureMargin = 3;
/// A cell is read clearly if every other reading costs this much: 1 in 1,000.
inline constexpr float kClearMargin = 7;

/// What each cell of a grid looks like by itself, before the rules have a say.
struct Survey {
  /// Turned so that the digits are upright.
  Mesh mesh;
  std::array<Glance, kCells> glances;
  /// The colours are even, as a screenshot's are and a photo's are not.
  bool is_screenshot = false;
  /// Cells that the picture's edge cuts off, or that something covers.
  CellSet hidden;
  /// As in a CutGrid.
  std::array<float, kCells> usual_contrasts{};
  /// Each cell's contrast, as a share of the usual.
  std::array<float, kCells> strengths{};

  /// Each cell's best reading.
  Grid digits() const;
};

Survey survey_grid(const Pyramid& pyramid, const Network& network, const Mesh& mesh);

}  // namespace sudoku::internal::picture
