#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/result.h"
#include "core/metrics/estimate.h"

#include <QString>

#include <vector>

namespace ductus {

/// The one score that suits a task. Accuracy says little where most documents are by someone else.
struct MainScore {
    QString name;
    Estimate estimate; ///< Only accuracy has an interval.
};

MainScore mainScoreOf(const Corpus& corpus, const Result& result);

/// The mean of independent estimates, with the interval of Zou and Donner (2008).
Estimate meanEstimate(const std::vector<Estimate>& estimates);

} // namespace ductus
