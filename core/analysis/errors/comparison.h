#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// Two runs on the documents that both predicted.
struct Comparison {
    Selection bothRight;
    Selection onlyFirst; ///< Right in the first run, wrong in the second.
    Selection onlySecond;
    Selection bothWrong;
    Estimate difference;  ///< The first's accuracy minus the second's, by paired bootstrap.
    double p = undefined; ///< See PairedDesign, as for `detectable`.
    double detectable = undefined;

    int documents() const
    {
        return sizeOf(bothRight) + sizeOf(onlyFirst) + sizeOf(onlySecond) + sizeOf(bothWrong);
    }
    bool isSignificant() const;
};

/// Both results need gold.
Comparison compare(const Corpus& corpus, const Result& first, const Result& second);

/// The same over pairs of results on the same tasks: the documents pooled, and the mean of the differences.
Comparison compareOverTasks(const Corpus& corpus, const Results& first, const Results& second);

/// In-genre against cross-genre in every genre that has both, with gold.
struct SettingComparison {
    QStringList genres;
    std::vector<Comparison> byGenre; ///< With Holm's correction across genres.
    Estimate meanDifference;
};

SettingComparison compareSettings(const Corpus& corpus, const Results& results);

/// The result for one genre and setting, or null.
const Result* findResult(const Results& results, Setting setting, const QString& genre);

} // namespace ductus
