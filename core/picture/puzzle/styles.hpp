#pragma once

#include <array>
#include <vector>

#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

/// How a cell is drawn. One with no digit has only `paper`.
struct Style {
  Colour paper{};
  Colour ink{};
  /// The strokes' width, as a share of the cell.
  float weight = 0;
};
using Styles = std::array<Style, kCells>;

Styles measure_styles(const Pyramid& pyramid, const Survey& survey, CellSet cells);

/// 0 for black, grey and white.
float colourfulness(const Colour& colour);

/// Cells whose digits look alike in one way.
using Groups = std::vector<CellSet>;

/// In a photo, light and shade make one ink look like several, so only hues tell inks apart.
Groups group_by_ink(const Styles& styles, CellSet cells, bool is_screenshot);
/// By finer shades of ink. Nothing if the strokes are too thin to show their ink's true colour.
Groups group_by_shade(const Styles& styles, CellSet cells, float cell_pixels);
Groups group_by_paper(const Styles& styles, CellSet cells);
/// The bold and then the others, or nothing if there is no clear gap between them.
Groups group_by_weight(const Styles& styles, CellSet cells);

}  // namespace sudoku::internal::picture
