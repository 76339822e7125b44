#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/result.h"
#include "core/metrics/estimate.h"

#include <QString>

namespace ductus {

/// The one score that suits a task. Accuracy says little where most documents are by someone else.
struct MainScore {
    QString name;
    Estimate estimate; ///< Only accuracy has an interval.
};

MainScore mainScoreOf(const Corpus& corpus, const Result& result);

} // namespace ductus
