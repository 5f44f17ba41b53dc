#include "picture/cells/network.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace sudoku::internal::picture {
namespace {

struct Shape {
  int outputs;
  int kernel;
  int stride;
  int padding;
};

// The last layer's outputs: blank, the nine digits, and these.
enum Output : std::uint8_t { kMarks = 10, kTurned, kHandwritten, kHeight, kOutputs };

constexpr std::array<Shape, 7> kShapes{{{16, 4, 2, 1},
                                        {32, 3, 2, 1},
                                        {32, 3, 1, 1},
                                        {48, 3, 2, 1},
                                        {56, 3, 2, 1},
                                        {64, 2, 1, 0},
                                        {kOutputs, 1, 1, 0}}};

constexpr int inputs_of(std::size_t layer) { return layer == 0 ? 1 : kShapes[layer - 1].outputs; }
constexpr int weights_of(std::size_t layer) {
  return kShapes[layer].kernel * kShapes[layer].kernel * inputs_of(layer) * kShapes[layer].outputs;
}

// train/weights.bin, whose layout `packed` in train.py gives.
constexpr std::uint8_t kPacked[] = {
#include "weights.inc"
};

constexpr std::size_t packed_size() {
  std::size_t size = 0;
  for (std::size_t k = 0; k < kShapes.size(); ++k) size += 8 * kShapes[k].outputs + weights_of(k);
  return size;
}
static_assert(std::size(kPacked) == packed_size(), "the weights are of another network");

float take_number(const std::uint8_t*& bytes, float unit) {
  std::uint32_t bits = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{*bytes++} << shift;
  return static_cast<float>(static_cast<std::int32_t>(bits)) * unit;
}

/// A square of pixels, each with a value for every channel.
struct Features {
  int side = 0;
  std::vector<float> values;
};

/// Runs the layers from kLayer on. Each output is summed in one order, so vector instructions
/// change nothing.
template <std::size_t kLayer>
Features forward(const auto& layers, const Features& in) {
  constexpr Shape kShape = kShapes[kLayer];
  constexpr int kInputs = inputs_of(kLayer);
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
    return forward<kLayer + 1>(layers, out);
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

Network::Network() {
  const std::uint8_t* bytes = kPacked;
  for (std::size_t k = 0; k < kShapes.size(); ++k) {
    Layer& layer = layers_.emplace_back();
    std::vector<float> scales;
    for (int output = 0; output < kShapes[k].outputs; ++output) {
      scales.push_back(take_number(bytes, 0x1p-24F));
      layer.biases.push_back(take_number(bytes, 0x1p-16F));
    }
    layer.weights.resize(weights_of(k));
    for (std::size_t at = 0; at < layer.weights.size(); ++at) {
      layer.weights[at] = static_cast<std::int8_t>(*bytes++) * scales[at % scales.size()];
    }
  }
}

Glance Network::glance(const Patch& patch) const {
  Features pixels{kPatchSide, {patch.begin(), patch.end()}};
  for (float& value : pixels.values) value /= 255;
  const std::vector<float> outputs = forward<0>(layers_, pixels).values;
  Glance glance{{},
                outputs[kMarks] - outputs[kBlank],
                outputs[kTurned],
                outputs[kHandwritten],
                outputs[kHeight] / 10};
  const float best = *std::max_element(outputs.begin(), outputs.begin() + kMarks + 1);
  for (int digit = 1; digit <= kSide; ++digit) glance.costs[digit] = best - outputs[digit];
  glance.costs[kBlank] = best - std::max(outputs[kBlank], outputs[kMarks]);
  return glance;
}

}  // namespace sudoku::internal::picture
