#pragma once

#include "core/learn/cholesky.h"
#include "core/learn/linear.h"

#include <optional>

namespace ductus {

/// Ridge regression on the classes, solved exactly in the dual. Its time grows with the cube of the rows.
class Ridge {
public:
    /// `training` must outlive it. `strength` is in units of the rows' variance, so the scale of the values
    /// does not matter.
    Ridge(const TrainingSet& training, double strength, const Job& job);

    LinearClassifier classifier(const Job& job) const;
    /// For each of `rows`, the scores of the model that is fitted without them all.
    std::vector<float> scoresWithout(const std::vector<int>& rows, const Job& job) const;

private:
    /// Per separator and row: 1 for the separator's class, and else −1.
    double target(int separator, int row) const { return m_training.labels[row] == separator ? 1 : -1; }

    const TrainingSet& m_training;
    double m_constant = 0; ///< The square of the constant feature, whose weight gives the bias.
    std::optional<Cholesky> m_factors;
    std::vector<std::vector<double>> m_alphas; ///< By separator and row.
};

} // namespace ductus
