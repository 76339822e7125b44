#pragma once

#include "core/analysis/style/style_options.h"
#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/features/weighting.h"
#include "core/text/pattern.h"

#include <array>
#include <optional>

namespace ductus {

/// Documents on the first two principal components of one family's features. See docs/explore.md#map.
struct StyleMap {
    /// A feature that pulls documents towards one end of an axis.
    struct Driver {
        QString name;
        double loading = 0;
        std::optional<Pattern> pattern;
        Selection documents; ///< Those that have most of it.
    };
    struct Component {
        std::vector<double> positions; ///< For each document.
        double varianceShare = 0;
        std::vector<Driver> drivers; ///< A few for each end, from the highest loading to the lowest.
    };

    Selection documents;
    QString family;
    int features = 0;
    Weighting weighting = Weighting::ZScore; ///< Or tf-idf for short texts, or Count for values as they are.
    std::array<Component, 2> axes;
};

/// Throws Error if there are too few documents, or if the family finds no difference between them.
StyleMap mapDocuments(const Corpus& corpus, const Selection& documents, const MapOptions& options,
                      const Job& job);

/// The share of the map's variance that lies between the values of an attribute, less what as many values
/// would get by chance (adjusted R²). Undefined unless there are several values, and one of them repeats.
double spreadExplainedBy(const Column& attribute, const StyleMap& map);

/// Throws Error unless there are two documents to compare.
void requireSeveralDocuments(const Selection& documents);

} // namespace ductus
