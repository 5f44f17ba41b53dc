#include "picture/cells/network.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <span>

namespace sudoku::internal::picture {
namespace {

struct Shape {
  int outputs;
  int kernel;
  int stride;
  int padding;
};

// The digits' network gives blank, the nine digits, and these.
enum Output : std::uint8_t { kMarks = 10, kTurned, kHandwritten, kHeight, kCaged, kOutputs };

constexpr std::array<Shape, 7> kDigitsShapes{{{16, 4, 2, 1},
                                              {32, 3, 2, 1},
                                              {32, 3, 1, 1},
                                              {48, 3, 2, 1},
                                              {56, 3, 2, 1},
                                              {64, 2, 1, 0},
                                              {kOutputs, 1, 1, 0}}};

// The marks' network gives a map of 8 x 8 for each digit, and then one for a mark of any shape.
constexpr int kMaps = kSide + 1;
constexpr std::array kThirdOfMap{0, 0, 0, 1, 1, 2, 2, 2};

constexpr std::array<Shape, 6> kMarksShapes{
    {{16, 4, 2, 1}, {24, 3, 2, 1}, {40, 3, 2, 1}, {48, 3, 1, 1}, {48, 1, 1, 0}, {kMaps, 1, 1, 0}}};

constexpr int inputs_of(std::span<const Shape> shapes, std::size_t layer) {
  return layer == 0 ? 1 : shapes[layer - 1].outputs;
}
constexpr int weights_of(std::span<const Shape> shapes, std::size_t layer) {
  const Shape& shape = shapes[layer];
  return shape.kernel * shape.kernel * inputs_of(shapes, layer) * shape.outputs;
}

// train/digits.bin and train/marks.bin, whose layout `packed` in train.py gives.
constexpr std::uint8_t kDigitsPacked[] = {
#include "digits.inc"
};
constexpr std::uint8_t kMarksPacked[] = {
#include "marks.inc"
};

constexpr std::size_t packed_size(std::span<const Shape> shapes) {
  std::size_t size = 0;
  for (std::size_t k = 0; k < shapes.size(); ++k) {
    size += 8 * shapes[k].outputs + weights_of(shapes, k);
  }
  return size;
}
static_assert(std::size(kDigitsPacked) == packed_size(kDigitsShapes) &&
                  std::size(kMarksPacked) == packed_size(kMarksShapes),
              "the weights are of another network");

float take_number(const std::uint8_t*& bytes, float unit) {
  std::uint32_t bits = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{*bytes++} << shift;
  return static_cast<float>(static_cast<std::int32_t>(bits)) * unit;
}

std::vector<Network::Layer> unpacked(std::span<const Shape> shapes, const std::uint8_t* bytes) {
  std::vector<Network::Layer> layers;
  for (std::size_t k = 0; k < shapes.size(); ++k) {
    Network::Layer& layer = layers.emplace_back();
    std::vector<float> scales;
    for (int output = 0; output < shapes[k].outputs; ++output) {
      scales.push_back(take_number(bytes, 0x1p-24F));
      layer.biases.push_back(take_number(bytes, 0x1p-16F));
    }
    layer.weights.resize(weights_of(shapes, k));
    for (auto weight = layer.weights.begin(); weight != layer.weights.end();) {
      for (const float scale : scales) *weight++ = static_cast<std::int8_t>(*bytes++) * scale;
    }
  }
  return layers;
}

/// A square of pixels, each with a value for every channel.
struct Features {
  int side = 0;
  std::vector<float> values;
};

Features features_of(const Patch& patch) {
  Features pixels{patch.side, {patch.ink.begin(), patch.ink.end()}};
  for (float& value : pixels.values) value /= 255;
  return pixels;
}

/// Runs the layers from kLayer on. Each output is summed in one order, so vector instructions
/// change nothing.
template <const auto& kShapes, std::size_t kLayer = 0>
Features forward(const std::vector<Network::Layer>& layers, const Features& in) {
  constexpr Shape kShape = kShapes[kLayer];
  constexpr int kInputs = inputs_of(kShapes, kLayer);
  Features out{(in.side + 2 * kShape.padding - kShape.kernel) / kShape.stride + 1, {}};
  for (int at = 0; at < out.side * out.side; ++at) {
    std::array<float, kShape.outputs> sums;
    std::copy_n(layers[kLayer].biases.begin(), kShape.outputs, sums.begin());
    for (int tap = 0; tap < kShape.kernel * kShape.kernel; ++tap) {
      const int y = at / out.side * kShape.stride + tap / kShape.kernel - kShape.padding;
      const int x = at % out.side * kShape.stride + tap % kShape.kernel - kShape.padding;
      if (std::min(x, y) < 0 || std::max(x, y) >= in.side) continue;
      const float* values = in.values.data() + std::ptrdiff_t{y * in.side + x} * kInputs;
      const float* weights =
          layers[kLayer].weights.data() + std::ptrdiff_t{tap} * kInputs * kShape.outputs;
      for (int input = 0; input < kInputs; ++input, weights += kShape.outputs) {
        // Leaving out what is negative is the activation function.
        const float value = values[input];
        if (value <= 0) continue;
        for (int k = 0; k < kShape.outputs; ++k) sums[k] += value * weights[k];
      }
    }
    out.values.insert(out.values.end(), sums.begin(), sums.end());
  }
  if constexpr (kLayer + 1 < kShapes.size()) {
    return forward<kShapes, kLayer + 1>(layers, out);
  } else {
    return out;
  }
}

/// e to the power of -cost, near enough, and the same in every build.
float odds_of(float cost) {
  float odds = std::max(0.0F, 1 - std::min(cost, 30.0F) / 256);
  for (int k = 0; k < 8; ++k) odds *= odds;
  return odds;
}

}  // namespace

Digit Glance::best() const {
  return static_cast<Digit>(std::min_element(costs.begin(), costs.end()) - costs.begin());
}

float Glance::margin() const {
  auto others = costs;
  others[best()] = 1e9F;
  return *std::min_element(others.begin(), others.end()) - costs[best()];
}

float Glance::likelihood(Digit digit) const {
  float all = 0;
  for (const float cost : costs) all += odds_of(cost);
  return odds_of(costs[digit]) / all;
}

void Glance::make_blank_cost(float cost) {
  for (float& other : costs) other += std::max(-cost, 0.0F);
  costs[kBlank] = std::max(cost, 0.0F);
}

Network::Network()
    : digits_(unpacked(kDigitsShapes, kDigitsPacked)),
      marks_(unpacked(kMarksShapes, kMarksPacked)) {}

Glance Network::glance(const Patch& patch) const {
  assert(patch.side == kPatchSide);
  const std::vector<float> outputs = forward<kDigitsShapes>(digits_, features_of(patch)).values;
  Glance glance{{},
                outputs[kMarks] - outputs[kBlank],
                outputs[kTurned],
                outputs[kHandwritten],
                outputs[kHeight] / 10,
                outputs[kCaged]};
  const float best = *std::max_element(outputs.begin(), outputs.begin() + kMarks + 1);
  for (int digit = 1; digit <= kSide; ++digit) glance.costs[digit] = best - outputs[digit];
  glance.costs[kBlank] = best - std::max(outputs[kBlank], outputs[kMarks]);
  return glance;
}

MarksGlance Network::glance_at_marks(const Patch& patch) const {
  assert(patch.side == kMarksPatchSide);
  const Features maps = forward<kMarksShapes>(marks_, features_of(patch));
  MarksGlance glance;
  glance.odds.fill(-1e9F);
  glance.occupied.fill(-1e9F);
  for (int at = 0; at < maps.side * maps.side; ++at) {
    const float* odds = maps.values.data() + std::ptrdiff_t{at} * kMaps;
    const int ninth = 3 * kThirdOfMap[at / maps.side] + kThirdOfMap[at % maps.side];
    glance.occupied[ninth] = std::max(glance.occupied[ninth], odds[kSide]);
    for (int k = 0; k < kSide; ++k) {
      if (odds[k] <= glance.odds[k]) continue;
      glance.odds[k] = odds[k];
      glance.ninths[k] = ninth;
    }
  }
  return glance;
}

}  // namespace sudoku::internal::picture
