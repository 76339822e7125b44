#pragma once

#include "core/base/random.h"
#include "core/corpus/column.h"

namespace ductus {

/// Some of the documents that have one value of an attribute.
struct ValueSample {
    QString value;
    int outOf = 0;
    std::vector<int> documents; ///< In the order drawn.
};

/// Up to `count` documents for each value that occurs. A larger count extends the same draw.
std::vector<ValueSample> sampleByValue(const Column& column, const Selection& documents, int count, Seed seed);

} // namespace ductus
