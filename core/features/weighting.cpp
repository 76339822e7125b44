#include "core/features/weighting.h"

#include "core/base/error.h"
#include "core/base/wording.h"

namespace ductus {
namespace {

const QStringList weightingNames{"tf-idf", "count", "presence", "relative", "z-score", "max-scaled"};

} // namespace

OptionSpecs weightingOptions(bool measures)
{
    const OptionSpec weight{"weight", 1.0, 0.001, 1000, tr("Multiplies the family's values")};
    if (measures)
        return {weight};
    return {{"min_documents", 2, 1, 1e6, tr("Training documents that a feature must occur in")},
            {"culling", 0, 0, 100, tr("The percentage of the training documents that a feature must occur in")},
            {"max_features", 0, 0, 1e8, tr("Keeps only the most frequent features; 0 keeps all")},
            choiceOption("weighting", weightingNames, tr("How a count becomes a value")),
            weight};
}

Weighting weightingOf(const Options& options)
{
    return Weighting(weightingNames.indexOf(options.value("weighting", "z-score").toString()));
}

void checkWeighting(const Options& options)
{
    constexpr int maxDenseFeatures = 5000;
    const int kept = options["max_features"].toInt();
    if (options["weighting"] == "z-score" && (kept == 0 || kept > maxDenseFeatures))
        throw Error(tr("With z-score weighting, every document has a value for every feature."),
                    tr("Set max_features to %1 or fewer.").arg(maxDenseFeatures));
}

} // namespace ductus
