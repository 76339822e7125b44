#include "core/report/compare/comparison_sheet.h"

#include "core/analysis/errors/skew.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/report/blocks/json.h"
#include "core/report/results/results_json.h"

#include <QJsonArray>

namespace ductus {
namespace {

using ComparedRow = SystemComparison::Row;

QString signedPoints(double share)
{
    return formatSigned(100 * share, 1);
}

QString changeInterval(const Estimate& difference)
{
    return isDefined(difference.low)
               ? ' ' + formatInterval(signedPoints(difference.low), signedPoints(difference.high))
               : QString();
}

QString comparedRowTitle(const ComparedRow& row)
{
    if (!row.isMean())
        return shownTask(row.before.run->task);
    if (row.name == nameOf(Setting::InGenre))
        return tr("Mean, in-genre");
    if (row.name == nameOf(Setting::CrossGenre))
        return tr("Mean, cross-genre");
    return row.name == u"all" ? tr("Mean") : tr("Mean, verification");
}

/// Words one comparison, on the test sets or on development tasks.
class ComparisonBlocks {
public:
    ComparisonBlocks(const Corpus& corpus, const SystemComparison& comparison, bool isDevelopment)
        : m_corpus(corpus), m_comparison(comparison), m_isDevelopment(isDevelopment), m_rows(comparison.tasks)
    {
        m_rows.insert(m_rows.end(), comparison.means.begin(), comparison.means.end());
    }

    QString sentences() const
    {
        constexpr int most = 2;
        QStringList all;
        for (const ComparedRow& row : firstOf(m_comparison.summary(), most))
            all.append(sentence(row));
        return all.join(' ');
    }

    Figure beforeAndAfterFigure() const
    {
        const QString measure = measureTitle(m_comparison.measure);
        DotPlot plot{.series = {systemSeries(m_comparison.before, Ink::Soft, Marker::Ring),
                                systemSeries(m_comparison.after, Ink::Accent, Marker::Dot)},
                     .panels = {{.axis = {measure + " (%)", Axis::Percent}}},
                     .noteTitles = {tr("Δ [95% CI]"), "p"}};
        for (const ComparedRow& row : m_rows) {
            for (const int series : {0, 1}) {
                const SystemComparison::Side& side = series == 0 ? row.before : row.after;
                const QString spread = side.seeds.seeds > 1 ? " ± " + formatPercent(side.seeds.sd) : QString();
                if (isDefined(side.estimate.value))
                    plot.panels[0].dots.push_back({sizeOf(plot.rows), series, side.estimate,
                                                   formatPercent(side.estimate.value) + spread,
                                                   link(row, side, plot.series[series].name, row.documents),
                                                   side.seeds.seeds > 1 ? side.seeds.sd : undefined});
            }
            plot.rows.push_back(
                {comparedRowTitle(row),
                 "n = " + formatCount(sizeOf(row.documents)),
                 {signedPoints(row.difference.value) + changeInterval(row.difference), formatPValue(row.p)},
                 row.isMean(),
                 link(row, row.after, tr("fixed or broken"), united(row.fixed, row.broken)),
                 {{{row.difference.value, row.difference.low, row.difference.high}}}});
        }
        return {id("before-after"),
                title(tr("%1: %2 against %3")
                          .arg(measure, shownSystem(m_comparison.after), shownSystem(m_comparison.before))),
                tr("Lines are 95% intervals.") + ' ' + method(), provenance(m_corpus), plot};
    }

    Figure fixedAndBrokenFigure() const
    {
        BarPlot plot{.series = {{tr("fixed"), {Ink::Accent}, Marker::Square},
                                {tr("broken"), {Ink::Soft}, Marker::Square}},
                     .axis = {tr("Share of the documents (%)"), Axis::Percent, 0}};
        for (const ComparedRow& row : m_comparison.tasks) {
            const double fixed = ratio(sizeOf(row.fixed), sizeOf(row.documents));
            const double broken = ratio(sizeOf(row.broken), sizeOf(row.documents));
            plot.rows.push_back(
                {comparedRowTitle(row),
                 {{0, fixed, 0, fixedLink(row)}, {fixed, fixed + broken, 1, brokenLink(row)}},
                 '+' + formatCount(sizeOf(row.fixed)) + " / −" + formatCount(sizeOf(row.broken))});
        }
        return {id("fixed-broken"), title(tr("What %1 fixes and breaks").arg(shownSystem(m_comparison.after))),
                tr("Fixed: wrong with %1 and right with %2. Broken: the reverse.")
                        .arg(shownSystem(m_comparison.before), shownSystem(m_comparison.after)) +
                    (hasSeeds() ? ' ' + tr("A document is right if most seeds get it right.") : QString()),
                provenance(m_corpus), plot};
    }

    Table table() const
    {
        const QString measure = measureTitle(m_comparison.measure);
        Table table{id("before-after"),
                    title(tr("%1: %2 against %3")
                              .arg(measure, shownSystem(m_comparison.after), shownSystem(m_comparison.before))),
                    method(),
                    {{tr("Task")},
                     {tr("Before"), tr("The system %1").arg(shownSystem(m_comparison.before))},
                     {tr("After"), tr("The system %1").arg(shownSystem(m_comparison.after))},
                     {"Δ", tr("After minus before")},
                     {tr("95% interval"), tr("Of Δ, by paired bootstrap within each task")},
                     {"p", tr("Paired test, with Holm's correction")},
                     {tr("Fixed"), tr("Wrong before, and right after")},
                     {tr("Broken"), tr("Right before, and wrong after")}}};
        for (const ComparedRow& row : m_rows)
            table.rows.push_back(
                {{textCell(comparedRowTitle(row)), sideCell(row, row.before, m_comparison.before),
                  sideCell(row, row.after, m_comparison.after), changeCell(row.difference.value),
                  intervalCell(row.difference), pValueCell(row.p), documentsCell(fixedLink(row)),
                  documentsCell(brokenLink(row))},
                 link(row, row.after, tr("fixed or broken"), united(row.fixed, row.broken))});
        return table;
    }

private:
    QString id(const QString& kind) const { return m_isDevelopment ? kind + "-development" : kind; }
    QString title(const QString& plain) const
    {
        return m_isDevelopment ? tr("%1, development scores").arg(plain) : plain;
    }

    bool hasSeeds() const
    {
        return std::ranges::any_of(m_rows, [](const ComparedRow& row) {
            return row.before.seeds.seeds > 1 || row.after.seeds.seeds > 1;
        });
    }

    QString method() const
    {
        QStringList notes{tr("Δ is %1 minus %2, with a paired 95% interval; p has Holm's correction.")
                              .arg(shownSystem(m_comparison.after), shownSystem(m_comparison.before))};
        if (m_comparison.measure == ScoreMeasure::Skew)
            notes.append(tr("Skew is the largest excess of a class's predicted share over its true share; "
                            "lower is better."));
        if (hasSeeds())
            notes.append(
                tr("With several seeds, a score is their mean ± the standard deviation between them."));
        return notes.join(' ');
    }

    Link link(const ComparedRow& row, const SystemComparison::Side& side, const QString& what,
              Selection documents) const
    {
        Link link{comparedRowTitle(row) + " · " + what, std::move(documents)};
        if (m_isDevelopment)
            link.run = side.run;
        else if (side.run)
            std::tie(link.system, link.task) = std::tie(side.run->system, row.name);
        return link;
    }

    Link fixedLink(const ComparedRow& row) const
    {
        return link(row, row.after, tr("fixed by %1").arg(shownSystem(m_comparison.after)), row.fixed);
    }

    Link brokenLink(const ComparedRow& row) const
    {
        return link(row, row.after, tr("broken by %1").arg(shownSystem(m_comparison.after)), row.broken);
    }

    Cell sideCell(const ComparedRow& row, const SystemComparison::Side& side, const QString& system) const
    {
        Cell cell = shareCell(side.estimate.value, link(row, side, system, row.documents));
        if (side.seeds.seeds < 2)
            return cell;
        cell.exact.values.push_back(side.seeds.sd);
        return withNumbers(cell, [&]() -> QString {
            return formatNumber(side.estimate.value, 3) + " ± " + formatNumber(side.seeds.sd, 3);
        });
    }

    QString scope(const ComparedRow& row) const
    {
        const QString tasks = !row.isMean() ? tr("the task %1").arg(comparedRowTitle(row))
                              : row.name == nameOf(Setting::InGenre) ? tr("the in-genre tasks")
                              : row.name == nameOf(Setting::CrossGenre)
                                  ? tr("the cross-genre tasks")
                                  : counted(row.tasks.size(), "%n task", "%n tasks");
        return (m_isDevelopment ? tr("In development for %1") : tr("On %1")).arg(tasks);
    }

    QString sentence(const ComparedRow& row) const
    {
        const bool isBetter = (row.difference.value > 0) != (m_comparison.measure == ScoreMeasure::Skew);
        const QString verdict = !row.isSignificant() ? tr("%1, %2 is not reliably better or worse than %3")
                                : isBetter           ? tr("%1, %2 is better than %3")
                                                     : tr("%1, %2 is worse than %3");
        const QStringList measures{tr("accuracy"), tr("macro F1"), tr("skew")};
        return tr("%1: %2 goes from %3 to %4 (%5).")
            .arg(verdict.arg(scope(row), shownSystem(m_comparison.after), shownSystem(m_comparison.before)),
                 measures[int(m_comparison.measure)], formatNumber(row.before.estimate.value, 3),
                 formatNumber(row.after.estimate.value, 3), pValueClause(row.p));
    }

    const Corpus& m_corpus;
    const SystemComparison& m_comparison;
    bool m_isDevelopment;
    std::vector<ComparedRow> m_rows;
};

QJsonObject comparedSideJson(const Corpus& corpus, const SystemComparison::Side& side)
{
    return {{"value", jsonNumber(side.estimate.value)},
            {"interval", jsonInterval(side.estimate)},
            {"seeds", side.seeds.seeds},
            {"sd", jsonNumber(side.seeds.sd)},
            {"transductive", side.run ? QJsonValue(side.run->isTransductive) : QJsonValue()},
            {"cautions", side.run ? jsonCautions(corpus, evaluate(corpus, side.run)) : QJsonArray()}};
}

QJsonArray comparedRowsJson(const Corpus& corpus, const std::vector<ComparedRow>& rows)
{
    QJsonArray all;
    for (const ComparedRow& row : rows) {
        QJsonObject own{{row.isMean() ? "name" : "task", row.name},
                        {"documents", sizeOf(row.documents)},
                        {"before", comparedSideJson(corpus, row.before)},
                        {"after", comparedSideJson(corpus, row.after)},
                        {"difference", jsonNumber(row.difference.value)},
                        {"interval", jsonInterval(row.difference)},
                        {"p", jsonNumber(row.p)},
                        {"fixed", sizeOf(row.fixed)},
                        {"broken", sizeOf(row.broken)}};
        if (row.isMean()) {
            own["tasks"] = QJsonArray::fromStringList(row.tasks);
        } else {
            own["fixed_documents"] = jsonDocumentKeys(corpus, row.fixed);
            own["broken_documents"] = jsonDocumentKeys(corpus, row.broken);
        }
        all.append(own);
    }
    return all;
}

/// What became of the first system's largest skew, if it had one.
QString skewChangeSentence(const SystemComparison& test)
{
    QString sentence;
    double largest = 0;
    for (int first = 0; first < sizeOf(test.results); first += 2) {
        const Result& before = test.results[first];
        const Result& after = test.results[first + 1];
        const Skew skew = largestSkew(before);
        if (!skew.exceedsChance() || skew.excess() <= largest)
            continue;
        const int label = int(after.labels.indexOf(before.labels[skew.label]));
        largest = skew.excess();
        sentence =
            tr("Of the test documents of %1, the share called %2 goes from %3 to %4; the true share is %5.")
                .arg(shownTask(before.task()), shownClass(before.labels[skew.label]),
                     percentPhrase(skew.predictedShare.value),
                     percentPhrase(label < 0 ? 0 : skewOf(after, label).predictedShare.value),
                     percentPhrase(skew.trueShare));
    }
    return sentence;
}

} // namespace

Sheet comparisonSheet(const Corpus& corpus, const BeforeAndAfter& compared)
{
    const SystemComparison& test = compared.test;
    if (test.tasks.empty())
        return {tr("%1 and %2 have no task with gold in common.")
                    .arg(shownSystem(test.before), shownSystem(test.after))};
    const ComparisonBlocks tested(corpus, test, false);
    Sheet sheet{.headline = tested.sentences(), .subline = skewChangeSentence(test)};
    if (compared.development && !compared.development->tasks.empty()) {
        const ComparisonBlocks development(corpus, *compared.development, true);
        sheet.headline = development.sentences();
        sheet.subline = QString(tr("Development scores come from training documents; any caution is about the "
                                   "test scores below.") +
                                ' ' + sheet.subline)
                            .trimmed();
        sheet.blocks = {development.beforeAndAfterFigure(), development.table(), Remark{tested.sentences()}};
    } else if (compared.development) {
        sheet.blocks.emplace_back(
            Remark{tr("There are no development scores: they need two systems that Ductus "
                      "trained, and training documents apart from the tested ones.")});
    }
    sheet.blocks.emplace_back(
        Remark{tr("%1 scored on this test set. Choose among them on other documents than these: the best of "
                  "several looks better here than it is.")
                   .arg(counted(compared.variants, "%n variant has been", "%n variants have been"))});
    sheet.blocks.insert(sheet.blocks.end(),
                        {tested.beforeAndAfterFigure(), tested.fixedAndBrokenFigure(), tested.table()});
    QStringList unpaired = test.unpaired;
    unpaired.removeOne(unlabelledTask);
    if (!unpaired.isEmpty())
        sheet.blocks.emplace_back(
            Remark{tr("Left out, for want of gold or of one system's predictions: %1.").arg(listed(unpaired))});
    if (std::ranges::any_of(test.results,
                            [](const Result& result) { return result.task().kind == TaskKind::Open; }))
        sheet.blocks.emplace_back(Remark{tr("Answering “someone else” earns nothing.")});
    return withCautions(std::move(sheet), corpus, test.results);
}

QJsonObject comparisonJson(const Corpus& corpus, const BeforeAndAfter& compared)
{
    const auto rowsOf = [&](const SystemComparison& comparison) {
        return QJsonObject{{"tasks", comparedRowsJson(corpus, comparison.tasks)},
                           {"means", comparedRowsJson(corpus, comparison.means)}};
    };
    QJsonObject json = rowsOf(compared.test);
    json["before"] = compared.test.before;
    json["after"] = compared.test.after;
    json["measure"] = measureNames()[int(compared.test.measure)];
    json["unpaired"] = QJsonArray::fromStringList(compared.test.unpaired);
    json["variants_scored"] = compared.variants;
    json["development_scores"] =
        compared.development ? QJsonValue(rowsOf(*compared.development)) : QJsonValue();
    return json;
}

} // namespace ductus
