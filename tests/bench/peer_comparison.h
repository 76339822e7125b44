#pragma once

#include "tests/bench/timing.h"

namespace ductus {

// `ductus run --recipe ngram-svm` and peer.py take turns. The result is Ductus's median time, and its note has
// the ratio of the medians, and each side's time, peak memory and accuracies.

Timing gxgBesidePeer(const QString& gxg);
Timing largeTestBesidePeer(const QString& pan11);

} // namespace ductus
