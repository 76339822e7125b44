#pragma once

#include "core/base/lazy.h"
#include "core/corpus/task.h"
#include "core/experiment/model.h"
#include "core/metrics/scores.h"

namespace ductus {

class SurrogateCache;

/// What a span of a document adds for one class, as the user's own tools computed it.
struct Attribution {
    int document = 0;
    int label = 0; ///< Among the run's classes.
    int begin = 0; ///< As in a Span.
    int end = 0;
    float weight = 0;

    bool operator==(const Attribution&) const = default;
};

/// One system's predictions for one task, and what is needed to make them again.
struct Run {
    QString system;
    Task task;
    QStringList classes; ///< Those that could be predicted. In verification, the author and `outsiderClass`.
    Selection documents; ///< The task's test documents.
    std::vector<int> predicted; ///< Per document: an index into `classes`, `someoneElse` or `noAnswer`.
    /// Per document, one score for each class; empty if the system gave none. A class that a fold did not
    /// train on has minus infinity.
    std::vector<float> scores;
    /// Per document, how sure the system is of its best class, or in verification of the known author; empty if
    /// it did not say.
    std::vector<float> confidences;
    bool isCalibrated = false;       ///< Whether the confidences are probabilities.
    double threshold = undefined;    ///< Below this confidence it answers "someone else".
    std::vector<ModelHandle> models; ///< Per fold; empty if they were not kept.
    QString recipe;                  ///< As TOML, the way that it ran on this task.
    QString sourceRecipe;            ///< As it was given, if that stands for a recipe for each kind of task.
    bool isTransductive = false;     ///< Whether it looked at the unlabelled test documents.
    Seed seed = defaultSeed;
    QString corpusHash;
    QString version;
    bool isImportedSeed = false;           ///< It was imported as one of a system's seeds.
    bool isHidden = false;                 ///< The study keeps it, but shows it only in its history.
    std::vector<Attribution> attributions; ///< By document.
    Lazy<SurrogateCache> surrogates;       ///< Read them through surrogateOf().
    std::vector<LearningCurves> curves;    ///< Per fold; empty unless networks were trained.

    bool hasSeed() const { return isImportedSeed || !recipe.isEmpty(); }
    bool hasScores() const { return !scores.empty(); }
    std::span<const float> scoresAt(int position) const
    {
        return std::span(scores).subspan(std::size_t(position) * classes.size(), classes.size());
    }
    /// Whether the prediction is "someone else", which in verification is a class.
    bool rejects(int position) const
    {
        return predicted[position] == (task.kind == TaskKind::Verification ? 1 : someoneElse);
    }
    /// The class, "Someone else" or "No answer", as files and filters have it.
    QString predictionAt(int position) const;
    /// The same in the current language.
    QString shownPredictionAt(int position) const;
};

using RunPtr = std::shared_ptr<const Run>;
using Runs = std::vector<RunPtr>;

/// The run's predictions for those of its documents that are among `kept`.
RunPtr runOn(const Run& whole, const Selection& kept);

/// The recipe of a run that Ductus trained.
Recipe recipeOf(const Run& run);

/// Runs with the same key are the same predictions, made in the same way.
QString keyOf(const Run& run);

/// Null if there is none.
RunPtr findRun(const Runs& runs, const QString& system, const QString& task);

/// The first that predicts `document`; null if none does.
RunPtr runPredicting(const Runs& runs, int document);

/// `runs` if they give each document at most one prediction, and else none.
Runs unlessOverlapping(const Runs& runs);

/// The systems that have runs, in order of first appearance.
QStringList systemsOf(const Runs& runs);

/// The names of the tasks on which `system` has a run, in the corpus's order.
QStringList tasksRunBy(const Corpus& corpus, const Runs& runs, const QString& system);

} // namespace ductus
