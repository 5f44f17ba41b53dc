#pragma once

#include <array>
#include <vector>

#include "board/grid.hpp"
#include "picture/cells/ink.hpp"

namespace sudoku::internal::picture {

/// What the network makes of a patch. Costs and odds are natural logarithms: a reading that costs
/// 3 is 20 times less likely than the best, which costs 0.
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

  Digit best() const;
  /// The cost of the second best reading.
  float margin() const;
  /// 0 to 1.
  float likelihood(Digit digit) const;
};

/// A small convolutional network. train/train.py makes its weights.
class Network {
 public:
  Network();

  Glance glance(const Patch& patch) const;

 private:
  struct Layer {
    std::vector<float> biases;
    std::vector<float> weights;  // by row, column, input and output
  };
  std::vector<Layer> layers_;
};

}  // namespace sudoku::internal::picture
