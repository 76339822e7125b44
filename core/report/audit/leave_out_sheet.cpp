#include "core/report/audit/leave_out_sheet.h"

#include "core/base/wording.h"
#include "core/metrics/significance.h"
#include "core/report/blocks/json.h"

#include <QJsonArray>

namespace ductus {
namespace {

using LeftOutcome = LeaveOut::Outcome;

/// Those of the selection that some run lost: training documents, say, cannot be left out of scoring.
QString countedLeftOut(const LeaveOut& left)
{
    Selection lost;
    for (const LeftOutcome& outcome : left.outcomes)
        lost = united(lost, united(outcome.unscored, outcome.untrained));
    return countedDocuments(sizeOf(lost));
}

QString leaveOutHeadline(const LeaveOut& left)
{
    if (left.documents.empty())
        return tr("No document is selected, so nothing is left out.");
    const QString documents = countedLeftOut(left);
    const QString stage = QStringList{tr("scoring"), tr("training"), tr("scoring and training")}[int(left.of)];
    if (std::ranges::none_of(left.outcomes, &LeftOutcome::isTouched))
        return tr("Leaving %1 out of %2 changes nothing: these runs use none of them there.")
            .arg(countedDocuments(sizeOf(left.documents)), stage);
    // A change beyond chance outranks a larger one that a few documents of a small set could make.
    const LeftOutcome& most = *std::ranges::max_element(left.outcomes, {}, [](const LeftOutcome& outcome) {
        return std::pair(outcome.p < significanceLevel,
                         outcome.isTouched() && isDefined(outcome.change()) ? std::abs(outcome.change()) : -1);
    });
    if (!most.isTouched() || !isDefined(most.change()))
        return tr("With %1 left out of %2, there are no scores to compare.").arg(documents, stage);
    if (most.change() == 0)
        return tr("With %1 left out of %2, no accuracy changes.").arg(documents, stage);
    const QString headline = (most.p < significanceLevel
                                  ? tr("With %1 left out of %2, accuracy changes clearly on %3: from %4 to %5.")
                                  : tr("With %1 left out of %2, accuracy changes most on %3: from %4 to %5."))
                                 .arg(documents, stage, shownTask(most.before.task()),
                                      formatNumber(most.before.scores.accuracy.value, 3),
                                      formatNumber(most.after.scores.accuracy.value, 3));
    if (!isDefined(most.p))
        return headline;
    return headline + ' ' +
           (most.p < significanceLevel ? tr("The effect of training again is beyond chance (%1).")
                                       : tr("No task’s change from training again is beyond chance (here %1)."))
               .arg(pValueClause(most.p));
}

/// The study does not hold a model that was trained again, so its documents open without predictions.
Link scoredAfterLink(const LeftOutcome& outcome)
{
    const Link link = linkTo(outcome.before, tr("still scored"), outcome.after.run->documents);
    return outcome.untrained.empty() ? link : Link{link.caption, link.documents};
}

void addLeaveOutMeans(Table& table, const Corpus& corpus, const LeaveOut& left)
{
    const std::vector<GenreMean> before = genreMeans(corpus, left.results(&LeftOutcome::before));
    const std::vector<GenreMean> after = genreMeans(corpus, left.results(&LeftOutcome::after));
    for (int mean = 0; mean < sizeOf(before); ++mean) {
        if (!isDefined(before[mean].accuracy))
            continue;
        const QString name = tr("%1 mean").arg(settingTitle(before[mean].setting));
        Link tested{name};
        for (const LeftOutcome& outcome : left.outcomes) {
            if (outcome.before.task().setting == before[mean].setting)
                tested.documents = united(tested.documents, outcome.before.run->documents);
        }
        std::vector<Cell> cells{textCell(name), shareCell(before[mean].accuracy),
                                shareCell(after[mean].accuracy),
                                changeCell(after[mean].accuracy - before[mean].accuracy)};
        cells.resize(table.headings.size(), Cell{{}, undefined, true});
        table.rows.push_back({std::move(cells), tested});
    }
}

Table leaveOutScoresTable(const Corpus& corpus, const LeaveOut& left)
{
    Table table{"leave-out",
                tr("Accuracy before and after"),
                tr("F1 is macro F1. The last two columns count the documents left out: a task loses only those "
                   "that it uses. The corpus and the stored runs are unchanged."),
                {{tr("Task")},
                 {tr("Before"), tr("Accuracy with all documents")},
                 {tr("After"), tr("Accuracy without those left out")},
                 {tr("Change"), tr("After minus before")},
                 {tr("F1 before"), tr("Macro F1 with all documents")},
                 {tr("F1 after"), tr("Macro F1 without those left out")},
                 {tr("Of test"), tr("Test documents left out")},
                 {tr("Of training"), tr("Training documents left out")}}};
    for (const LeftOutcome& outcome : left.outcomes) {
        const Scores& before = outcome.before.scores;
        const Scores& after = outcome.after.scores;
        const QString task = shownTask(outcome.before.task());
        table.rows.push_back(
            {{textCell(task), shareCell(before.accuracy.value),
              shareCell(after.accuracy.value, scoredAfterLink(outcome)), changeCell(outcome.change()),
              shareCell(before.macro.f1), shareCell(after.macro.f1, scoredAfterLink(outcome)),
              documentsCell(linkTo(outcome.before, tr("left out of scoring"), outcome.unscored)),
              documentsCell({task + " · " + tr("left out of training"), outcome.untrained})},
             allTestedLink(outcome.before)});
    }
    addLeaveOutMeans(table, corpus, left);
    return table;
}

Table retrainingTable(const LeaveOut& left)
{
    Table table{"leave-out-training",
                tr("What training again changed"),
                tr("Among the documents still scored. They open with the stored run's predictions."),
                {{tr("Task")},
                 {tr("Fixed"), tr("Wrong before and right after")},
                 {tr("Broken"), tr("Right before and wrong after")},
                 {tr("p"), tr("McNemar test with Holm's correction")}}};
    for (const LeftOutcome& outcome : left.outcomes) {
        if (isDefined(outcome.p))
            table.rows.push_back(
                {{textCell(shownTask(outcome.before.task())),
                  documentsCell(linkTo(outcome.before, tr("fixed by training again"), outcome.fixed)),
                  documentsCell(linkTo(outcome.before, tr("broken by training again"), outcome.broken)),
                  pValueCell(outcome.p)},
                 linkTo(outcome.before, tr("changed by training again"),
                        united(outcome.fixed, outcome.broken))});
    }
    return table;
}

DotPlot leaveOutPlot(const LeaveOut& left)
{
    DotPlot plot{
        .series = {{tr("Before"), {Ink::Soft}, Marker::Ring}, {tr("After"), {Ink::Strong}, Marker::Dot}},
        .panels = {{.axis = {tr("Accuracy (%)"), Axis::Percent}}}};
    for (const LeftOutcome& outcome : left.outcomes) {
        if (!outcome.isTouched() || !isDefined(outcome.change()))
            continue;
        const Scores& before = outcome.before.scores;
        const Scores& after = outcome.after.scores;
        const int row = sizeOf(plot.rows);
        plot.rows.push_back(
            {shownTask(outcome.before.task()),
             after.documents == before.documents
                 ? "n = " + formatCount(before.documents)
                 : tr("n = %1, then %2").arg(formatCount(before.documents), formatCount(after.documents))});
        plot.panels[0].dots.push_back(
            {row, 0, before.accuracy, formatPercent(before.accuracy.value), allTestedLink(outcome.before)});
        plot.panels[0].dots.push_back(
            {row, 1, after.accuracy, formatPercent(after.accuracy.value), scoredAfterLink(outcome)});
    }
    return plot;
}

} // namespace

Sheet leaveOutSheet(const Corpus& corpus, const LeaveOut& left, const QString& what)
{
    Sheet sheet{leaveOutHeadline(left)};
    if (left.documents.empty() || left.outcomes.empty())
        return sheet;
    sheet.blocks.emplace_back(leaveOutScoresTable(corpus, left));
    for (const LeftOutcome& outcome : left.outcomes) {
        const QString task = shownTask(outcome.before.task());
        if (!outcome.whyNot.isEmpty())
            sheet.blocks.emplace_back(
                Remark{tr("%1 cannot be trained again: %2.").arg(task, outcome.whyNot.text())});
        else if (outcome.after.run->documents.empty())
            sheet.blocks.emplace_back(Remark{tr("%1 has no document left to score.").arg(task)});
        else if (outcome.isTouched() && !outcome.before.hasGold())
            sheet.blocks.emplace_back(Remark{tr("%1 lacks gold for some or all of its documents.").arg(task)});
    }
    if (DotPlot plot = leaveOutPlot(left); !plot.rows.empty())
        sheet.blocks.emplace_back(
            Figure{"leave-out", tr("Accuracy with and without %1").arg(countedLeftOut(left)),
                   tr("Left out: %1. Lines are 95% Wilson intervals.").arg(what),
                   provenance(corpus, left.outcomes[0].before.run->system), std::move(plot)});
    if (Table table = retrainingTable(left); !table.rows.empty())
        sheet.blocks.emplace_back(std::move(table));
    return sheet;
}

QJsonObject leaveOutJson(const Corpus& corpus, const LeaveOut& left)
{
    const auto scoresOf = [](const Result& result) {
        return QJsonObject{{"documents", result.scores.documents},
                           {"accuracy", jsonNumber(result.scores.accuracy.value)},
                           {"accuracy_interval", jsonInterval(result.scores.accuracy)},
                           {"micro_f1", jsonNumber(result.scores.micro.f1)},
                           {"macro_f1", jsonNumber(result.scores.macro.f1)}};
    };
    QJsonArray tasks;
    for (const LeftOutcome& outcome : left.outcomes)
        tasks.append(
            QJsonObject{{"system", outcome.before.run->system},
                        {"task", outcome.before.task().name},
                        {"unscored", sizeOf(outcome.unscored)},
                        {"untrained", sizeOf(outcome.untrained)},
                        {"before", scoresOf(outcome.before)},
                        {"after", scoresOf(outcome.after)},
                        {"fixed", sizeOf(outcome.fixed)},
                        {"broken", sizeOf(outcome.broken)},
                        {"p", jsonNumber(outcome.p)},
                        {"obstacle", outcome.whyNot.isEmpty() ? QJsonValue() : outcome.whyNot.text()}});
    const std::vector<GenreMean> before = genreMeans(corpus, left.results(&LeftOutcome::before));
    const std::vector<GenreMean> after = genreMeans(corpus, left.results(&LeftOutcome::after));
    QJsonArray means;
    for (int mean = 0; mean < sizeOf(before); ++mean)
        means.append(QJsonObject{{"setting", nameOf(before[mean].setting)},
                                 {"before", jsonNumber(before[mean].accuracy)},
                                 {"after", jsonNumber(after[mean].accuracy)}});
    return {{"leave_out", QJsonObject{{"of", nameOf(left.of)},
                                      {"count", sizeOf(left.documents)},
                                      {"tasks", tasks},
                                      {"genre_means", means}}}};
}

} // namespace ductus
