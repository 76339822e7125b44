#include "core/analysis/errors/comparison.h"
#include "core/base/wording.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

/// What tells `run` from `other`.
QString nameBeside(const Run& run, const Run& other)
{
    return run.system == other.system         ? shownTask(run.task)
           : run.task.name == other.task.name ? shownSystem(run.system)
                                              : shownSystem(run.system) + " · " + shownTask(run.task);
}

Figure outcomesFigure(const Diagnosis& diagnosis, const Run& rival, const Comparison& comparison)
{
    const QString own = nameBeside(diagnosis.run(), rival);
    const QString other = nameBeside(rival, diagnosis.run());
    const auto cell = [&](const QString& name, const QString& what, const Selection& documents) {
        return MatrixPlot::Cell{ratio(sizeOf(documents), comparison.documents()),
                                formatCount(sizeOf(documents)), name,
                                linkTo(diagnosis.result(), what.arg(other), documents)};
    };
    const QStringList outcomes{tr("right"), tr("wrong")};
    const MatrixPlot plot{.rows = outcomes,
                          .columns = outcomes,
                          .rowTitle = tr("This run"),
                          .columnTitle = other,
                          .panels = {{0,
                                      0,
                                      {cell(tr("both right"), tr("right, as is %1"), comparison.bothRight),
                                       cell(tr("fixed"), tr("right where %1 is wrong"), comparison.onlyFirst),
                                       cell(tr("broken"), tr("wrong where %1 is right"), comparison.onlySecond),
                                       cell(tr("both wrong"), tr("wrong, as is %1"), comparison.bothWrong)}}}};
    return {diagnosis.id("outcomes"), tr("%1 against %2").arg(own, other),
            tr("Outcomes on the %1 that both predict. McNemar %2.")
                .arg(countedDocuments(comparison.documents()), pValueClause(comparison.p)),
            diagnosis.footer(), plot};
}

QString rivalHeadline(const Diagnosis& diagnosis, const Run& rival, const Comparison& comparison)
{
    const auto points = [](double share) { return formatSigned(100 * share, 1); };
    const Estimate& difference = comparison.difference;
    const QString verdict = !comparison.isSignificant() ? tr("%1 is not reliably better or worse than %2")
                            : difference.value > 0      ? tr("%1 is better than %2")
                                                        : tr("%1 is worse than %2");
    const QString first =
        tr("%1: %2 points [%3, %4], %5.")
            .arg(
                diagnosis.run().task.name == rival.task.name
                    ? verdict.arg(shownSystem(diagnosis.run().system), shownSystem(rival.system))
                    : verdict.arg(tr("The run on %1").arg(shownTask(diagnosis.run().task)),
                                  tr("that of %1 on %2").arg(shownSystem(rival.system), shownTask(rival.task))),
                points(difference.value), points(difference.low), points(difference.high),
                pValueClause(comparison.p));
    return first + ' ' +
           tr("With runs that disagree this often, the test set detects a difference of %1 points or more (80% "
              "power).")
               .arg(formatPercent(comparison.detectable));
}

void addSharedMisses(Sheet& sheet, const Diagnosis& diagnosis)
{
    const Selection& documents = diagnosis.run().documents;
    std::vector<int> misses(documents.size());
    int runs = 0;
    for (const RunPtr& run : diagnosis.runs()) {
        if (run->documents != documents || run->task.target != diagnosis.run().task.target)
            continue;
        ++runs;
        for (const int document : evaluate(diagnosis.corpus(), run).errors())
            ++misses[positionIn(documents, document)];
    }
    if (runs < 3)
        return;
    BarPlot plot{.series = {{{}, {Ink::Soft}}, {{}, {Ink::Strong}}}, .axis = {tr("Documents"), Axis::Count}};
    for (int count = runs; count >= 0; --count) {
        const Selection missed =
            diagnosis.result().documentsWhere([&](int position) { return misses[position] == count; });
        const QString name = count == runs ? tr("missed by all %1").arg(formatCount(runs))
                             : count == 0  ? tr("missed by none")
                                           : tr("missed by %1").arg(formatCount(count));
        if (!missed.empty() || count == runs)
            plot.rows.push_back(
                {name,
                 {{0, double(missed.size()), int(count == runs), linkTo(diagnosis.result(), name, missed)}},
                 formatCount(sizeOf(missed)),
                 {},
                 count == runs});
    }
    sheet.blocks.emplace_back(
        Figure{diagnosis.id("shared-misses"),
               tr("%1 missed by every run")
                   .arg(counted(std::ranges::count(misses, runs), "%n document is", "%n documents are")),
               tr("All %1 runs on these test documents.").arg(formatCount(runs)),
               provenance(diagnosis.corpus()), plot});
}

} // namespace

Runs rivalsOf(const Diagnosis& diagnosis)
{
    Runs rivals = diagnosis.runs();
    std::erase_if(rivals, [&](const RunPtr& run) {
        return run == diagnosis.result().run || run->task.target != diagnosis.run().task.target ||
               intersected(run->documents, diagnosis.run().documents).empty();
    });
    std::ranges::stable_sort(rivals, std::greater(), [&](const RunPtr& run) {
        return std::pair(run->task.name == diagnosis.run().task.name, run->system == diagnosis.run().system);
    });
    return rivals;
}

Sheet rivalSheet(const Diagnosis& diagnosis, const RunPtr& rival)
{
    if (!rival)
        return {tr(
            "No other run predicts these documents. Train another recipe on the Runs page to compare with.")};
    const Result other = evaluate(diagnosis.corpus(), rival);
    if (!diagnosis.result().hasGold() || !other.hasGold())
        return {tr("There is no gold, so neither run can be called right or wrong.")};
    const Comparison comparison = compare(diagnosis.corpus(), diagnosis.result(), other);
    Sheet sheet{rivalHeadline(diagnosis, *rival, comparison), {outcomesFigure(diagnosis, *rival, comparison)}};
    if (diagnosis.run().task.kind == TaskKind::Open)
        sheet.blocks.emplace_back(Remark{tr("A rejected outsider counts as right here, so the difference is in "
                                            "errors and not in the official accuracy.")});
    addSharedMisses(sheet, diagnosis);
    return withCautions(std::move(sheet), diagnosis.corpus(), {diagnosis.result(), other}, true);
}

} // namespace ductus
