#include "core/report/results/rejection_tables.h"

#include "core/analysis/errors/rejection.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

Results ofKind(Results results, TaskKind kind)
{
    std::erase_if(results, [&](const Result& result) { return result.task().kind != kind; });
    return results;
}

QString confidenceTitle(const Run& run)
{
    return run.isCalibrated ? tr("Probability") : tr("Score");
}

QString confidenceText(const Run& run, double confidence)
{
    return run.isCalibrated ? percentPhrase(confidence) : formatSigned(confidence, 2);
}

Selection knownAuthorsDocuments(const Result& result)
{
    return without(result.run->documents, result.belongingTo(result.outsider));
}

QString rejectionSentence(const Result& result)
{
    const Rejection rejection = rejectionOf(result);
    if (result.verifies()) {
        const ClassScores& author = result.scores.classes[0];
        return tr("%1, the model finds %2 of the %3 by %4, and wrongly accepts %5 of the other %6.")
            .arg(scopeOf(result.task()), formatCount(author.correct), countedDocuments(author.support),
                 shownClass(result.labels[0]), formatCount(author.predicted - author.correct),
                 formatCount(rejection.outsiders));
    }
    const ClassScores& counts = result.scores.classes[result.outsider];
    return tr("%1, the model rejects %2 of the %3 by outsiders, and %4 of the %5 by known authors.")
        .arg(scopeOf(result.task()), formatCount(counts.correct), countedDocuments(counts.support),
             formatCount(counts.predicted - counts.correct), formatCount(rejection.known));
}

QString fewPositivesNote(const Results& results)
{
    constexpr int enough = 20;
    std::vector<int> positives;
    for (const Result& result : withGold(results))
        positives.push_back(result.scores.classes[0].support);
    if (positives.empty() || std::ranges::min(positives) >= enough)
        return {};
    const auto [fewest, most] = std::ranges::minmax(positives);
    return tr("%1 only %2 by the known author, so one document moves these scores a long way.")
        .arg(positives.size() == 1 ? tr("The set has") : tr("Each set has"),
             fewest == most ? countedDocuments(most)
                            : tr("%1 to %2", "range").arg(formatCount(fewest), countedDocuments(most)));
}

Table outsidersTable(const Results& results)
{
    Table table{"outsiders",
                tr("Rejecting outsiders"),
                tr("Outsiders are authors with no training document. Rejecting one is not an error, but it "
                   "earns nothing in accuracy or in the micro and macro scores."),
                {{tr("Task")},
                 {tr("Outsiders"), tr("Test documents by outsiders")},
                 {tr("Rejected"), tr("Share of the outsiders’ documents given to Someone else")},
                 {tr("95% interval"), tr("Wilson interval of that share")},
                 {tr("Known rejected"), tr("Share of the known authors’ documents given to Someone else")},
                 {tr("AUC"), tr("How well the confidence ranks known authors above outsiders")},
                 {tr("Threshold"), tr("Below this confidence the answer is Someone else")}}};
    table.legend = tr("The rejected share has a Wilson interval. AUC tells how well the confidence ranks known "
                      "authors above outsiders, and below the threshold the answer is Someone else.");
    for (const Result& result : results) {
        const Rejection rejection = rejectionOf(result);
        const Selection outsiders = result.belongingTo(result.outsider);
        const Selection rejected = result.predictedAs(result.outsider);
        const double threshold = result.run->threshold;
        Cell thresholdCell = signedCell(std::isfinite(threshold) ? threshold : undefined, 2);
        thresholdCell.exact = {};
        if (std::isfinite(threshold))
            thresholdCell.text = confidenceText(*result.run, threshold);
        table.rows.push_back(
            {{textCell(shownTask(result.task())), countCell(rejection.outsiders),
              shareCell(rejection.outsidersRejected.value,
                        linkTo(result, tr("outsiders, rejected"), intersected(outsiders, rejected))),
              intervalCell(rejection.outsidersRejected),
              shareCell(rejection.knownRejected.value,
                        linkTo(result, tr("known authors, rejected"), without(rejected, outsiders))),
              shareCell(rejection.auc.value), thresholdCell},
             linkTo(result, tr("by outsiders"), outsiders)});
    }
    return table;
}

Table verificationTable(const Results& results)
{
    Table table{"verification",
                tr("Verification"),
                (tr("P, R and F1 are those of the known author.") + ' ' + fewPositivesNote(results)).trimmed(),
                {{tr("Task")},
                 {tr("Documents")},
                 {tr("Positives"), tr("Test documents by the known author")},
                 {tr("Errors")},
                 {tr("P"), tr("Precision: the known author’s out of those accepted")},
                 {tr("R"), tr("Recall: accepted out of the known author’s")},
                 {tr("F1"), tr("Harmonic mean of precision and recall")},
                 {tr("AUC"), tr("How well the confidence ranks the known author first, at any threshold")},
                 {tr("c@1"), tr("Accuracy, with each unanswered document credited at that accuracy")},
                 {tr("F0.5u"), tr("F-score that favours precision and counts no answer as a miss")}}};
    table.legend = tr("Positives are the known author’s test documents. c@1 credits each unanswered document "
                      "at the accuracy, and F0.5u favours precision and counts no answer as a miss.");
    for (const Result& result : results) {
        const Rejection rejection = rejectionOf(result);
        const ClassScores& author = result.scores.classes[0];
        const Link positives = trulyLink(result, 0);
        const Link accepted = predictedLink(result, 0);
        const auto ifGold = [&](const Link& link) {
            return result.hasGold() ? documentsCell(link) : missingCell();
        };
        table.rows.push_back(
            {{textCell(shownTask(result.task())), countCell(result.scores.documents), ifGold(positives),
              ifGold(linkTo(result, tr("errors"), result.errors())),
              shareCell(author.precision.value, accepted), shareCell(author.recall.value, positives),
              shareCell(author.f1.value), shareCell(rejection.auc.value), shareCell(rejection.cAt1),
              shareCell(rejection.f05u)},
             allTestedLink(result)});
    }
    return table;
}

} // namespace ductus
