#pragma once

#include "core/analysis/ranking/tested_ranking.h"
#include "core/metrics/published_score.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// What an overview shows in detail.
struct ReportFocus {
    QString system;            ///< Empty for the one with the best mean score among those with the most tasks.
    bool everyTask = false;    ///< Or, of the tasks that fill pages on their own, just one.
    PublishedScores published; ///< To stand in the ranking.
    Runs older;                ///< Among them, the other seeds of the runs.
};

/// The overview of a study: the corpus, the ranking, and one system in detail. A cheap value.
class StandardReport {
public:
    /// The corpus must outlive it. Throws Error if the focus names no system of `runs`.
    StandardReport(const Corpus& corpus, const Runs& runs, const ReportFocus& focus, const Job& job);

    /// In the current language.
    std::vector<Sheet> sheets(const Job& job) const;

private:
    const Corpus* m_corpus;
    std::shared_ptr<const TestedRanking> m_ranking; ///< Null without rivals.
    bool m_hasOtherSystems = false;
    Runs m_older;
    Results m_results;  ///< Of the system that is shown.
    Results m_detailed; ///< Those of them that get figures.
};

} // namespace ductus
