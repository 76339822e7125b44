#pragma once

#include "core/base/job.h"

#include <chrono>
#include <memory>
#include <mutex>

namespace ductus {

/// A value that the first job to need it makes. If that job is cancelled, the next one starts again.
/// Copies share the value.
template <typename T>
class Lazy {
public:
    template <typename Make>
    const T& get(const Job& job, const Make& make) const
    {
        std::unique_lock lock(m_state->mutex, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20)))
            job.throwIfCancelled();
        if (!m_state->value)
            m_state->value = std::make_shared<const T>(make());
        return *m_state->value;
    }

    /// For a value that is made too quickly to need cancelling.
    template <typename Make>
    const T& get(const Make& make) const
    {
        const std::scoped_lock lock(m_state->mutex);
        if (!m_state->value)
            m_state->value = std::make_shared<const T>(make());
        return *m_state->value;
    }

private:
    struct State {
        std::timed_mutex mutex;
        std::shared_ptr<const T> value;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace ductus
