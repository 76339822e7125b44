#include "core/report/overview/summary_sheet.h"

#include "core/analysis/errors/cautions.h"
#include "core/analysis/errors/main_score.h"
#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/overview/overview_sheet.h"
#include "core/report/overview/summary_tiles.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"
#include "core/report/results/skew_blocks.h"
#include "core/report/results/skew_figure.h"

#include <QFileInfo>

#include <algorithm>

namespace ductus {
namespace {

/// What the model answers for the texts that have no label.
QString unlabelledSentence(const Results& results)
{
    const auto bare = std::ranges::find_if_not(results, &Result::hasGold);
    if (bare == results.end())
        return {};
    const std::vector<ClassScores>& classes = bare->scores.classes;
    QStringList shares;
    for (const int label :
         descendingOrder(sizeOf(classes), [&](int each) { return classes[each].predicted; })) {
        if (classes[label].predicted > 0)
            shares.append(tr("%1 to %2", "given")
                              .arg(formatCount(classes[label].predicted), shownClass(bare->labels[label])));
    }
    return tr("Of the %1 without a label, it gives %2.")
        .arg(countedDocuments(sizeOf(bare->run->documents)), listed(shares, 3));
}

Sheet summarySentences(const Corpus& corpus, const Results& results, const Results& scored)
{
    if (scored.empty() || (ResultGrid(scored).byGenre && hasSkew(scored)))
        return skewSummary(scored.empty() ? results : scored);
    const Result& first = scored[0];
    Sheet sheet = scoresSummary(corpus, scored);
    if (scored.size() == 1 && first.outsider >= 0)
        sheet.headline = rejectionSentence(first);
    else if (scored.size() == 1)
        sheet.headline = tr("%1, the model gets %2 of %3 right.")
                             .arg(scopeOf(first.task()), percentPhrase(first.scores.accuracy.value),
                                  countedDocuments(first.scores.documents));
    const QString unlabelled = unlabelledSentence(results);
    if (sheet.subline.isEmpty())
        sheet.subline = first.verifies()        ? fewPositivesNote({first})
                        : !unlabelled.isEmpty() ? unlabelled
                                                : skewSummary(scored).headline;
    return sheet;
}

/// A row for each genre or task.
Figure mainScoresFigure(const Corpus& corpus, const Results& results)
{
    const ResultGrid grid(results);
    DotPlot plot{.series = grid.series,
                 .rows = grid.dotRows(results, false),
                 .panels = {{.referenceName = tr("largest class")}}};

    DotPlot::Panel& panel = plot.panels[0];
    panel.references.assign(plot.rows.size(), undefined);
    QStringList measures;
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        const auto [row, series] = grid.places[index];
        const MainScore score = mainScoreOf(corpus, result);
        measures.append(score.name);
        panel.dots.push_back(
            {row, series, score.estimate, formatPercent(score.estimate.value), allTestedLink(result)});
        if (isDefined(score.estimate.low))
            panel.references[row] =
                ratio(std::ranges::max(result.scores.classes, {}, &ClassScores::support).support,
                      result.scores.documents);
    }
    measures.removeDuplicates();
    panel.axis = {measures.join(", ") + " (%)", Axis::Percent};
    return {"main-scores",
            grid.series.size() > 1 ? tr("In-genre beside cross-genre") : tr("Scores by task"),
            {},
            provenance(corpus, results[0].run->system),
            plot};
}

std::vector<Block> summaryBlocks(const Corpus& corpus, const Results& results, const Results& scored)
{
    if (scored.empty())
        return {shareFigures(corpus, {results[0]})[0]};
    const Result& first = scored[0];
    if (scored.size() > 1)
        return {skewFigure(corpus, scored), mainScoresFigure(corpus, scored)};
    if (first.verifies() && hasThreshold(*first.run))
        return {rejectionMatrixFigure(corpus, first),
                confidenceStripFigure(corpus, first, ownThreshold(*first.run))};
    if (!first.hasManyClasses())
        return {skewFigure(corpus, scored), confusionSheet(corpus, scored, {}).blocks[0]};
    constexpr int maxMistakes = 6;
    Table mistakes = mistakesTable(first);
    mistakes.title = tr("The commonest mistakes");
    mistakes.rows = firstOf(std::move(mistakes.rows), maxMistakes);
    return {skewFigure(corpus, scored), mistakes};
}

/// A caution about the documents is checked by leaving them out, and one about the model by a diagnosis.
std::vector<Step> cautionSteps(const Corpus& corpus, const Results& results, const std::vector<Link>& cautions)
{
    std::vector<Step> steps;
    for (const Link& caution : cautions) {
        Results concerned;
        std::ranges::copy_if(results, std::back_inserter(concerned), [&](const Result& result) {
            return std::ranges::any_of(cautionsOf(corpus, result), [&](const Caution& own) {
                return own.name() == caution.detail && own.documents == result.run->documents;
            });
        });
        Step& step = steps.emplace_back(Step{cautionTitle(caution.detail), caution.caption,
                                             tr("Score without them"), Step::LeaveOut, caution});
        step.link.caption = tr("under caution");
        if (caution.detail == Caution{Caution::EarlierRevision}.name() && !results[0].run->recipe.isEmpty()) {
            step.action = tr("Train again");
            step.target = Step::Retraining;
        } else if (isCausedByEdits(caution.detail)) {
            step.action = tr("Show the edits");
            step.target = Step::EditLog;
        } else if (!concerned.empty()) {
            const Result& skewed = *std::ranges::max_element(
                concerned, {}, [](const Result& result) { return largestSkew(result).excess(); });
            step.action = tr("Diagnose");
            step.target = Step::Diagnosis;
            step.link = linkTo(skewed, tr("under caution"), skewed.run->documents);
        }
    }
    return steps;
}

/// The weightiest findings that touch the results, one of each kind.
std::vector<Step> auditSteps(const Results& results, const std::vector<Link>& cautions,
                             const std::vector<Finding>* findings)
{
    constexpr int maxFindings = 3;
    if (findings == nullptr)
        return {{tr("The audit looks for leaks, copies and shifts that distort a score."),
                 {},
                 tr("Audit"),
                 Step::Audit}};
    Selection tested;
    for (const Result& result : results)
        tested = united(tested, result.run->documents);
    QStringList told;
    for (const Link& caution : cautions)
        told.append(caution.detail);
    std::vector<Step> steps;
    for (int number = 0; number < sizeOf(*findings) && sizeOf(steps) < maxFindings; ++number) {
        const Finding& finding = (*findings)[number];
        if (!told.contains(finding.kind) && !intersected(finding.documents, tested).empty()) {
            told.append(finding.kind);
            steps.push_back(findingStep(finding, number));
        }
    }
    return steps;
}

std::vector<Block> warningRemarks(const Corpus& corpus)
{
    constexpr int maxWarnings = 4;
    std::vector<Block> remarks;
    for (const Warning& warning : firstOf(corpus.warnings, maxWarnings)) {
        const Place place{QFileInfo(warning.place.file).fileName(), warning.place.line};
        remarks.emplace_back(Remark{tr("Warning: %1").arg(located(place, warning.message))});
    }
    if (sizeOf(corpus.warnings) > maxWarnings)
        remarks.emplace_back(Remark{tr("The button at the bottom right lists the other warnings.")});
    return remarks;
}

} // namespace

Sheet summarySheet(const Corpus& corpus, const Results& results, const Runs& older,
                   const std::vector<Finding>* findings)
{
    const Results scored = withGold(results);
    Sheet ofCorpus = overviewSheet(corpus);
    Sheet sheet{.headline = ofCorpus.headline, .subline = ofCorpus.subline};
    if (!results.empty()) {
        sheet = summarySentences(corpus, results, scored);
        if (const QString seeds = seedsNote(corpus, scored, older); !seeds.isEmpty())
            sheet.subline = QString(sheet.subline + ' ' + seeds).trimmed();
        sheet.blocks = summaryBlocks(corpus, results, scored);
        sheet = withCautions(std::move(sheet), corpus, results);
        const std::vector<Link> cautions = std::exchange(sheet.cautions, {});
        sheet.steps = cautionSteps(corpus, results, cautions);
        std::ranges::move(auditSteps(results, cautions, findings), std::back_inserter(sheet.steps));
        sheet.stepsTitle = sheet.steps.empty() ? QString() : tr("Before you trust these scores");
        if (sheet.steps.empty() && !scored.empty())
            sheet.steps = {diagnosisStep(scored)};
        sheet.blocksBeforeSteps = sizeOf(sheet.blocks);
    } else if (!corpus.tasks.empty()) {
        sheet.steps = {{tr("Train a model to see where it goes wrong."),
                        tr("The default recipe fits itself to the training documents."),
                        tr("Train the default recipe"), Step::Training}};
    }
    sheet.tiles = summaryTiles(corpus, scored);
    std::ranges::move(warningRemarks(corpus), std::back_inserter(sheet.blocks));
    std::ranges::move(ofCorpus.blocks, std::back_inserter(sheet.blocks));
    return sheet;
}

} // namespace ductus
