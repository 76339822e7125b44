#pragma once

// A bidirectional LSTM (Hochreiter and Schmidhuber 1997; Graves and Schmidhuber 2005) that classifies windows
// of steps. A step's input is tanh(Σ value × the column's embedding). The states of both directions are
// averaged over the window, and a linear head gives each class a logit.
#include "core/base/random.h"
#include "core/features/sparse.h"

namespace ductus {

struct NetworkShape {
    int columns = 0;
    int inputs = 0; ///< The length of an embedding.
    int hidden = 0; ///< Of each direction.
    int classes = 0;
    int genres = 0; ///< Each has a head that is added to the shared one.

    std::size_t embeddingCount() const { return std::size_t(columns) * inputs; }
    /// Of one direction: four gates on the input, the last state and a constant.
    std::size_t gateCount() const { return std::size_t(4) * hidden * (inputs + hidden + 1); }
    std::size_t headCount() const { return std::size_t(classes) * (2 * hidden + 1); }
    std::size_t weightCount() const { return 2 * gateCount() + (1 + genres) * headCount(); }
};

struct Network {
    NetworkShape shape;
    std::vector<float> embeddings; ///< Column by column.
    std::vector<float> weights;    ///< The gates of both directions, the shared head, and each genre's.

    static Network initial(const NetworkShape& shape, Random& random);
};

struct StepWindow {
    std::vector<SparseRow> steps;
    int genre = -1; ///< If negative, the mean of the genres' heads is taken.
    int label = 0;
    float weight = 1;
};

/// For each window, one for each class. They add up to 0.
std::vector<float> logitsOf(const Network& network, std::span<const StepWindow> windows);

/// Of the sum over some windows of weight × cross-entropy.
struct Gradient {
    double loss = 0;
    std::vector<float> weights;
    /// Step by step in the order of the windows, by the sum of embeddings. An embedding's own gradient is the
    /// sum of value × this over its entries.
    std::vector<float> steps;
};

Gradient gradientOf(const Network& network, std::span<const StepWindow> windows);

/// −ln of the softmax's probability for `label`.
double crossEntropy(std::span<const float> logits, int label);

} // namespace ductus
