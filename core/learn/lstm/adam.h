#pragma once

#include "core/base/job.h"
#include "core/learn/lstm/network.h"

namespace ductus {

/// Adam (Kingma and Ba, ICLR 2015). An embedding moves only in the batches that have its column.
class Adam {
public:
    Adam(const NetworkShape& shape, float rate, const Job& job);

    /// Adds a part of a batch. The order of the parts decides the rounding.
    void add(const Gradient& gradient, std::span<const StepWindow> windows);
    /// Moves the network by what was added since the last time.
    void update(Network& network);

    int updates() const { return m_updates; }

private:
    struct Moments {
        Moments(std::size_t count, const Job& job);
        /// For the values from `first` on. It empties their gradient.
        void move(std::vector<float>& values, std::size_t first, std::size_t count, float rate);

        std::vector<float> gradient;
        std::vector<float> means;
        std::vector<float> squares;
    };

    int m_inputs;
    float m_rate;
    int m_updates = 0;
    Moments m_weights;
    Moments m_embeddings;
    std::vector<bool> m_isUsed; ///< Per column.
    std::vector<int> m_used;
};

} // namespace ductus
