#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// With more classes than this, each cannot have its own colour and row.
constexpr int mostDistinctClasses = 6;

/// A run held against the corpus's labels.
struct Result {
    RunPtr run;
    QStringList labels;             ///< The run's classes, then any others in the truth.
    std::vector<int> truth;         ///< Per document of the run: an index into `labels`. Empty without gold.
    std::vector<int> trainingSizes; ///< Per label.
    Scores scores;

    const Task& task() const { return run->task; }
    bool hasGold() const { return !truth.empty(); }
    bool isCorrect(int position) const { return truth[position] == run->predicted[position]; }
    bool hasManyClasses() const { return labels.size() > mostDistinctClasses; }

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
};

using Results = std::vector<Result>;

/// There is gold only if every test document has its label: scores never rest on a part.
Result evaluate(const Corpus& corpus, const RunPtr& run);

/// The results of one system, in the order of the corpus's tasks.
Results evaluateSystem(const Corpus& corpus, const Runs& runs, const QString& system);

/// The unweighted mean accuracy over genres in one setting, which is GxG's official score.
struct GenreMean {
    Setting setting = Setting::InGenre;
    double accuracy = undefined; ///< Undefined unless every genre of the corpus has a score.
    int genres = 0;
};

/// One mean for each genre setting among `results`, which are one system's.
std::vector<GenreMean> genreMeans(const Corpus& corpus, const Results& results);

} // namespace ductus
