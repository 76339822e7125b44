#include "core/study/stored_models.h"

#include "core/metrics/calibration.h"
#include "core/study/stored_parts.h"

#include <boost/math/tools/roots.hpp>

namespace ductus {
namespace {

/// The temperature and the threshold; then, except in older studies, the slope and intercept of the margin's
/// curve, the numbers of held-out documents and of correct ones, and the share of each view.
DecisionRule ruleFrom(const std::vector<double>& numbers, TaskKind kind)
{
    constexpr int beforeShares = 6;
    requireIntact(numbers.size() == 2 || sizeOf(numbers) >= beforeShares);
    DecisionRule rule{kind, numbers[0], numbers[1]};
    if (numbers.size() == 2)
        return rule;
    if (isDefined(numbers[2]))
        rule.marginCurve = LogisticCurve{numbers[2], numbers[3]};
    requireIntact(numbers[5] >= 0 && numbers[5] <= numbers[4] && numbers[4] <= std::numeric_limits<int>::max());
    rule.validation = {int(numbers[4]), int(numbers[5]), {numbers.begin() + beforeShares, numbers.end()}};
    return rule;
}

/// The temperature under which a fold's scores give its confidences.
double temperatureBehind(const Run& run, int fold)
{
    if (!run.isCalibrated || !run.hasScores() || run.confidences.empty())
        return undefined;
    const Selection sample = firstOf(run.task.folds[fold].test, 100);
    // The winning class's probability only falls as the temperature rises.
    const auto excess = [&](double logTemperature) {
        double sum = 0;
        for (const int document : sample) {
            const int position = positionIn(run.documents, document);
            const std::span<const float> scores = run.scoresAt(position);
            const int winner = int(std::ranges::max_element(scores) - scores.begin());
            const bool isOfWinner = run.task.kind != TaskKind::Verification || winner == 0;
            sum += probabilityOf(scores, winner, std::exp(logTemperature)) -
                   (isOfWinner ? run.confidences[position] : 1 - run.confidences[position]);
        }
        return sum;
    };
    constexpr double furthest = 13;
    if (const bool crosses = excess(-furthest) > 0 && excess(furthest) < 0; !crosses)
        return 1; // All scores are level, so any temperature will do.
    const auto isNarrow = [](double low, double high) { return high - low < 1e-8; };
    return std::exp(boost::math::tools::bisect(excess, -furthest, furthest, isNarrow).first);
}

} // namespace

void writeScorer(const Database& database, const ModelHandle& model, const Job& job)
{
    if (database.integer("SELECT EXISTS (SELECT 1 FROM model_parts WHERE model = ?)", {model.identity()}) != 0)
        return;
    writeParts(database, model.identity(), model.scorer(job).save(), job);
}

void sealScorers(const Database& database, const Job& job)
{
    QStringList identities;
    database.run("SELECT DISTINCT model FROM run_models", {},
                 [&](const Record& record) { identities.append(record.text(0)); });
    for (const QString& identity : identities)
        sealParts(database, identity, job);
}

QByteArray storedRule(const DecisionRule& rule)
{
    const LogisticCurve curve = rule.marginCurve.value_or(LogisticCurve{undefined, undefined});
    const auto& [documents, correct, viewShares] = rule.validation;
    std::vector<double> numbers{rule.temperature, rule.threshold,    curve.slope,
                                curve.intercept,  double(documents), double(correct)};
    numbers.insert(numbers.end(), viewShares.begin(), viewShares.end());
    return copiedBytesOf(numbers);
}

ModelHandle storedModel(const StudyFilePtr& file, const QString& identity,
                        const std::optional<QByteArray>& rule, const Run& run, int fold)
{
    const std::vector<double> numbers =
        rule ? arrayFrom<double>(*rule) : std::vector{temperatureBehind(run, fold), run.threshold};
    const auto load = [file, identity, made = Run{.system = run.system, .recipe = run.recipe}](const Job& job) {
        const NamedBlobs blobs = loadParts(*file, identity, job);
        if (blobs.isEmpty())
            throw Error(tr("This run's model is no longer in the study."), tr("Open the study again."));
        return Scorer::load(parseRecipe(made.recipe, made.system), blobs, job);
    };
    return {identity, load, ruleFrom(numbers, run.task.kind)};
}

} // namespace ductus
