#include "core/learn/lstm/adam.h"

#include "core/base/large_arrays.h"

#include <Eigen/Core>

namespace ductus {
namespace {

constexpr float meanDecay = 0.9F;
constexpr float squareDecay = 0.999F;

Eigen::Map<Eigen::ArrayXf> arrayAt(std::vector<float>& values, std::size_t first, std::size_t count)
{
    return {values.data() + first, Eigen::Index(count)};
}

} // namespace

Adam::Moments::Moments(std::size_t count, const Job& job)
    : gradient(largeArray<float>(count, job)), means(largeArray<float>(count, job)),
      squares(largeArray<float>(count, job))
{
}

void Adam::Moments::move(std::vector<float>& values, std::size_t first, std::size_t count, float rate)
{
    auto own = arrayAt(gradient, first, count);
    auto mean = arrayAt(means, first, count);
    auto square = arrayAt(squares, first, count);
    mean = meanDecay * mean + (1 - meanDecay) * own;
    square = squareDecay * square + (1 - squareDecay) * own.square();
    arrayAt(values, first, count) -= rate * mean / (square.sqrt() + 1e-7F);
    own.setZero();
}

Adam::Adam(const NetworkShape& shape, float rate, const Job& job)
    : m_inputs(shape.inputs), m_rate(rate), m_weights(shape.weightCount(), job),
      m_embeddings(shape.embeddingCount(), job), m_isUsed(shape.columns)
{
}

void Adam::add(const Gradient& gradient, std::span<const StepWindow> windows)
{
    using Given = Eigen::Map<const Eigen::ArrayXf>;
    const std::size_t count = gradient.weights.size();
    arrayAt(m_weights.gradient, 0, count) += Given(gradient.weights.data(), Eigen::Index(count));
    const float* byStep = gradient.steps.data();
    for (const StepWindow& window : windows) {
        for (const SparseRow step : window.steps) {
            for (const Entry entry : step) {
                arrayAt(m_embeddings.gradient, std::size_t(entry.column) * m_inputs, m_inputs) +=
                    entry.value * Given(byStep, m_inputs);
                if (!m_isUsed[entry.column]) {
                    m_isUsed[entry.column] = true;
                    m_used.push_back(entry.column);
                }
            }
            byStep += m_inputs;
        }
    }
}

void Adam::update(Network& network)
{
    // The gradients of a recurrent network can explode (Pascanu et al., ICML 2013).
    constexpr float longestGradient = 5;
    auto byWeights = arrayAt(m_weights.gradient, 0, network.weights.size());
    byWeights *= longestGradient / std::max(longestGradient, std::sqrt(byWeights.square().sum()));

    ++m_updates;
    const auto rate =
        float(m_rate * std::sqrt(1 - std::pow(squareDecay, m_updates)) / (1 - std::pow(meanDecay, m_updates)));
    m_weights.move(network.weights, 0, network.weights.size(), rate);
    for (const int column : m_used) {
        m_embeddings.move(network.embeddings, std::size_t(column) * m_inputs, m_inputs, rate);
        m_isUsed[column] = false;
    }
    m_used.clear();
}

} // namespace ductus
