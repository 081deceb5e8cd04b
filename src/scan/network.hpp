// What one cell holds, by a small convolutional network. training/train.py makes its weights.
#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace pencilmark::scanning {

inline constexpr int kPatchSide = 32;
/// A cell from line to line, with paper as 0 and ink as 1.
using Patch = std::array<float, kPatchSide * kPatchSide>;

/// Probabilities.
struct Sight {
  /// Of a blank, which may have pencil marks, and of each digit.
  std::array<float, 10> holds{};
  /// Of anything else: a letter, or a digit that is not upright. With `holds`, it makes 1.
  float other = 0;
  /// Of a killer cage's dashes.
  float caged = 0;

  float any_digit() const { return 1 - holds[0] - other; }
};

/// weights.bin, whose layout `packed` in training/train.py gives.
std::string_view packed_weights();

class Network {
 public:
  Network();

  Sight look_at(const Patch& patch) const;

 private:
  struct Layer {
    int inputs;
    int outputs;
    int kernel;
    int stride;
    int padding;
    std::vector<float> biases{};
    /// By row, column, input and output.
    std::vector<float> weights{};

    /// Both are squares, by row, column and channel. `side` becomes the output's.
    std::vector<float> apply(const std::vector<float>& input, int& side) const;
  };

  std::vector<Layer> layers_;
};

}  // namespace pencilmark::scanning
