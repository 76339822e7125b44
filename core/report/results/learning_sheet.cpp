#include "core/report/results/learning_sheet.h"

#include "core/base/wording.h"
#include "core/report/blocks/json.h"

namespace ductus {
namespace {

enum LearningSeries : std::uint8_t { OfTraining, OfHeldOut, OfKeptEpoch };

void addLearningCurve(XyPlot& plot, const LearningCurve& curve, const Link& heldOut)
{
    XyPlot::Curve training{OfTraining};
    XyPlot::Curve loss{OfHeldOut};
    XyPlot::Curve accuracy{OfHeldOut};
    for (int index = 0; index < sizeOf(curve.epochs); ++index) {
        const double epoch = index + 1;
        training.points.append({epoch, curve.epochs[index].trainingLoss});
        loss.points.append({epoch, curve.epochs[index].heldOutLoss});
        accuracy.points.append({epoch, curve.epochs[index].heldOutAccuracy});
    }
    const auto add = [&](XyPlot::Panel& panel, const XyPlot::Curve& line) {
        const QPointF kept = line.points[curve.keptEpoch];
        panel.curves.push_back(line);
        panel.points.push_back({.x = kept.x(), .y = {kept.y()}, .series = OfKeptEpoch, .link = heldOut});
    };
    if (curve.heldOut.empty()) {
        add(plot.panels[0], training);
        return;
    }
    plot.panels[0].curves.push_back(training);
    add(plot.panels[0], loss);
    add(plot.panels[1], accuracy);
}

/// "epoch 3", or "epochs 2 to 5".
QString keptEpochsPhrase(const Results& results)
{
    std::vector<int> kept;
    for (const Result& result : results) {
        for (const LearningCurves& ofFold : result.run->curves) {
            for (const LearningCurve& curve : ofFold)
                kept.push_back(curve.keptEpoch + 1);
        }
    }
    const auto [first, last] = std::ranges::minmax(kept);
    return first == last ? tr("epoch %1").arg(first)
                         : tr("epochs %1 to %2").arg(formatCount(first), formatCount(last));
}

bool haveSameCurves(const Run& one, const Run& other)
{
    const auto areAlike = [](const LearningCurve& a, const LearningCurve& b) {
        return a.heldOut == b.heldOut && a.epochs[0].trainingLoss == b.epochs[0].trainingLoss;
    };
    return std::ranges::equal(one.curves, other.curves, [&](const LearningCurves& a, const LearningCurves& b) {
        return std::ranges::equal(a, b, areAlike);
    });
}

Figure learningFigure(const Corpus& corpus, const Result& result)
{
    const Run& run = *result.run;
    const Axis epochs{tr("Epoch"), Axis::Count, 0};
    XyPlot plot{
        {{tr("Training"), {Ink::Soft}},
         {tr("Held out"), {Ink::Accent}},
         {tr("Kept epoch"), {Ink::Strong}, Marker::Diamond}},
        {{epochs, {tr("Loss (cross-entropy)")}}, {epochs, {tr("Held-out accuracy (%)"), Axis::Percent}}}};
    int networks = 0;
    for (const LearningCurves& ofFold : run.curves) {
        for (const LearningCurve& curve : ofFold) {
            const bool holdsOut = !curve.heldOut.empty();
            addLearningCurve(plot, curve,
                             linkTo(result,
                                    holdsOut ? tr("held-out training documents") : tr("training documents"),
                                    holdsOut ? without(curve.heldOut, corpus.excluded) : run.task.training()));
            ++networks;
        }
    }
    QString note =
        tr("Kept from %1, by the lowest loss on held-out training documents. Having chosen the epoch, "
           "their accuracy is optimistic. The training loss is with dropout.")
            .arg(keptEpochsPhrase({result}));
    if (plot.panels[1].curves.empty()) {
        plot.panels.pop_back();
        note = tr("No training document could be held out, so the last epoch was kept.");
    }
    if (networks > 1)
        note += ' ' + tr("Each of the %1 networks has its own curves.").arg(networks);
    return {"learning-" + run.task.name, tr("%1: learning curve").arg(shownTask(run.task)), note,
            provenance(corpus, run.system), plot};
}

} // namespace

Sheet learningSheet(const Corpus& corpus, const Results& results)
{
    std::vector<Results> alike;
    Results all;
    for (const Result& result : results) {
        if (result.run->curves.empty())
            continue;
        all.push_back(result);
        const auto twins = std::ranges::find_if(
            alike, [&](const Results& each) { return haveSameCurves(*each[0].run, *result.run); });
        (twins == alike.end() ? alike.emplace_back() : *twins).push_back(result);
    }
    if (all.empty())
        return {tr("Only a neural network has a learning curve.")};
    Sheet sheet{tr("Training %1 kept the weights from %2.")
                    .arg(shownSystem(all[0].run->system), keptEpochsPhrase(all))};
    for (const Results& sharing : alike) {
        Figure figure = learningFigure(corpus, sharing[0]);
        QStringList tasks;
        for (const Result& result : sharing)
            tasks.append(shownTask(result.task()));
        if (tasks.size() > 1)
            figure.subtitle += ' ' + tr("It is the same for %1.").arg(listed(tasks));
        sheet.blocks.emplace_back(std::move(figure));
    }
    return sheet;
}

QJsonArray jsonLearningCurves(const Run& run)
{
    QJsonArray curves;
    for (int fold = 0; fold < sizeOf(run.curves); ++fold) {
        for (const LearningCurve& curve : run.curves[fold]) {
            QJsonArray epochs;
            for (const LearningCurve::Epoch& epoch : curve.epochs)
                epochs.append(QJsonObject{{"training_loss", jsonNumber(epoch.trainingLoss)},
                                          {"held_out_loss", jsonNumber(epoch.heldOutLoss)},
                                          {"held_out_accuracy", jsonNumber(epoch.heldOutAccuracy)}});
            curves.append(QJsonObject{{"fold", fold + 1},
                                      {"held_out", sizeOf(curve.heldOut)},
                                      {"kept_epoch", curve.keptEpoch + 1},
                                      {"epochs", epochs}});
        }
    }
    return curves;
}

} // namespace ductus
