#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// The sum of the weights of each class's rows.
std::vector<double> classWeightsOf(const TrainingSet& training);

/// Each class's share of the weight of all rows.
std::vector<double> classSharesOf(const TrainingSet& training);

/// Each column's weighted mean over the rows of one class.
std::vector<double> centroidOf(const TrainingSet& training, int label, const Job& job);

/// Each column's weighted mean and standard deviation over all rows. An absent value counts as 0.
struct ColumnMoments {
    ColumnMoments(const TrainingSet& training, const Job& job);

    /// 0 for a column that never varies.
    double zScore(int column, double value) const
    {
        return deviations[column] == 0 ? 0 : (value - means[column]) / deviations[column];
    }

    std::vector<double> means;
    std::vector<double> deviations;
};

/// A value for every column.
std::vector<float> denseRow(SparseRow row, int columnCount);

/// Throws Error if a value is negative.
void requireNoNegatives(const TrainingSet& training, const QString& learner, const Job& job);

} // namespace ductus
