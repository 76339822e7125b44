#pragma once

#include "core/base/error.h"
#include "core/metrics/scores.h"

namespace ductus {

/// One system's published scores on one task, with no predictions behind them. What is not given is undefined.
struct PublishedScore {
    QString system;
    QString task;
    Place place; ///< Its row; the file is named without its folder.
    double accuracy = undefined;
    Average macro; ///< In verification, the scores of the one author.
    Average micro;
    double rounding = 0; ///< How far each number may lie from the one that was measured.
};

using PublishedScores = std::vector<PublishedScore>;

/// Why an F1 cannot follow from its precision and recall, however they were rounded; empty if it can.
/// A mean of the classes' F1 may lie anywhere below the harmonic mean of their mean precision and recall.
QString doubtAboutF1(const PublishedScore& score, bool isVerification);

/// The files that the scores came from, each once.
QStringList sourcesOf(const PublishedScores& scores);

} // namespace ductus
