#include "core/analysis/errors/confusion.h"
#include "core/analysis/summary/lengths.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/seed_blocks.h"

namespace ductus {
namespace {

struct ErrorGroup {
    QString name;
    Selection documents;
};

Figure errorRatesFigure(const Diagnosis& diagnosis, const QString& kind, const QString& title,
                        const std::vector<ErrorGroup>& groups)
{
    const Result& result = diagnosis.result();
    DotPlot plot{.series = {{}},
                 .panels = {{.axis = {tr("Errors (%)"), Axis::Percent, 0}, .referenceName = tr("overall")}}};
    for (const auto& [name, documents] : groups) {
        const Selection wrong = intersected(documents, result.errors());
        const Estimate rate = result.share(wrong, documents);
        plot.panels[0].dots.push_back({sizeOf(plot.rows), 0, rate, formatPercent(rate.value, 0),
                                       linkTo(result, tr("%1, errors").arg(name), wrong)});
        plot.panels[0].references.push_back(ratio(sizeOf(result.errors()), result.scores.documents));
        plot.rows.push_back({name, "n = " + formatCount(sizeOf(documents))});
    }
    return {diagnosis.id(kind), taskTitle(result.task()) + ": " + title,
            tr("Raw error rates with 95% Wilson intervals; they also follow each group’s mix of classes."),
            diagnosis.footer(), plot};
}

std::vector<ErrorGroup> groupsByTrainingSize(const Result& result)
{
    const std::vector<int> bins = sizeBins(result);
    std::vector<ErrorGroup> groups;
    for (int bin = 0; bin < sizeBinCount; ++bin) {
        std::vector<int> sizes;
        for (const int label : where(indices(sizeOf(bins)), [&](int index) { return bins[index] == bin; }))
            sizes.push_back(result.trainingSizes[label]);
        const auto [fewest, most] = std::ranges::minmax(sizes);
        groups.push_back(
            {tr("%1–%2 in training").arg(formatCount(fewest), formatCount(most)),
             result.documentsWhere([&](int position) { return bins[result.truth[position]] == bin; })});
    }
    if (result.outsider >= 0)
        groups.push_back({result.labels[result.outsider], result.belongingTo(result.outsider)});
    return groups;
}

Selection absorbedBy(const Result& result, int label)
{
    return without(result.predictedAs(label), result.belongingTo(label));
}

Figure absorbersFigure(const Diagnosis& diagnosis, const std::vector<int>& labels)
{
    const Result& result = diagnosis.result();
    BarPlot plot{.axis = {tr("Documents of other classes given this one"), Axis::Count}};
    for (const int label : firstOf(labels, 12)) {
        const Selection absorbed = absorbedBy(result, label);
        plot.series.push_back({{},
                               result.hasManyClasses()
                                   ? Ink{Ink::Soft}
                                   : classSeries(diagnosis.corpus(), result.labels[label]).ink});
        plot.rows.push_back(
            {shownClass(result.labels[label]),
             {{0, double(absorbed.size()), sizeOf(plot.rows),
               linkTo(result, tr("wrongly taken for %1").arg(shownClass(result.labels[label])), absorbed)}},
             tr("%1 (trained on %2)")
                 .arg(formatCount(sizeOf(absorbed)), formatCount(result.trainingSizes[label]))});
    }
    return {diagnosis.id("absorbers"),
            tr("%1: who absorbs the errors").arg(taskTitle(result.task())),
            {},
            diagnosis.footer(),
            plot};
}

Figure missesFigure(const Diagnosis& diagnosis, const SeedResults& seeds)
{
    const std::vector<int> misses = missesOf(seeds);
    BarPlot plot{.series = {{{}, {Ink::Soft}}, {{}, {Ink::Strong}}}, .axis = {tr("Documents"), Axis::Count}};
    for (int count = sizeOf(seeds); count > 0; --count) {
        const Selection missed =
            seeds[0].documentsWhere([&](int position) { return misses[position] == count; });
        const QString name = tr("missed by %1 of %2 seeds").arg(formatCount(count), formatCount(sizeOf(seeds)));
        plot.rows.push_back({name,
                             {{0, double(missed.size()), 0, linkTo(seeds[0], name, missed)}},
                             formatCount(sizeOf(missed))});
    }
    const Link any = missesLink(seeds);
    plot.rows.push_back({tr("missed by any"),
                         {{0, double(any.documents.size()), 1, any}},
                         formatCount(sizeOf(any.documents)),
                         {},
                         true});
    return {diagnosis.id("seed-misses"),
            tr("%1: errors by how many seeds make them").arg(shownTask(seeds[0].task())),
            tr("An error that every seed makes is the system's; one that few make is partly chance."),
            diagnosis.footer(), plot};
}

QString openErrorsHeadline(const Result& result)
{
    const Confusion confusion = knownAgainstOutsiders(result);
    const auto count = [&](int row, int column) { return formatCount(sizeOf(confusion.at(row, column))); };
    return tr("Of %1 errors, %2 name the wrong known author, %3 reject a known author and %4 accept an "
              "outsider.")
        .arg(formatCount(sizeOf(result.errors())), count(0, 1), count(0, 2), count(1, 1));
}

QString absorbersHeadline(const Result& result, const std::vector<int>& labels)
{
    if (result.outsider >= 0)
        return result.verifies() ? rejectionSentence(result) : openErrorsHeadline(result);
    QStringList names;
    int absorbed = 0;
    int training = 0;
    for (const int label : firstOf(labels, result.hasManyClasses() ? 3 : 1)) {
        names.append(shownClass(result.labels[label]));
        absorbed += sizeOf(absorbedBy(result, label));
        training += result.trainingSizes[label];
    }
    const int errors = sizeOf(result.errors());
    return tr("Of %1 errors, %2 go to %3, whose share of the training documents is %4.")
        .arg(formatCount(errors), percentPhrase(ratio(absorbed, errors)), listed(names),
             percentPhrase(ratio(training, sizeOf(result.task().training()))));
}

} // namespace

Sheet errorsSheet(const Diagnosis& diagnosis)
{
    const Result& result = diagnosis.result();
    if (!result.hasGold())
        return {tr("There is no gold, so there are no errors to count.")};
    if (result.errors().empty())
        return {tr("Every test document is labelled correctly.")};

    const std::vector<int> labels = orderedLabels(result, ClassOrder::FalseAlarms);
    Sheet sheet{absorbersHeadline(result, labels), {absorbersFigure(diagnosis, labels)}};
    if (const SeedResults seeds = evaluateSeeds(diagnosis.corpus(), result.run, diagnosis.older());
        seeds.size() > 1)
        sheet.blocks.emplace_back(missesFigure(diagnosis, seeds));
    if (result.hasManyClasses())
        sheet.blocks.emplace_back(errorRatesFigure(diagnosis, "errors-by-training",
                                                   tr("errors by the true class’s training size"),
                                                   groupsByTrainingSize(result)));
    std::vector<ErrorGroup> byLength;
    for (const LengthBin& bin :
         lengthBins(diagnosis.corpus(), result.run->documents, std::clamp(result.scores.documents / 25, 2, 6)))
        byLength.push_back({bin.name(), bin.documents});
    sheet.blocks.emplace_back(
        errorRatesFigure(diagnosis, "errors-by-length", tr("errors by document length"), byLength));
    return withCautions(std::move(sheet), diagnosis.corpus(), {diagnosis.result()});
}

} // namespace ductus
