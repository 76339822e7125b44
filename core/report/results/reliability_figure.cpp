#include "core/report/results/reliability_figure.h"

#include "core/base/wording.h"
#include "core/metrics/shares.h"

#include <array>
#include <map>

namespace ductus {
namespace {

constexpr int probabilityBins = 10;

struct ProbabilityBin {
    GroupedShare right;
    double probabilities = 0; ///< Their sum.
    Selection documents;
};

std::array<ProbabilityBin, probabilityBins> binnedByProbability(const Results& results)
{
    std::array<ProbabilityBin, probabilityBins> bins;
    for (const Result& result : results) {
        const Run& run = *result.run;
        for (int position = 0; position < sizeOf(run.documents); ++position) {
            const float probability = run.confidences[position];
            ProbabilityBin& bin = bins[std::clamp(int(probability * probabilityBins), 0, probabilityBins - 1)];
            bin.right.add(result.groups[position], DecisionRule{run.task.kind}.proposal(
                                                       run.scoresAt(position)) == result.truth[position]);
            bin.probabilities += probability;
            bin.documents.push_back(run.documents[position]);
        }
    }
    for (ProbabilityBin& bin : bins) {
        std::ranges::sort(bin.documents);
        bin.documents.erase(std::unique(bin.documents.begin(), bin.documents.end()), bin.documents.end());
    }
    return bins;
}

QString pooledTasksName(const Results& results)
{
    const Task& task = results[0].task();
    if (results.size() > 1 && !task.genre.isEmpty())
        return settingTitle(task.setting);
    QStringList names;
    for (const Result& result : results)
        names.append(taskTitle(result.task()));
    return listed(names, 2);
}

Figure reliabilityFigure(const Corpus& corpus, const Results& results)
{
    const Result& first = results[0];
    const QString tasks = pooledTasksName(results);
    XyPlot plot{{{{}, {Ink::Accent}}},
                {{{first.verifies() ? tr("Probability of the known author (%)")
                                    : tr("Probability of the best class (%)"),
                   Axis::Percent, 0, 1},
                  {first.verifies() ? tr("Theirs (%)") : tr("Right (%)"), Axis::Percent, 0, 1}}}};
    plot.panels[0].guides.push_back({{0, 0}, {1, 1}, tr("calibrated")});

    const auto bins = binnedByProbability(results);
    int largest = 0;
    for (const ProbabilityBin& bin : bins)
        largest = std::max(largest, bin.right.whole());
    double gaps = 0;
    int total = 0;
    for (int index = 0; index < probabilityBins; ++index) {
        const ProbabilityBin& bin = bins[index];
        const int count = bin.right.whole();
        if (count == 0)
            continue;
        const QString what = tr("probability from %1 to %2")
                                 .arg(percentPhrase(ratio(index, probabilityBins)),
                                      percentPhrase(ratio(index + 1, probabilityBins)));
        plot.panels[0].points.push_back({bin.probabilities / count,
                                         bin.right.estimate(),
                                         0,
                                         ratio(count, largest),
                                         {},
                                         results.size() == 1 ? linkTo(first, what, bin.documents)
                                                             : Link{tasks + " · " + what, bin.documents}});
        gaps += std::abs(bin.probabilities - bin.right.part());
        total += count;
    }
    return {"reliability-" + nameOf(first.task().kind) + '-' + nameOf(first.task().setting),
            tr("%1: reliability").arg(tasks),
            tr("Mean gap: %1 points. Bars: 95% intervals.").arg(formatPercent(ratio(gaps, total))),
            provenance(corpus, first.run->system), plot};
}

} // namespace

std::vector<Figure> reliabilityFigures(const Corpus& corpus, const Results& results)
{
    std::map<std::pair<TaskKind, Setting>, Results> alike;
    for (const Result& result : withGold(results)) {
        if (result.run->isCalibrated && result.run->hasScores() && !result.run->confidences.empty())
            alike[{result.task().kind, result.task().setting}].push_back(result);
    }
    std::vector<Figure> figures;
    for (const auto& [kind, pooled] : alike)
        figures.push_back(reliabilityFigure(corpus, pooled));
    return figures;
}

} // namespace ductus
