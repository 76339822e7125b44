#include "core/learn/lstm/network.h"

#include "core/base/numbers.h"

#include <Eigen/Core>
#include <array>

namespace ductus {
namespace {

using Eigen::Map;
using Eigen::MatrixXf;
using Eigen::VectorXf;

/// Windows side by side, a column for each step: all first steps, then all second steps, and so on. The longest
/// window comes first, so those that go on are always the leftmost, and nothing is padded.
struct PackedSteps {
    explicit PackedSteps(std::span<const StepWindow> windows)
        : order(descendingOrder(sizeOf(windows), [&](int window) { return windows[window].steps.size(); }))
    {
        for (const StepWindow& window : windows)
            firstSteps.push_back(firstSteps.back() + sizeOf(window.steps));
        for (int active = sizeOf(order), time = 0; active > 0; ++time) {
            while (active > 0 && length(order[active - 1]) <= time)
                --active;
            if (active > 0)
                starts.push_back(starts.back() + active);
        }
    }

    int length(int window) const { return firstSteps[window + 1] - firstSteps[window]; }
    int duration() const { return sizeOf(starts) - 1; }
    int active(int time) const { return starts[time + 1] - starts[time]; }
    int stepCount() const { return firstSteps.back(); }

    /// Calls `visit(column, window, step)`, where steps are counted through all windows.
    template <typename Visit>
    void forEachColumn(bool isBackward, const Visit& visit) const
    {
        for (int time = 0; time < duration(); ++time) {
            for (int rank = 0; rank < active(time); ++rank) {
                const int window = order[rank];
                visit(starts[time] + rank, window,
                      isBackward ? firstSteps[window + 1] - 1 - time : firstSteps[window] + time);
            }
        }
    }

    std::vector<int> order;
    std::vector<int> firstSteps{0}; ///< Per window, and then the number of steps.
    std::vector<int> starts{0};     ///< The first column of each time.
};

/// One direction's pass over packed windows. The gates' rows are input, forget, output and candidate.
class Direction {
public:
    Direction(const Network& network, const PackedSteps& packing, bool isBackward)
        : m_packing(packing), m_isBackward(isBackward), m_inputs(network.shape.inputs),
          m_hidden(network.shape.hidden), m_offset(isBackward ? network.shape.gateCount() : 0),
          m_weights(&network.weights[m_offset], 4 * m_hidden, m_inputs + m_hidden + 1)
    {
    }

    /// Adds each window's mean state to its column of `pooled`.
    void forward(const MatrixXf& inputs, MatrixXf& pooled)
    {
        const int h = m_hidden;
        const int columns = m_packing.stepCount();
        m_seen.setZero(m_inputs + h, columns);
        m_packing.forEachColumn(m_isBackward, [&](int column, int /*window*/, int step) {
            m_seen.col(column).head(m_inputs) = inputs.col(step);
        });
        m_gates = m_weights.col(m_inputs + h).replicate(1, columns);
        m_gates.noalias() += m_weights.leftCols(m_inputs) * m_seen.topRows(m_inputs);
        m_cells.resize(h, columns);
        m_squashed.resize(h, columns);
        for (int time = 0; time < m_packing.duration(); ++time) {
            const int first = m_packing.starts[time];
            const int count = m_packing.active(time);
            if (time > 0)
                m_gates.middleCols(first, count).noalias() +=
                    m_weights.middleCols(m_inputs, h) * m_seen.block(m_inputs, first, h, count);
            for (int rank = 0; rank < count; ++rank)
                advance(time, rank, pooled);
        }
    }

    /// Adds to the gradients by the weights and by the inputs, given that by the mean states.
    void backward(const MatrixXf& byPooled, std::vector<float>& byWeights, MatrixXf& byInputs)
    {
        const int h = m_hidden;
        const MatrixXf transposed = m_weights.transpose();
        MatrixXf byState = MatrixXf::Zero(h, byPooled.cols());
        MatrixXf byCell = MatrixXf::Zero(h, byPooled.cols());
        for (int time = m_packing.duration() - 1; time >= 0; --time) {
            const int count = m_packing.active(time);
            for (int rank = 0; rank < count; ++rank) {
                const int window = m_packing.order[rank];
                byState.col(rank) +=
                    byPooled.col(window).segment(pooledRow(), h) / float(m_packing.length(window));
                retreat(time, rank, byState.col(rank).data(), byCell.col(rank).data());
            }
            byState.leftCols(count).noalias() =
                transposed.middleRows(m_inputs, h) * m_gates.middleCols(m_packing.starts[time], count);
        }
        Map<MatrixXf> gradient(&byWeights[m_offset], 4 * h, m_inputs + h + 1);
        gradient.leftCols(m_inputs + h).noalias() += m_gates * m_seen.transpose();
        const MatrixXf bySeen = transposed.topRows(m_inputs) * m_gates;
        m_packing.forEachColumn(m_isBackward, [&](int column, int /*window*/, int step) {
            byInputs.col(step) += bySeen.col(column);
            gradient.col(m_inputs + h) += m_gates.col(column);
        });
    }

private:
    int pooledRow() const { return m_isBackward ? m_hidden : 0; }
    auto gate(int column, int which) { return m_gates.col(column).segment(which * m_hidden, m_hidden).array(); }

    void advance(int time, int rank, MatrixXf& pooled)
    {
        const int column = m_packing.starts[time] + rank;
        const int window = m_packing.order[rank];
        auto sigmoids = m_gates.col(column).head(3 * m_hidden).array();
        sigmoids = 0.5F + 0.5F * (0.5F * sigmoids).tanh();
        gate(column, 3) = gate(column, 3).tanh();
        auto cell = m_cells.col(column).array();
        cell = gate(column, 0) * gate(column, 3);
        if (time > 0)
            cell += gate(column, 1) * m_cells.col(m_packing.starts[time - 1] + rank).array();
        m_squashed.col(column) = cell.tanh();
        const auto state = (gate(column, 2) * m_squashed.col(column).array()).matrix();
        pooled.col(window).segment(pooledRow(), m_hidden) += state / float(m_packing.length(window));
        if (time + 1 < m_packing.length(window))
            m_seen.col(m_packing.starts[time + 1] + rank).tail(m_hidden) = state;
    }

    /// Replaces the step's gates by the gradient by their sums, and carries that by the cell a step back.
    void retreat(int time, int rank, float* stateGradient, float* cellGradient)
    {
        const int column = m_packing.starts[time] + rank;
        Map<Eigen::ArrayXf> byState(stateGradient, m_hidden);
        Map<Eigen::ArrayXf> byCell(cellGradient, m_hidden);
        const auto squashed = m_squashed.col(column).array();
        auto input = gate(column, 0);
        auto forget = gate(column, 1);
        auto output = gate(column, 2);
        auto candidate = gate(column, 3);
        byCell += byState * output * (1 - squashed.square());
        output = byState * squashed * output * (1 - output);
        auto& spare = byState; // It has been used up.
        spare = byCell * candidate * input * (1 - input);
        candidate = byCell * input * (1 - candidate.square());
        input = spare;
        byCell *= forget;
        if (time > 0)
            forget = byCell * m_cells.col(m_packing.starts[time - 1] + rank).array() * (1 - forget);
        else
            forget.setZero();
    }

    const PackedSteps& m_packing;
    bool m_isBackward;
    int m_inputs;
    int m_hidden;
    std::size_t m_offset;
    Map<const MatrixXf> m_weights;
    MatrixXf m_seen; ///< The input, and under it the last state.
    MatrixXf m_gates;
    MatrixXf m_cells;
    MatrixXf m_squashed;
};

/// Calls `visit(offset, share)` for each head that takes part in a genre's logits.
template <typename Visit>
void forEachHead(const NetworkShape& shape, int genre, const Visit& visit)
{
    const std::size_t shared = 2 * shape.gateCount();
    visit(shared, 1.0F);
    for (int each = 0; each < shape.genres; ++each) {
        if (genre < 0 || genre == each)
            visit(shared + (1 + each) * shape.headCount(), genre < 0 ? 1 / float(shape.genres) : 1);
    }
}

class Pass {
public:
    Pass(const Network& network, std::span<const StepWindow> windows)
        : m_network(network), m_shape(network.shape), m_windows(windows), m_packing(windows),
          m_directions{{{network, m_packing, false}, {network, m_packing, true}}},
          m_inputs(MatrixXf::Zero(m_shape.inputs, m_packing.stepCount())),
          m_pooled(MatrixXf::Zero(2 * m_shape.hidden + 1, sizeOf(windows)))
    {
        const Map<const MatrixXf> embeddings(network.embeddings.data(), m_shape.inputs, m_shape.columns);
        for (int column = 0; const StepWindow& window : windows) {
            for (const SparseRow step : window.steps) {
                auto input = m_inputs.col(column++);
                for (const Entry entry : step)
                    input += entry.value * embeddings.col(entry.column);
            }
        }
        m_inputs = m_inputs.array().tanh();
        m_pooled.bottomRows(1).setOnes();
        for (Direction& direction : m_directions)
            direction.forward(m_inputs, m_pooled);
    }

    VectorXf logits(int window) const
    {
        VectorXf sum = VectorXf::Zero(m_shape.classes);
        forEachHead(m_shape, m_windows[window].genre, [&](std::size_t offset, float share) {
            const auto weights = head(offset);
            for (int row = 0; row < m_pooled.rows(); ++row)
                sum += share * m_pooled(row, window) * weights.col(row);
        });
        return sum.array() - sum.mean();
    }

    Gradient gradient() &&
    {
        Gradient gradient{.weights = std::vector<float>(m_shape.weightCount())};
        MatrixXf byPooled = MatrixXf::Zero(m_pooled.rows(), m_pooled.cols());
        for (int index = 0; index < sizeOf(m_windows); ++index) {
            const StepWindow& window = m_windows[index];
            const VectorXf own = logits(index);
            gradient.loss += window.weight * crossEntropy({own.data(), std::size_t(own.size())}, window.label);
            VectorXf byLogits = (own.array() - own.maxCoeff()).exp();
            byLogits *= window.weight / byLogits.sum();
            byLogits[window.label] -= window.weight;
            forEachHead(m_shape, window.genre, [&](std::size_t offset, float share) {
                Map<MatrixXf> byHead(&gradient.weights[offset], m_shape.classes, m_pooled.rows());
                for (int row = 0; row < m_pooled.rows(); ++row) {
                    byHead.col(row) += share * m_pooled(row, index) * byLogits;
                    byPooled(row, index) += share * head(offset).col(row).dot(byLogits);
                }
            });
        }
        MatrixXf byInputs = MatrixXf::Zero(m_inputs.rows(), m_inputs.cols());
        for (Direction& direction : m_directions)
            direction.backward(byPooled, gradient.weights, byInputs);
        byInputs.array() *= 1 - m_inputs.array().square();
        gradient.steps.assign(byInputs.data(), byInputs.data() + byInputs.size());
        return gradient;
    }

private:
    Map<const MatrixXf> head(std::size_t offset) const
    {
        return {&m_network.weights[offset], m_shape.classes, m_pooled.rows()};
    }

    const Network& m_network;
    const NetworkShape& m_shape;
    std::span<const StepWindow> m_windows;
    PackedSteps m_packing;
    std::array<Direction, 2> m_directions;
    MatrixXf m_inputs;
    MatrixXf m_pooled; ///< The mean states of both directions, and a constant.
};

} // namespace

Network Network::initial(const NetworkShape& shape, Random& random)
{
    Network network{shape, std::vector<float>(shape.embeddingCount()), std::vector<float>(shape.weightCount())};
    const auto draw = [&](std::span<float> values, float reach) {
        for (float& value : values)
            value = reach * (2 * random.fraction() - 1);
    };
    draw(network.embeddings, 0.1F);
    // The genres' heads start at 0, and so as the shared one.
    draw(std::span(network.weights).first(2 * shape.gateCount() + shape.headCount()),
         1 / std::sqrt(float(shape.hidden)));
    // An open forget gate lets the first gradients reach far back (Jozefowicz et al., ICML 2015).
    for (const std::size_t end : {shape.gateCount(), 2 * shape.gateCount()})
        std::fill_n(&network.weights[end - 3 * shape.hidden], shape.hidden, 1.0F);
    return network;
}

std::vector<float> logitsOf(const Network& network, std::span<const StepWindow> windows)
{
    const Pass pass(network, windows);
    std::vector<float> all;
    for (int window = 0; window < sizeOf(windows); ++window) {
        const VectorXf own = pass.logits(window);
        all.insert(all.end(), own.data(), own.data() + own.size());
    }
    return all;
}

Gradient gradientOf(const Network& network, std::span<const StepWindow> windows)
{
    return Pass(network, windows).gradient();
}

double crossEntropy(std::span<const float> logits, int label)
{
    const double best = std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits)
        sum += std::exp(logit - best);
    return best + std::log(sum) - logits[label];
}

} // namespace ductus
