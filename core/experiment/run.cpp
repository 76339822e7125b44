#include "core/experiment/run.h"

#include "core/base/sha256.h"

namespace ductus {

QString Run::predictionAt(int position) const
{
    const int label = predicted[position];
    if (label >= 0)
        return classes[label];
    return label == someoneElse ? QT_TR_NOOP("Someone else") : QT_TR_NOOP("No answer");
}

QString Run::shownPredictionAt(int position) const
{
    return predicted[position] >= 0 ? predictionAt(position) : translated(predictionAt(position));
}

RunPtr runOn(const Run& whole, const Selection& kept)
{
    Run run = whole;
    for (Fold& fold : run.task.folds)
        fold.test = intersected(fold.test, kept);
    run.documents = intersected(whole.documents, kept);
    run.predicted.clear();
    run.scores.clear();
    run.confidences.clear();
    for (const int document : run.documents) {
        const int position = positionIn(whole.documents, document);
        run.predicted.push_back(whole.predicted[position]);
        if (whole.hasScores())
            std::ranges::copy(whole.scoresAt(position), std::back_inserter(run.scores));
        if (!whole.confidences.empty())
            run.confidences.push_back(whole.confidences[position]);
    }
    return std::make_shared<const Run>(std::move(run));
}

Recipe recipeOf(const Run& run)
{
    Recipe recipe = parseRecipe(run.recipe, run.system);
    // Training settles this choice, so it is open only in a run from before there was one.
    if (recipe.training["text"] == "auto")
        recipe.training["text"] = "whole";
    return recipe;
}

QString keyOf(const Run& run)
{
    Sha256 hash;
    hash.add((QStringList{run.system, run.task.name, run.recipe, QString::number(run.seed)} + run.classes)
                 .join(QChar())
                 .toUtf8());
    for (const Fold& fold : run.task.folds)
        hash.add(bytesOf(fold.training));
    for (const QByteArray& bytes :
         {bytesOf(run.documents), bytesOf(run.predicted), bytesOf(run.scores), bytesOf(run.confidences)})
        hash.add(bytes);
    return hash.result().toHex().left(12);
}

RunPtr findRun(const Runs& runs, const QString& system, const QString& task)
{
    const auto found = std::ranges::find_if(
        runs, [&](const RunPtr& run) { return run->system == system && run->task.name == task; });
    return found == runs.end() ? nullptr : *found;
}

QStringList tasksRunBy(const Corpus& corpus, const Runs& runs, const QString& system)
{
    QStringList names = corpus.taskNames();
    names.removeIf([&](const QString& task) { return !findRun(runs, system, task); });
    return names;
}

RunPtr runPredicting(const Runs& runs, int document)
{
    const auto found = std::ranges::find_if(
        runs, [&](const RunPtr& run) { return positionIn(run->documents, document) >= 0; });
    return found == runs.end() ? nullptr : *found;
}

Runs unlessOverlapping(const Runs& runs)
{
    Selection predicted;
    for (const RunPtr& run : runs) {
        if (!intersected(predicted, run->documents).empty())
            return {};
        predicted = united(predicted, run->documents);
    }
    return runs;
}

QStringList systemsOf(const Runs& runs)
{
    QStringList systems;
    for (const RunPtr& run : runs)
        systems.append(run->system);
    systems.removeDuplicates();
    return systems;
}

} // namespace ductus
