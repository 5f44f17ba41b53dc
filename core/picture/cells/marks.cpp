#include "picture/cells/marks.hpp"

#include <algorithm>

#include "picture/image/blobs.hpp"

namespace sudoku::internal::picture {
namespace {

// Pixels across a cell, which gives a mark about as many as a patch gives a digit.
constexpr int kMarkPixels = 96;
// A mark's height as a share of the patch in which the network reads it.
constexpr float kMarkHeight = 0.66F;
// Of a mark, in those pixels.
constexpr int kLeastHeight = 8;
constexpr int kMostHeight = 37;
// A digit's width and spacing over its height, for marks that touch.
constexpr float kAdvance = 0.76F;
// Of the strongest in the cell.
constexpr float kLeastInk = 0.34F;
// Places are believed if this share of the marks look like the digit of their place.
constexpr float kMostlyInPlace = 0.7F;

struct Mark {
  Cell cell;
  Point middle;  // in shares of the cell
  Glance glance;
};

/// The ink less all that reaches the edge: lines, the corners of a tile, the rim of a highlight.
std::vector<float> without_frame(std::vector<float> ink) {
  // A pixel's frame is the faintest ink on its strongest path to the edge. Sweeps find the paths.
  std::vector<float> frame(ink.size());
  for (int sweep = 0; sweep < 4; ++sweep) {
    const int step = sweep % 2 == 0 ? 1 : -1;
    for (int k = 0; k < kMarkPixels * kMarkPixels; ++k) {
      const int at = step > 0 ? k : kMarkPixels * kMarkPixels - 1 - k;
      const bool is_edge = k < kMarkPixels || k % kMarkPixels == 0;
      const float reaching =
          is_edge ? ink[at] : std::max(frame[at - step], frame[at - step * kMarkPixels]);
      frame[at] = std::max(frame[at], std::min(reaching, ink[at]));
    }
  }
  for (std::size_t at = 0; at < ink.size(); ++at) ink[at] -= frame[at];
  return ink;
}

std::vector<std::uint8_t> ink_mask(const Cutting& cutting) {
  const std::vector<float> ink = without_frame(cutting.ink);
  const float strongest = *std::max_element(ink.begin(), ink.end());
  std::vector<std::uint8_t> mask;
  for (const float each : ink) mask.push_back(each > kLeastInk * strongest);
  return mask;
}

void add_marks(const Pyramid& pyramid, const Network& network, const Quad& quad, Cell cell,
               std::vector<Mark>& marks) {
  constexpr std::size_t kMostInCell = 12;
  const std::size_t most = marks.size() + kMostInCell;
  for (const Blob& blob :
       find_blobs(ink_mask(cut(pyramid, quad, kMarkPixels)), kMarkPixels, 2 * kLeastHeight)) {
    const Point size{static_cast<float>(blob.width()), static_cast<float>(blob.height())};
    if (blob.height() < kLeastHeight || blob.height() > kMostHeight) continue;
    const int count =
        size.x > 1.15F * size.y ? static_cast<int>(size.x / size.y / kAdvance + 0.6F) : 1;
    for (int k = 0; k < count && marks.size() < most; ++k) {
      const Point middle = Point{blob.left + size.x * (k + 0.5F) / count, blob.top + size.y / 2} *
                           (1.0F / kMarkPixels);
      // What is left of a line or of a tile's corner.
      if (std::max(std::abs(middle.x - 0.5F), std::abs(middle.y - 0.5F)) > 0.46F) continue;
      const Point half = Point{1, 1} * (size.y / kMarkPixels / kMarkHeight / 2);
      const Cutting around = cut(pyramid, quad.part(middle - half, middle + half));
      marks.push_back({cell, middle, network.glance(patch_of(around, 0))});
    }
  }
}

/// The digit whose place this is: as on a telephone, or with 7 8 9 on top as on a keyboard.
Digit digit_of_place(Point middle, bool keyboard) {
  const auto third = [](float share) { return share < 0.36F ? 0 : share < 0.64F ? 1 : 2; };
  return static_cast<Digit>(3 * (keyboard ? 2 - third(middle.y) : third(middle.y)) +
                            third(middle.x) + 1);
}

int count_in_place(const std::vector<Mark>& marks, bool keyboard) {
  return static_cast<int>(std::count_if(marks.begin(), marks.end(), [&](const Mark& mark) {
    return mark.glance.costs[digit_of_place(mark.middle, keyboard)] < 1;
  }));
}

}  // namespace

MarksRead read_marks(const Pyramid& pyramid, const Network& network, const Survey& survey,
                     const Grid& digits) {
  std::vector<Mark> marks;
  CellSet marked;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (digits[cell] != kBlank || survey.glances[cell].marked <= 0) continue;
    marked.insert(cell);
    add_marks(pyramid, network, survey.mesh.cell(cell), cell, marks);
  }
  const bool keyboard = count_in_place(marks, true) > count_in_place(marks, false);
  const int in_place = count_in_place(marks, keyboard);
  const bool by_place = in_place >= 4 && static_cast<float>(in_place) >=
                                             kMostlyInPlace * static_cast<float>(marks.size());
  MarksRead read;
  if (!by_place && !survey.is_screenshot) return read;
  for (const auto& [cell, middle, glance] : marks) {
    const Digit digit = by_place ? digit_of_place(middle, keyboard) : glance.best();
    if (by_place ? glance.costs[digit] > 2 * kSureMargin : glance.margin() < kSureMargin) {
      read.doubtful.insert(cell);
    }
    if (digit != kBlank) read.marks[cell].insert(digit);
  }
  for (const Cell cell : marked) {
    if (read.marks[cell].empty() && survey.glances[cell].marked > kSureMargin)
      read.doubtful.insert(cell);
  }
  return read;
}

}  // namespace sudoku::internal::picture
