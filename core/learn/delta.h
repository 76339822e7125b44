#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// Scores each class by how much nearer its profile of z-scores is than the classes' are on average.
class DeltaClassifier : public Classifier {
public:
    /// To each class.
    virtual std::vector<double> deltasOf(SparseRow row) const = 0;
    /// For each column, also those that the row lacks, its part of a class's score.
    virtual std::vector<double> termsOf(SparseRow row, int label) const = 0;
    /// The class's mean z-score.
    virtual double profile(int column, int label) const = 0;
};

} // namespace ductus
