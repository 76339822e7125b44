#include "core/report/overview/summary_tiles.h"

#include "core/analysis/errors/main_score.h"
#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/analysis/summary/corpus_parts.h"
#include "core/analysis/summary/lengths.h"
#include "core/base/wording.h"
#include "core/metrics/paired.h"
#include "core/metrics/ranks.h"
#include "core/report/results/rejection_tables.h"

#include <algorithm>

namespace ductus {
namespace {

Tile documentsTile(const Corpus& corpus)
{
    QStringList facts;
    if (const Column* genres = corpus.findColumn(attribute::genre))
        facts.append(counted(genres->values.size(), "%n genre", "%n genres"));
    facts.append(counted(corpus.classes().values.size(), "%n class", "%n classes"));
    return {tr("Documents"),
            formatCount(corpus.includedCount()),
            facts.join(" · "),
            {tr("all documents"), corpus.all()}};
}

std::vector<Tile> untrainedTiles(const Corpus& corpus)
{
    const Selection training = trainingDocuments(corpus);
    Selection test;
    for (const Task& task : corpus.tasks)
        test = united(test, task.test());
    const Estimate length = lengthQuartiles(corpus, corpus.all());
    return {documentsTile(corpus),
            {tr("To train on"),
             formatCount(sizeOf(training)),
             tr("documents"),
             {tr("training documents"), training}},
            {tr("To predict"),
             formatCount(sizeOf(test)),
             tr("in %1").arg(counted(sizeOf(corpus.tasks), "%n task", "%n tasks")),
             {tr("all test documents"), test}},
            {tr("Median words"),
             formatNumber(length.value, 0),
             tr("middle half: %1 to %2").arg(formatNumber(length.low, 0), formatNumber(length.high, 0)),
             {tr("all documents"), corpus.all()}}};
}

Link testedBy(const Results& results)
{
    if (results.size() == 1)
        return allTestedLink(results[0]);
    Link link{tr("all test documents")};
    for (const Result& result : results)
        link.documents = united(link.documents, result.run->documents);
    return link;
}

/// `results` are of one kind.
Tile meanTile(const Corpus& corpus, const QString& title, const Results& results, bool showsInterval)
{
    std::vector<Estimate> scores;
    std::vector<Selection> tested;
    for (const Result& result : results) {
        scores.push_back(mainScoreOf(corpus, result).estimate);
        tested.push_back(result.run->documents);
    }
    Tile tile = shareTile(title.arg(mainScoreOf(corpus, results[0]).name),
                          meanOfEstimates(scores, pairedDesignOf(corpus, tested).hasIndependentStrata()),
                          testedBy(results));
    if (results.size() > 1 && (!showsInterval || tile.detail.isEmpty()))
        tile.detail = tr("mean of %1").arg(counted(sizeOf(results), "%n task", "%n tasks"));
    return tile;
}

Tile skewCountTile(const Results& all, Setting setting)
{
    const std::vector<Skew> skews = largestSkews(all);
    Link link{tr("given an over-predicted class")};
    int genres = 0;
    int skewed = 0;
    for (int index = 0; index < sizeOf(all); ++index) {
        if (all[index].task().setting != setting)
            continue;
        ++genres;
        if (skews[index].exceedsChance()) {
            ++skewed;
            link.documents = united(link.documents, all[index].predictedAs(skews[index].label));
        }
    }
    return {tr("Genres with a skew"), tr("%1 of %2").arg(formatCount(skewed), formatCount(genres)),
            tr("%1, beyond chance").arg(settingTitle(setting).toLower()), link};
}

std::vector<Tile> genreTiles(const Corpus& corpus, const Results& results)
{
    std::vector<Tile> tiles;
    Setting last = Setting::InGenre;
    for (const Setting setting : {Setting::InGenre, Setting::CrossGenre}) {
        Results ofSetting = results;
        std::erase_if(ofSetting, [&](const Result& result) { return result.task().setting != setting; });
        if (!ofSetting.empty()) {
            tiles.push_back(meanTile(corpus,
                                     setting == Setting::InGenre ? tr("%1, in-genre") : tr("%1, cross-genre"),
                                     ofSetting, true));
            last = setting;
        }
    }
    tiles.push_back(skewCountTile(results, last));
    return tiles;
}

std::vector<Tile> taskTiles(const Corpus& corpus, const Result& result)
{
    const Link tested = testedBy({result});
    const MainScore main = mainScoreOf(corpus, result);
    std::vector<Tile> tiles{shareTile(main.name, main.estimate, tested)};
    if (tiles[0].detail.isEmpty())
        tiles[0].detail = countedDocuments(result.scores.documents);
    if (result.outsider >= 0) {
        const Rejection rejection = rejectionOf(result);
        const Selection rejected =
            intersected(result.belongingTo(result.outsider), result.predictedAs(result.outsider));
        tiles.push_back(shareTile(tr("Outsiders rejected"), rejection.outsidersRejected,
                                  linkTo(result, tr("outsiders, rejected"), rejected)));
    } else if (corpus.conventions.scoring == Scoring::Pan2018) {
        tiles.push_back(shareTile(tr("Accuracy"), result.scores.accuracy, tested));
    } else {
        tiles.push_back(shareTile(tr("Macro F1"), {result.scores.macro.f1}, tested));
        tiles.back().detail =
            tr("mean of %1").arg(counted(result.scores.macroClasses, "%n class", "%n classes"));
    }
    const Selection errors = result.errors();
    tiles.push_back({tr("Errors"), formatCount(sizeOf(errors)),
                     tr("in %1").arg(countedDocuments(result.scores.documents)),
                     linkTo(result, tr("errors"), errors)});
    return tiles;
}

std::vector<Tile> resultTiles(const Corpus& corpus, const Results& results)
{
    if (results.size() == 1)
        return taskTiles(corpus, results[0]);
    if (ResultGrid(results).byGenre)
        return genreTiles(corpus, results);
    if (corpus.conventions.hasProblems)
        return {meanTile(corpus, "%1", results, true)};
    const QStringList titles{tr("%1 in closed tasks"), tr("%1 with outsiders"), tr("%1 in verification")};
    std::vector<Tile> tiles;
    for (const TaskKind kind : {TaskKind::Closed, TaskKind::Open, TaskKind::Verification}) {
        if (const Results alike = ofKind(results, kind); !alike.empty())
            tiles.push_back(meanTile(corpus, titles[int(kind)], alike, false));
    }
    return tiles;
}

} // namespace

Tile shareTile(const QString& title, const Estimate& share, Link link)
{
    return {title,
            isDefined(share.value) ? QString(formatPercent(share.value) + '%') : formatPercent(share.value),
            isDefined(share.low)
                ? tr("%1 to %2", "range").arg(formatPercent(share.low), formatPercent(share.high))
                : QString(),
            std::move(link),
            {{share.value}}};
}

std::vector<Tile> summaryTiles(const Corpus& corpus, const Results& scored)
{
    if (scored.empty())
        return untrainedTiles(corpus);
    std::vector<Tile> tiles = resultTiles(corpus, scored);
    tiles.insert(tiles.begin(), documentsTile(corpus));
    return tiles;
}

} // namespace ductus
