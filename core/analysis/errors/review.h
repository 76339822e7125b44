#pragma once

#include "core/experiment/result.h"

#include <optional>

namespace ductus {

/// Which of a run's errors to read by hand.
struct ErrorSample {
    int size = 50;
    Seed seed = defaultSeed;

    /// As the filter `errors:` has it: "50/1". The seed may be left out. Nothing if `text` is not that.
    static std::optional<ErrorSample> parse(const QString& text);
    QString text() const { return QString("%1/%2").arg(size).arg(seed); }

    /// In the order drawn. A larger size extends the same draw, and two runs share as much of theirs as they
    /// can.
    std::vector<int> drawFrom(const Result& result) const;
};

} // namespace ductus
