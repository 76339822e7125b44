#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/weights.h"
#include "core/base/wording.h"
#include "core/experiment/fitting.h"
#include "core/report/diagnose/diagnosis.h"

#include <QRectF>

namespace ductus {
namespace {

Link featureLink(const Run& run, const NamedFeature& feature, const QString& label)
{
    return {.caption = tr("%1 · training documents with %2").arg(run.task.name, inQuotes(feature.name)),
            .documents = feature.documents,
            .system = run.system,
            .task = run.task.name,
            .marked = feature.patterns,
            .label = label};
}

struct StrongFeature {
    int label = 0; ///< Among the model's classes.
    double weight = 0;
    NamedFeature feature;
};

/// Class by class, the diagnosed one first.
std::vector<StrongFeature> strongFeatures(const Diagnosis& diagnosis, const Job& job)
{
    const Model& model = diagnosis.run().models[0].get(job);
    std::vector<StrongFeature> strong;
    std::vector<int> columns;
    for (const int label : descendingOrder(sizeOf(model.classes()), [&](int index) {
             return model.classes()[index] == diagnosis.className();
         })) {
        for (const int column :
             strongestColumns(model, label, strong.empty() || !diagnosis.result().hasManyClasses() ? 50 : 10)) {
            strong.push_back({label, model.linear()->weight(column, label)});
            columns.push_back(column);
        }
    }
    const std::vector<NamedFeature> names =
        nameFeatures(diagnosis.corpus(), model, columns, diagnosis.run().task.folds[0].training, job);
    for (int index = 0; index < sizeOf(strong); ++index)
        strong[index].feature = names[index];
    return strong;
}

void addStrongFeatures(Sheet& sheet, const Diagnosis& diagnosis, const Job& job)
{
    const Run& run = diagnosis.run();
    const QStringList& classes = run.models[0].get(job).classes();
    const bool many = diagnosis.result().hasManyClasses();
    BarPlot plot{.axis = {tr("Weight for the class")}};
    for (const QString& label : classes)
        plot.series.push_back(many ? Series{{}, {Ink::Accent}}
                                   : Series{label, classSeries(diagnosis.corpus(), label).ink, Marker::Square});
    Table table{diagnosis.id("features"),
                tr("The strongest features of each class"),
                {},
                {{tr("Class")},
                 {tr("Feature")},
                 {tr("Weight"), tr("How strongly the feature speaks for the class")},
                 {tr("Documents"), tr("Training documents that have it")},
                 {tr("Of the class"), tr("Those of them that belong to the class")},
                 {tr("Family")}}};

    std::vector<int> drawn(classes.size());
    QStringList leading;
    for (const auto& [label, weight, feature] : strongFeatures(diagnosis, job)) {
        const Link link = featureLink(run, feature, classes[label]);
        const std::vector<int> labels = labelsAmong(classes, diagnosis.corpus(), run.task, link.documents);
        Link ofClass = link;
        ofClass.caption += ", " + classes[label];
        std::erase_if(ofClass.documents, [&, own = label](int document) {
            return labels[positionIn(link.documents, document)] != own;
        });
        table.rows.push_back(
            {{textCell(classes[label]), textCell(feature.name), signedCell(weight, 2),
              countCell(sizeOf(link.documents)), documentsCell(ofClass), textCell(feature.family)},
             link});

        const bool isDiagnosed = classes[label] == diagnosis.className();
        if (++drawn[label] <= (many ? 15 * int(isDiagnosed) : std::max(4, 20 / sizeOf(classes))))
            plot.rows.push_back({feature.name,
                                 {{0, weight, label, link}},
                                 // Every document has a measure, so a count of them says nothing.
                                 feature.isMeasure
                                     ? formatSigned(weight, 2)
                                     : tr("%1 (%2 of %3)")
                                           .arg(formatSigned(weight, 2), formatCount(sizeOf(ofClass.documents)),
                                                formatCount(sizeOf(link.documents)))});
        if (isDiagnosed && leading.size() < 3)
            leading.append(inQuotes(feature.name));
    }
    sheet.headline =
        leading.isEmpty()
            ? tr("No feature speaks for %1.").arg(diagnosis.className())
            : tr("The strongest features for %1 are %2.").arg(diagnosis.className(), listed(leading));
    sheet.blocks.emplace_back(
        Figure{diagnosis.id("features"),
               many ? tr("%1: the strongest features for %2").arg(run.task.name, diagnosis.className())
                    : tr("%1: the strongest features of each class").arg(run.task.name),
               tr("In brackets, how many of the training documents that have it are of the class. In character "
                  "n-grams, · is a space, ° a no-break space and ¶ a line end."),
               diagnosis.footer(), plot});
    sheet.blocks.emplace_back(std::move(table));
    if (run.models.size() > 1)
        sheet.blocks.emplace_back(
            Remark{tr("Each fold has a model of its own; these are the first fold's features.")});
}

constexpr int cuesEachWay = 20;

/// The strongest agreements and reversals in turn, then the commonest features.
std::vector<SharedWeight> weightsWorthShowing(std::vector<SharedWeight> shared)
{
    constexpr int common = 300;
    std::ranges::stable_sort(shared, std::greater(),
                             [](const SharedWeight& weight) { return weight.first * weight.second; });
    const int eachWay = std::min(cuesEachWay, sizeOf(shared) / 2);
    std::vector<SharedWeight> shown;
    for (int rank = 0; rank < eachWay; ++rank)
        shown.insert(shown.end(), {shared[rank], shared[shared.size() - 1 - rank]});
    std::vector<SharedWeight> rest(shared.begin() + eachWay, shared.end() - eachWay);
    std::ranges::stable_sort(rest, {}, &SharedWeight::idf);
    std::ranges::copy(firstOf(rest, common), std::back_inserter(shown));
    return shown;
}

void addWeightComparison(Sheet& sheet, const Diagnosis& diagnosis, const Run& in, const Run& cross,
                         const Job& job)
{
    const QString& label = diagnosis.className();
    const std::vector<SharedWeight> shared =
        sharedWeights(in.models[0].get(job), cross.models[0].get(job), label);
    if (shared.empty()) {
        sheet.blocks.emplace_back(
            Remark{tr("The in-genre and cross-genre models have no feature in common for %1.").arg(label)});
        return;
    }
    const std::vector<SharedWeight> shown = weightsWorthShowing(shared);
    std::vector<int> columns;
    std::ranges::transform(shown, std::back_inserter(columns), &SharedWeight::column);
    const std::vector<NamedFeature> names =
        nameFeatures(diagnosis.corpus(), in.models[0].get(job), columns, in.task.folds[0].training, job);

    XyPlot plot{{{tr("transfers"), {Ink::Strong}},
                 {tr("reverses"), {Ink::Accent}, Marker::Diamond},
                 {tr("commonest features"), {Ink::Soft}}},
                {{{tr("In-genre weight for %1").arg(label)}, {tr("Cross-genre weight for %1").arg(label)}}}};
    Table table{diagnosis.id("cues"),
                tr("Cues that transfer and cues that reverse"),
                tr("Ranked by the product of the two weights for %1.").arg(label),
                {{tr("Feature")},
                 {tr("Cue")},
                 {tr("In-genre"), tr("Its weight when trained on the same genre")},
                 {tr("Cross-genre"), tr("Its weight when trained on all other genres")},
                 {tr("Documents"), tr("In-genre training documents that have it")}}};
    QRectF extent(-0.01, -0.01, 0.02, 0.02);
    for (int index = 0; index < sizeOf(shown); ++index) {
        const SharedWeight& weight = shown[index];
        const bool isCue = index < 2 * cuesEachWay;
        const int series = !isCue ? 2 : weight.first * weight.second < 0 ? 1 : 0;
        const Link link = featureLink(in, names[index], label);
        plot.panels[0].points.push_back(
            {weight.first, {weight.second}, series, undefined, isCue ? names[index].name : QString(), link});
        extent |= QRectF(QPointF(), QPointF(weight.first, weight.second)).normalized();
        if (isCue)
            table.rows.push_back(
                {{textCell(names[index].name), textCell(plot.series[series].name), signedCell(weight.first),
                  signedCell(weight.second), countCell(sizeOf(link.documents))},
                 link});
    }
    plot.panels[0].guides = {{{extent.left(), 0}, {extent.right(), 0}},
                             {{0, extent.top()}, {0, extent.bottom()}}};

    const QString agreement =
        tr("Over the %1 features that both know, the in-genre and cross-genre weights correlate at r = %2.")
            .arg(formatCount(sizeOf(shared)), formatNumber(correlation(shared), 2));
    sheet.headline += ' ' + agreement;
    sheet.blocks.emplace_back(Figure{diagnosis.id("cues"),
                                     tr("%1: in-genre against cross-genre weights").arg(in.task.genre),
                                     agreement, diagnosis.footer(), plot});
    sheet.blocks.emplace_back(std::move(table));
}

RunPtr explainableRun(const Diagnosis& diagnosis, Setting setting)
{
    const auto found = std::ranges::find_if(diagnosis.runs(), [&](const RunPtr& run) {
        return run->system == diagnosis.run().system && run->task.setting == setting &&
               run->task.genre == diagnosis.run().task.genre && whyCannotExplain(*run).isEmpty();
    });
    return found == diagnosis.runs().end() ? nullptr : *found;
}

} // namespace

Sheet modelSheet(const Diagnosis& diagnosis, const Job& job)
{
    if (const QString whyNot = whyCannotExplain(diagnosis.run(), job); !whyNot.isEmpty())
        return {whyNot};
    Sheet sheet;
    addStrongFeatures(sheet, diagnosis, job);
    const RunPtr in = explainableRun(diagnosis, Setting::InGenre);
    const RunPtr cross = explainableRun(diagnosis, Setting::CrossGenre);
    if (in && cross)
        addWeightComparison(sheet, diagnosis, *in, *cross, job);
    else if (!diagnosis.run().task.genre.isEmpty())
        sheet.blocks.emplace_back(
            Remark{tr("Comparing weights needs this system's in-genre and cross-genre runs on %1.")
                       .arg(diagnosis.run().task.genre)});
    return sheet;
}

} // namespace ductus
