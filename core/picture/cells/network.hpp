#pragma once

#include <array>
#include <vector>

#include "board/grid.hpp"
#include "picture/cells/ink.hpp"

namespace sudoku::internal::picture {

/// What the digits' network makes of a patch. Costs and odds are natural logarithms: a reading that
/// costs 3 is 20 times less likely than the best, which costs 0.
struct Glance {
  /// Of no digit (kBlank), and of each digit.
  std::array<float, kSide + 1> costs{};
  /// If there is no digit, the odds that there are pencil marks.
  float marked = 0;
  /// The odds that the writing is on its side or upside down.
  float turned = 0;
  float handwritten = 0;
  /// Of the digit, as a share of the patch.
  float height = 0;
  /// The odds that the cell has the outline or the sum of a killer's cage.
  float caged = 0;

  Digit best() const;
  /// The cost of the second best reading.
  float margin() const;
  /// 0 to 1.
  float likelihood(Digit digit) const;
  /// If it is negative, blank becomes the best reading.
  void make_blank_cost(float cost);
};

/// What the marks' network makes of a patch. The ninths of a cell count in reading order.
struct MarksGlance {
  /// For each digit from 1: the odds that it is among the marks, and the ninth where it would be.
  std::array<float, kSide> odds{};
  std::array<int, kSide> ninths{};
  /// For each ninth: the odds that it has a mark of any shape.
  std::array<float, kSide> occupied{};
};

/// Two small convolutional networks. train/train.py makes their weights.
class Network {
 public:
  struct Layer {
    std::vector<float> biases;
    std::vector<float> weights;  // by row, column, input and output
  };

  Network();

  /// At a patch of kPatchSide.
  Glance glance(const Patch& patch) const;
  /// At a patch of kMarksPatchSide.
  MarksGlance glance_at_marks(const Patch& patch) const;

 private:
  std::vector<Layer> digits_;
  std::vector<Layer> marks_;
};

}  // namespace sudoku::internal::picture
