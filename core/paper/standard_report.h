#pragma once

#include "core/metrics/published_score.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// What an overview shows in detail.
struct ReportFocus {
    QString system;            ///< Empty for the one with the best mean score among those with the most tasks.
    bool everyTask = false;    ///< Or, of the tasks that fill pages on their own, just one.
    PublishedScores published; ///< To stand in the ranking.
};

/// An overview: the corpus, the scores of all systems, then one system's confusion, classes, comparison and
/// skew. Throws Error if `focus` names a system that has no run.
std::vector<Sheet> standardReport(const Corpus& corpus, const Runs& runs, const ReportFocus& focus = {});

} // namespace ductus
