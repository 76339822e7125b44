#pragma once

#include <vector>

namespace ductus {

/// How one network did after each pass over its training documents.
struct LearningCurve {
    struct Epoch {
        double trainingLoss = 0; ///< The mean cross-entropy while it learned, and so with dropout.
        double heldOutLoss = 0;  ///< Undefined, like the accuracy, if nothing could be held out.
        double heldOutAccuracy = 0;
    };

    std::vector<Epoch> epochs;
    int keptEpoch = 0;        ///< An index into them: the network was kept as it was then.
    std::vector<int> heldOut; ///< Ascending. Rows for a learner, and documents in a run.
};

using LearningCurves = std::vector<LearningCurve>;

} // namespace ductus
