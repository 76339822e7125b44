#pragma once

#include "core/features/sequence.h"
#include "core/learn/learner.h"

namespace ductus {

/// That of a learner which `readsSequences`.
class SequenceClassifier : public Classifier {
public:
    virtual SequenceShape shape() const = 0;
    /// For each step of a sequence, what the score of `label` loses without it.
    virtual std::vector<double> lossesWithoutSteps(SparseRow sequence, int label, const Job& job) const = 0;
};

} // namespace ductus
