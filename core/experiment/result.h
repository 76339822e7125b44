#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"
#include "core/metrics/paired.h"

#include <QMap>

namespace ductus {

/// With more classes than this, each cannot have its own colour and row.
constexpr int maxDistinctClasses = 6;

/// A run held against the corpus's labels.
struct Result {
    RunPtr run;
    QStringList labels;             ///< The run's classes, then any others in the truth.
    std::vector<int> truth;         ///< Per document of the run: an index into `labels`. Empty without gold.
    std::vector<int> trainingSizes; ///< Per label.
    std::vector<int> groups;        ///< Per document of the run: its group, or `alone`.
    /// Those of `classes` follow `labels`. The others are official, and count each outside author apart.
    Scores scores;
    /// The last label, "Someone else", which stands for all authors that the run does not know; -1 in a closed
    /// task.
    int outsider = -1;
    QMap<QString, ClassScores> outsideAuthors; ///< In open attribution, those that `outsider` stands for.

    const Task& task() const { return run->task; }
    bool hasGold() const { return !truth.empty(); }
    bool verifies() const { return task().kind == TaskKind::Verification; }
    /// The prediction as an index into `labels`, or negative if it is none of them.
    int answerAt(int position) const
    {
        return outsider >= 0 && run->predicted[position] == someoneElse ? outsider : run->predicted[position];
    }
    /// Rejecting an outsider is correct, although the official scores give nothing for it.
    bool isCorrect(int position) const { return truth[position] == answerAt(position); }
    bool hasManyClasses() const { return labels.size() > maxDistinctClasses; }

    /// The documents at the positions that `keep` accepts.
    template <typename Predicate>
    Selection documentsWhere(const Predicate& keep) const
    {
        Selection kept;
        for (int position = 0; position < sizeOf(run->documents); ++position) {
            if (keep(position))
                kept.push_back(run->documents[position]);
        }
        return kept;
    }
    Selection predictedAs(int label) const;
    Selection belongingTo(int label) const;
    Selection errors() const;
    /// The outsiders' documents that open attribution rejects: no errors, and yet worth nothing in the scores.
    Selection rightlyRejected() const;

    /// The share of `whole` that is in `part`, with an interval over groups. All are documents of the run.
    Estimate share(const Selection& part, const Selection& whole) const;
};

using Results = std::vector<Result>;

/// There is gold only if every test document has its label: scores never rest on a part.
Result evaluate(const Corpus& corpus, const RunPtr& run);

/// For comparing outcomes on each of some sets of documents.
PairedDesign pairedDesignOf(const Corpus& corpus, const std::vector<Selection>& strata);

/// For each of `documents`: 1 if it is in `first`, less 1 if it is in `second`.
std::vector<int> differencesOn(const Selection& documents, const Selection& first, const Selection& second);

/// Result::isCorrect() for one document, whose true class is `truth`. The others need no gold.
bool isRightAbout(const Run& run, int position, const QString& truth);

/// The results of one system, in the order of the corpus's tasks.
Results evaluateSystem(const Corpus& corpus, const Runs& runs, const QString& system);

/// The mean macro F1 of one system, which is the official score of PAN 2018 and 2019. Undefined unless every
/// task has a score.
double meanOverProblems(const Corpus& corpus, const Results& results);

/// The unweighted mean accuracy over genres in one setting, which is GxG's official score.
struct GenreMean {
    Setting setting = Setting::InGenre;
    double accuracy = undefined; ///< Undefined unless every genre of the corpus has a score.
    int genres = 0;
};

/// One mean for each genre setting among `results`, which are one system's.
std::vector<GenreMean> genreMeans(const Corpus& corpus, const Results& results);

} // namespace ductus
