#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/rule_coverage.h"
#include "core/analysis/explain/weights.h"
#include "core/base/wording.h"
#include "core/experiment/fitting.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/diagnose/diagnosis_rules.h"
#include "core/report/results/learning_sheet.h"

#include <QRectF>

namespace ductus {
namespace {

Link featureLink(const Run& run, const NamedFeature& feature, const QString& label)
{
    return {.caption =
                tr("%1 · training documents with %2").arg(shownTask(run.task), inQuotes(feature.name.text())),
            .documents = feature.documents,
            .system = run.system,
            .task = run.task.name,
            .marked = feature.patterns,
            .label = label};
}

void addStrongFeatures(Sheet& sheet, const Diagnosis& diagnosis, const Job& job)
{
    const Run& run = diagnosis.run();
    const QStringList& classes = run.models[0].scorer(job).classes();
    const bool many = diagnosis.result().hasManyClasses();
    const bool isLinear = hasWeights(run, job);
    BarPlot plot{.axis = {isLinear ? tr("Weight for the class") : tr("Mean z-score in the class")}};
    for (const QString& label : classes)
        plot.series.push_back(
            many ? Series{{}, {Ink::Accent}}
                 : Series{shownClass(label), classSeries(diagnosis.corpus(), label).ink, Marker::Square});
    Table table{diagnosis.id("features"),
                tr("The strongest features of each class"),
                {},
                {{tr("Class")},
                 {tr("Feature")},
                 isLinear ? Table::Heading{tr("Weight"), tr("How strongly the feature speaks for the class")}
                          : Table::Heading{tr("z-score"), tr("Mean z-score in the class")},
                 {tr("Documents"), tr("Training documents that have it")},
                 {tr("Of the class"), tr("Those of them that belong to the class")},
                 {tr("Family")}}};

    std::vector<int> drawn(classes.size());
    QStringList leading;
    for (const auto& [label, weight, feature] : diagnosis.strongFeatures(job)) {
        const Link link = featureLink(run, feature, classes[label]);
        const std::vector<int> labels = labelsAmong(classes, diagnosis.corpus(), run.task, link.documents);
        Link ofClass = link;
        ofClass.caption += ", " + classes[label];
        std::erase_if(ofClass.documents, [&, own = label](int document) {
            return labels[positionIn(link.documents, document)] != own;
        });
        table.rows.push_back(
            {{textCell(shownClass(classes[label])), textCell(feature.name.text()), signedCell(weight, 2),
              countCell(sizeOf(link.documents)), documentsCell(ofClass), textCell(feature.family)},
             link});

        const bool isDiagnosed = classes[label] == diagnosis.className();
        if (++drawn[label] <= (many ? 15 * int(isDiagnosed) : std::max(4, 20 / sizeOf(classes))))
            plot.rows.push_back({feature.name.text(),
                                 {{0, weight, label, link}},
                                 // Every document has a measure, so a count of them says nothing.
                                 feature.isMeasure
                                     ? formatSigned(weight, 2)
                                     : tr("%1 (%2 of %3)")
                                           .arg(formatSigned(weight, 2), formatCount(sizeOf(ofClass.documents)),
                                                formatCount(sizeOf(link.documents)))});
        if (isDiagnosed && leading.size() < 3)
            leading.append(inQuotes(feature.name.text()));
    }
    sheet.headline = leading.isEmpty() ? tr("No feature speaks for %1.").arg(shownClass(diagnosis.className()))
                                       : tr("The strongest features for %1 are %2.")
                                             .arg(shownClass(diagnosis.className()), listed(leading));
    sheet.blocks.emplace_back(
        Figure{diagnosis.id("features"),
               many ? tr("%1: the strongest features for %2")
                          .arg(taskTitle(run.task), shownClass(diagnosis.className()))
                    : tr("%1: the strongest features of each class").arg(taskTitle(run.task)),
               tr("In brackets, how many of the training documents that have it are of the class. In character "
                  "n-grams, · is a space, ° a no-break space, ¶ a line end and * a masked letter. Aa stands "
                  "for any capitalised word."),
               diagnosis.footer(), plot});
    sheet.blocks.emplace_back(std::move(table));
    if (run.models.size() > 1)
        sheet.blocks.emplace_back(
            Remark{tr("Each fold has a model of its own; these are the first fold's features.")});
}

void addWeightComparison(Sheet& sheet, const Diagnosis& diagnosis, const WeightComparison& comparison)
{
    const QString& label = diagnosis.className();
    const Run& in = *comparison.first;
    const std::vector<SharedWeight>& shown = comparison.weights;
    const std::vector<NamedFeature>& names = comparison.features;
    if (shown.empty()) {
        sheet.blocks.emplace_back(
            Remark{tr("The in-genre and cross-genre models have no feature in common for %1.")
                       .arg(shownClass(label))});
        return;
    }
    XyPlot plot{{{tr("transfers"), {Ink::Strong}},
                 {tr("reverses"), {Ink::Accent}, Marker::Diamond},
                 {tr("commonest features"), {Ink::Soft}}},
                {{{tr("In-genre weight for %1").arg(shownClass(label))},
                  {tr("Cross-genre weight for %1").arg(shownClass(label))}}}};
    Table table{diagnosis.id("cues"),
                tr("Cues that transfer and cues that reverse"),
                tr("Ranked by the product of the two weights for %1.").arg(shownClass(label)),
                {{tr("Feature")},
                 {tr("Cue")},
                 {tr("In-genre"), tr("Its weight when trained on the same genre")},
                 {tr("Cross-genre"), tr("Its weight when trained on all other genres")},
                 {tr("Documents"), tr("In-genre training documents that have it")}}};
    QRectF extent(-0.01, -0.01, 0.02, 0.02);
    for (int index = 0; index < sizeOf(shown); ++index) {
        const SharedWeight& weight = shown[index];
        const bool isCue = index < 2 * WeightComparison::cuesEachWay;
        const int series = !isCue ? 2 : weight.first * weight.second < 0 ? 1 : 0;
        const Link link = featureLink(in, names[index], label);
        plot.panels[0].points.push_back({weight.first,
                                         {weight.second},
                                         series,
                                         undefined,
                                         isCue ? names[index].name.text() : QString(),
                                         link});
        extent |= QRectF(QPointF(), QPointF(weight.first, weight.second)).normalized();
        if (isCue)
            table.rows.push_back(
                {{textCell(names[index].name.text()), textCell(plot.series[series].name),
                  signedCell(weight.first, 3), signedCell(weight.second, 3), countCell(sizeOf(link.documents))},
                 link});
    }
    plot.panels[0].guides = {{{extent.left(), 0}, {extent.right(), 0}},
                             {{0, extent.top()}, {0, extent.bottom()}}};

    const QString agreement =
        tr("Over the %1 features that both know, the in-genre and cross-genre weights correlate at r = %2.")
            .arg(formatCount(comparison.shared), formatNumber(comparison.correlation, 2));
    sheet.headline += ' ' + agreement;
    sheet.blocks.emplace_back(Figure{
        diagnosis.id("cues"), tr("%1: in-genre against cross-genre weights").arg(shownGenre(in.task.genre)),
        agreement, diagnosis.footer(), plot});
    sheet.blocks.emplace_back(std::move(table));
}

} // namespace

Sheet modelSheet(const Diagnosis& diagnosis, const Job& job, int fold)
{
    if (hasRules(diagnosis.run(), job))
        return rulesSheet(diagnosis, fold, job);
    if (!diagnosis.run().curves.empty()) // Cause has a network's cue words.
        return learningSheet(diagnosis.corpus(), {diagnosis.result()});
    if (!hasExactEvidence(diagnosis.run(), job))
        return cuesSheet(diagnosis, job);
    Sheet sheet;
    addStrongFeatures(sheet, diagnosis, job);
    if (const std::optional<WeightComparison>& comparison = diagnosis.weightComparison(job))
        addWeightComparison(sheet, diagnosis, *comparison);
    else if (!diagnosis.run().task.genre.isEmpty() && hasWeights(diagnosis.run(), job))
        sheet.blocks.emplace_back(
            Remark{tr("Comparing weights needs this system's in-genre and cross-genre runs on %1.")
                       .arg(shownGenre(diagnosis.run().task.genre))});
    return sheet;
}

} // namespace ductus
