#include "core/report/results/results_json.h"

#include "core/analysis/errors/cautions.h"
#include "core/analysis/errors/comparison.h"
#include "core/analysis/errors/confusion.h"
#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/run_history.h"
#include "core/report/results/learning_sheet.h"
#include "core/report/results/problems_sheet.h"
#include "core/report/results/seed_blocks.h"

namespace ductus {
namespace {

QJsonObject jsonAverage(const Average& average)
{
    return {{"precision", jsonNumber(average.precision)},
            {"recall", jsonNumber(average.recall)},
            {"f1", jsonNumber(average.f1)}};
}

QJsonObject jsonClasses(const Result& result)
{
    QJsonObject classes;
    const auto add = [&](const QString& name, const ClassScores& scores, int training) {
        classes[name] = QJsonObject{{"precision", jsonNumber(scores.precision.value)},
                                    {"precision_interval", jsonInterval(scores.precision)},
                                    {"recall", jsonNumber(scores.recall.value)},
                                    {"recall_interval", jsonInterval(scores.recall)},
                                    {"f1", jsonNumber(scores.f1.value)},
                                    {"f1_interval", jsonInterval(scores.f1)},
                                    {"support", jsonNumber(result.hasGold() ? scores.support : undefined)},
                                    {"predicted", scores.predicted},
                                    {"training", training}};
    };
    // Each outside author is listed apart, as the macro scores count them.
    for (int label = 0; label < result.labels.size(); ++label) {
        if (label != result.outsider || result.verifies())
            add(result.labels[label], result.scores.classes[label], result.trainingSizes[label]);
    }
    for (const auto& [name, scores] : result.outsideAuthors.asKeyValueRange())
        add(name, scores, 0);
    return classes;
}

QJsonValue jsonConfusion(const Result& result)
{
    if (!result.hasGold())
        return {};
    const Confusion confusion = confusionOf(result, indices(sizeOf(result.labels)));
    QJsonArray counts;
    for (int row = 0; row < confusion.rows.size(); ++row) {
        QJsonArray cells;
        for (int column = 0; column < confusion.columns.size(); ++column)
            cells.append(sizeOf(confusion.at(row, column)));
        counts.append(cells);
    }
    return QJsonObject{{"true", QJsonArray::fromStringList(confusion.rows)},
                       {"predicted", QJsonArray::fromStringList(confusion.columns)},
                       {"counts", counts}};
}

QJsonObject jsonResult(const Corpus& corpus, const Result& result, const Skew& skew)
{
    const Scores& scores = result.scores;
    QJsonObject macro = jsonAverage(scores.macro);
    macro["classes"] = scores.macroClasses;
    macro["precision_classes"] = scores.macroPrecisionClasses;
    return {{"system", result.run->system},
            {"task", result.task().name},
            {"kind", nameOf(result.task().kind)},
            {"seed", !result.run->hasSeed() ? QJsonValue() : QJsonValue(qint64(result.run->seed))},
            {"calibrated", result.run->isCalibrated},
            {"transductive", result.run->isTransductive},
            {"threshold", jsonNumber(result.run->threshold)},
            {"errors", jsonNumber(result.hasGold() ? sizeOf(result.errors()) : undefined)},
            {"correct", jsonNumber(result.hasGold() ? scores.correct : undefined)},
            {"rightly_rejected", jsonNumber(result.hasGold() ? sizeOf(result.rightlyRejected()) : undefined)},
            {"cautions", jsonCautions(corpus, result)},
            {"outsiders", jsonOutsiders(result)},
            {"verification", jsonVerification(result)},
            {"documents", scores.documents},
            {"answered", scores.answered},
            {"accuracy", jsonNumber(scores.accuracy.value)},
            {"accuracy_interval", jsonInterval(scores.accuracy)},
            {"micro", jsonAverage(scores.micro)},
            {"macro", macro},
            {"weighted", jsonAverage(scores.weighted)},
            {"classes", jsonClasses(result)},
            {"confusion", jsonConfusion(result)},
            {"learning_curves", jsonLearningCurves(*result.run)},
            {"over_predicted", skew.exceedsChance() ? QJsonValue(result.labels[skew.label]) : QJsonValue()}};
}

} // namespace

QJsonArray jsonCautions(const Corpus& corpus, const Result& result)
{
    QJsonArray cautions;
    for (const Caution& caution : cautionsOf(corpus, result))
        cautions.append(QJsonObject{{"kind", caution.name()},
                                    {"message", cautionSentence(caution.kind, caution.detail)},
                                    {"documents", sizeOf(caution.documents)}});
    return cautions;
}

QJsonValue jsonOutsiders(const Result& result)
{
    if (!result.hasGold() || result.outsider < 0)
        return {};
    const Rejection rejection = rejectionOf(result);
    return QJsonObject{{"documents", rejection.outsiders},
                       {"rejected", jsonNumber(rejection.outsidersRejected.value)},
                       {"rejected_interval", jsonInterval(rejection.outsidersRejected)},
                       {"known_rejected", jsonNumber(rejection.knownRejected.value)},
                       {"known_rejected_interval", jsonInterval(rejection.knownRejected)},
                       {"auc", jsonNumber(rejection.auc.value)},
                       {"auc_interval", jsonInterval(rejection.auc)}};
}

QJsonValue jsonVerification(const Result& result)
{
    if (!result.verifies())
        return {};
    const Rejection rejection = rejectionOf(result);
    QJsonObject scores = jsonAverage(result.scores.micro);
    scores["author"] = result.labels[0];
    scores["positives"] = jsonNumber(result.hasGold() ? rejection.known : undefined);
    scores["auc"] = jsonNumber(rejection.auc.value);
    scores["auc_interval"] = jsonInterval(rejection.auc);
    scores["c_at_1"] = jsonNumber(rejection.cAt1);
    scores["f05u"] = jsonNumber(rejection.f05u);
    if (result.task().target == attribute::authorship) {
        const QJsonObject official = problemsJson(result);
        for (const QString& key : official.keys())
            scores[key] = official[key];
    }
    return scores;
}

QJsonObject resultsJson(const Corpus& corpus, const Runs& runs, const Runs& older)
{
    QJsonArray all;
    QJsonArray otherSeeds;
    QJsonArray means;
    QJsonArray problemMeans;
    QJsonArray comparisons;
    for (const QString& system : systemsOf(runs)) {
        const Results results = evaluateSystem(corpus, runs, system);
        const std::vector<Skew> skews = largestSkews(results);
        for (int index = 0; index < sizeOf(results); ++index) {
            all.append(jsonResult(corpus, results[index], skews[index]));
            const Runs seeds = seedsOf(results[index].run, older);
            for (const RunPtr& seed : seeds) {
                if (seed == results[index].run)
                    continue;
                const Result other = evaluate(corpus, seed);
                otherSeeds.append(jsonResult(corpus, other, largestSkew(other)));
            }
        }
        for (const GenreMean& mean : genreMeans(corpus, results))
            means.append(QJsonObject{{"system", system},
                                     {"setting", nameOf(mean.setting)},
                                     {"accuracy", jsonNumber(mean.accuracy)},
                                     {"genres", mean.genres}});
        if (corpus.conventions.scoring == Scoring::Pan2018)
            problemMeans.append(QJsonObject{{"system", system},
                                            {"macro_f1", jsonNumber(meanOverProblems(corpus, results))},
                                            {"problems", sizeOf(results)}});
        const SettingComparison settings = compareSettings(corpus, results);
        for (int genre = 0; genre < settings.genres.size(); ++genre) {
            const Comparison& comparison = settings.byGenre[genre];
            comparisons.append(QJsonObject{{"system", system},
                                           {"genre", settings.genres[genre]},
                                           {"difference", comparison.difference.value},
                                           {"interval", jsonInterval(comparison.difference)},
                                           {"p", comparison.p}});
        }
    }
    // After the current runs, so that the first result of a system and task is its latest.
    for (const auto& other : std::as_const(otherSeeds))
        all.append(other);
    return {{"results", all},
            {"genre_means", means},
            {"problem_means", problemMeans},
            {"comparisons", comparisons},
            {"seed_means", seedMeansJson(corpus, runs, older)}};
}

QJsonValue groupsJson(const Corpus& corpus)
{
    const Groups& groups = corpus.groups;
    if (groups.numbers.empty())
        return {};
    return QJsonObject{{"count", sizeOf(groups.split(corpus.all()))},
                       {"attributes", QJsonArray::fromStringList(groups.attributes)},
                       {"threads", groups.hasThreads},
                       {"copies", !groups.originals.empty()}};
}

} // namespace ductus
