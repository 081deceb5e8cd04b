#include "scan/network.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace pencilmark::scanning {
namespace {

using Floats = float __attribute__((vector_size(16)));

/// An input that is not zero, and the weights by which it adds to the outputs.
struct Term {
  float value;
  const float* weights;
};

/// Adds the terms to `4 * Vectors` outputs from `first` on, which stay in registers meanwhile.
template <int Vectors>
void add_terms(const Term* terms, const Term* end, int first, float* outputs) {
  Floats sums[Vectors];
  std::memcpy(sums, outputs + first, sizeof(sums));
  for (; terms != end; ++terms) {
#pragma GCC unroll 8
    for (int i = 0; i < Vectors; ++i) {
      Floats weights;
      std::memcpy(&weights, terms->weights + first + 4 * i, sizeof(weights));
      sums[i] += weights * terms->value;
    }
  }
  std::memcpy(outputs + first, sums, sizeof(sums));
}

}  // namespace

Network::Network()
    : layers_{{1, 16, 4, 2, 1},  {16, 32, 4, 2, 1}, {32, 48, 3, 1, 1}, {48, 64, 3, 2, 1},
              {64, 64, 3, 1, 1}, {64, 96, 4, 4, 0}, {96, 12, 1, 1, 0}} {
  const char* next = packed_weights().data();
  const auto floats = [&](int count) {
    std::vector<float> values(count);
    std::memcpy(values.data(), next, count * sizeof(float));
    next += count * sizeof(float);
    return values;
  };
  for (Layer& layer : layers_) {
    const std::vector<float> scales = floats(layer.outputs);
    layer.biases = floats(layer.outputs);
    for (int term = 0; term < layer.kernel * layer.kernel * layer.inputs; ++term) {
      for (const float scale : scales) layer.weights.push_back(scale * static_cast<std::int8_t>(*next++));
    }
  }
  assert(next == packed_weights().data() + packed_weights().size());
}

std::vector<float> Network::Layer::apply(const std::vector<float>& input, int& side) const {
  const int out_side = (side + 2 * padding - kernel) / stride + 1;
  std::vector<float> output(out_side * out_side * outputs);
  std::vector<Term> terms(kernel * kernel * inputs + 1);
  for (int place = 0; place < out_side * out_side; ++place) {
    const int top = place / out_side * stride - padding, left = place % out_side * stride - padding;
    const int first = std::max(left, 0), count = (std::min(left + kernel, side) - first) * inputs;
    // Most inputs are zero, and are passed over with no branch.
    Term* end = terms.data();
    for (int y = std::max(top, 0); y < std::min(top + kernel, side); ++y) {
      const float* values = &input[(y * side + first) * inputs];
      const float* own = &weights[((y - top) * kernel + first - left) * inputs * outputs];
      for (int i = 0; i < count; ++i) {
        *end = {values[i], own + i * outputs};
        end += values[i] != 0;
      }
    }
    float* sums = &output[place * outputs];
    std::ranges::copy(biases, sums);
    int done = 0;
    for (; done + 32 <= outputs; done += 32) add_terms<8>(terms.data(), end, done, sums);
    for (; done + 16 <= outputs; done += 16) add_terms<4>(terms.data(), end, done, sums);
    for (; done < outputs; done += 4) add_terms<1>(terms.data(), end, done, sums);
  }
  side = out_side;
  return output;
}

Sight Network::look_at(const Patch& patch) const {
  std::vector<float> values(patch.begin(), patch.end());
  int side = kPatchSide;
  for (const Layer& layer : layers_) {
    values = layer.apply(values, side);
    if (&layer == &layers_.back()) break;
    for (float& value : values) value = std::max(value, 0.F);
  }
  Sight sight{.caged = 1 / (1 + std::exp(-values.back()))};
  values.pop_back();
  const float highest = std::ranges::max(values);
  float total = 0;
  for (float& value : values) total += value = std::exp(value - highest);
  for (int digit = 0; digit <= 9; ++digit) sight.holds[digit] = values[digit] / total;
  sight.other = values.back() / total;
  return sight;
}

}  // namespace pencilmark::scanning
