#pragma once

#include "core/questions/answers.h"

namespace ductus {

/// What an overview shows in detail.
struct ReportFocus {
    QString system;         ///< Empty for the one with the best mean score among those with the most tasks.
    bool everyTask = false; ///< Or, of the tasks that fill pages on their own, just one.
};

/// The overview of a study: the corpus, the ranking, and one system in detail. A sheet
/// without a title continues the section before it. Throws Error if the focus names no system of the study.
std::vector<Sheet> standardSheets(const Answers& answers, const ReportFocus& focus, Language language,
                                  const Job& job);

/// Whether an organiser would print the block in the body of a paper, and not in its appendix.
bool isMainExhibit(const Block& block, const Sheet& sheet);
/// Where to cut a list that is ranked by size and can run to hundreds of rows; 0 for any other block.
int rowsInOverview(const Block& block);

} // namespace ductus
