#pragma once

#include "core/experiment/run.h"
#include "core/text/pattern.h"

namespace ductus {

// All of these need linear models, except that Delta's profiles stand in for weights among the strongest.

/// The `count` columns that speak most for `label`, strongest first.
std::vector<int> strongestColumns(const Scorer& scorer, int label, int count);

/// A feature as it occurs in documents. Models store only hashes, so names come from the text.
struct NamedFeature {
    LocalizedText name;
    QString family;
    std::vector<Pattern> patterns; ///< What finds it in a text, if a search can.
    Selection documents;
    bool isMeasure = false;
};

/// One for each of `columns`, from `documents`. One that does not occur among them has no family.
std::vector<NamedFeature> nameFeatures(const Corpus& corpus, const Scorer& scorer,
                                       const std::vector<int>& columns, const Selection& documents,
                                       const Job& job);

/// A feature that two models know, with each one's weight for the same class.
struct SharedWeight {
    int column = 0; ///< In the first model.
    float idf = 0;  ///< The larger of the two: small if it is common in both.
    double first = 0;
    double second = 0;
};

std::vector<SharedWeight> sharedWeights(const Scorer& first, const Scorer& second, const QString& label);

/// Pearson's.
double correlation(const std::vector<SharedWeight>& weights);

struct StrongFeature {
    int label = 0; ///< Among the model's classes.
    double weight = 0;
    NamedFeature feature;
};

/// Those of the first fold, class by class, beginning with `first`.
std::vector<StrongFeature> strongFeaturesOf(const Corpus& corpus, const Run& run, const QString& first,
                                            const Job& job);

/// Two runs' weights for one class.
struct WeightComparison {
    static constexpr int cuesEachWay = 20;

    RunPtr first;
    int shared = 0;                     ///< Features that both know.
    double correlation = undefined;     ///< Over all of those.
    std::vector<SharedWeight> weights;  ///< The strongest agreements and reversals in turn, then the commonest.
    std::vector<NamedFeature> features; ///< One for each of `weights`.
};

WeightComparison compareWeights(const Corpus& corpus, const RunPtr& first, const Run& second,
                                const QString& label, const Job& job);

} // namespace ductus
