#pragma once

#include "core/experiment/run.h"
#include "core/text/pattern.h"

namespace ductus {

// All of these need linear models.

/// The `count` columns that speak most for `label`, strongest first.
std::vector<int> strongestColumns(const Model& model, int label, int count);

/// A feature as it occurs in documents. Models store only hashes, so names come from the text.
struct NamedFeature {
    QString name;
    QString family;
    std::vector<Pattern> patterns; ///< What finds it in a text, if a search can.
    Selection documents;
    bool isMeasure = false;
};

/// One for each of `columns`, from `documents`, among which each must occur.
std::vector<NamedFeature> nameFeatures(const Corpus& corpus, const Model& model,
                                       const std::vector<int>& columns, const Selection& documents,
                                       const Job& job);

/// A feature that two models know, with each one's weight for the same class.
struct SharedWeight {
    int column = 0; ///< In the first model.
    float idf = 0;  ///< The larger of the two: small if it is common in both.
    double first = 0;
    double second = 0;
};

std::vector<SharedWeight> sharedWeights(const Model& first, const Model& second, const QString& label);

/// Pearson's.
double correlation(const std::vector<SharedWeight>& weights);

} // namespace ductus
