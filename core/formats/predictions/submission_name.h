#pragma once

#include "core/base/random.h"
#include "core/corpus/corpus.h"

#include <optional>

namespace ductus {

/// What the path of a submission says about it.
struct SubmissionName {
    QString system;
    bool isGeneric = false; ///< The system is only a word such as "predictions".
    QString folder;         ///< The name of the one that holds the file.
    QString testSet;        ///< As the name spells it; empty if it gives none.
    QStringList tasks;      ///< Those that test that set.
    std::optional<Setting> setting;
    std::optional<Seed> seed;
};

/// Understands TEAM_IN_CH_1, SYSTEM/TASK.tsv, and a task, genre or seed anywhere in the name. It touches no
/// file.
SubmissionName submissionName(const Corpus& corpus, const QString& path);

/// What a task's test set goes by: its genre, or else the task's name.
QString testSetTitle(const Task& task);

/// GxG's two letters for a genre, or its whole name if they would not tell it from another.
QString genreCode(const Corpus& corpus, const QString& genre);

} // namespace ductus
