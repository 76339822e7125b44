#include "core/report/diagnose/diagnosis.h"

#include "core/analysis/errors/comparison.h"
#include "core/analysis/errors/separation.h"
#include "core/analysis/errors/slices.h"
#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/rule_coverage.h"
#include "core/base/wording.h"
#include "core/report/diagnose/diagnosis_rules.h"
#include "core/report/results/results_json.h"

namespace ductus {
namespace {

/// Verification is about the known author, unless the run clearly rejects too much.
int labelToDiagnose(const Result& result)
{
    const Skew skew = largestSkew(result);
    return result.verifies() && !skew.exceedsChance() ? 0 : skew.label;
}

QJsonObject shiftJson(const Shift& shift)
{
    constexpr int maxWords = 20;
    QJsonArray groups;
    for (const Shift::Group& group : shift.groups) {
        QJsonArray words;
        double rest = group.value;
        for (const int word :
             firstOf(descendingOrder(sizeOf(group.words),
                                     [&](int index) { return std::abs(group.words[index].value()); }),
                     maxWords)) {
            words.append(QJsonObject{{"word", group.words[word].text}, {"value", group.words[word].value()}});
            rest -= group.words[word].value();
        }
        groups.append(
            QJsonObject{{"name", group.name}, {"value", group.value}, {"words", words}, {"other_words", rest}});
    }
    return {{"total", shift.total()},
            {"training_mean", shift.trainingMean},
            {"test_mean", shift.testMean},
            {"matches_stored_scores", matchesStoredScore(shift.testMean, shift.storedTestMean)},
            {"groups", groups}};
}

QJsonObject surrogateJson(const Surrogate& surrogate)
{
    constexpr int maxWords = 50;
    QJsonArray words;
    for (const Surrogate::Cue& cue : firstOf(surrogate.cues, maxWords))
        words.append(
            QJsonObject{{"word", cue.word}, {"value", cue.effect}, {"documents", sizeOf(cue.documents)}});
    return {{"fidelity", jsonNumber(surrogate.fidelity)},
            {"withheld", !surrogate.isFaithful},
            {"imitates", surrogate.imitatesScores ? "scores" : "answers"},
            {"documents", surrogate.documents},
            {"words", words}};
}

QJsonArray remediesJson(const Diagnosis& diagnosis, const Job& job)
{
    QJsonArray remedies;
    for (const Remedy& remedy : diagnosis.remedies(job))
        remedies.append(QJsonObject{{"name", remedy.name},
                                    {"title", remedy.title.text()},
                                    {"reason", remedy.reason.text()},
                                    {"system", remediedSystem(diagnosis.run(), remedy)},
                                    {"transductive", remedy.isTransductive()}});
    return remedies;
}

QJsonArray slicesJson(const std::vector<Slice>& slices)
{
    QJsonArray unusual;
    for (const Slice& slice : slices) {
        if (slice.standsOut()) {
            unusual.append(QJsonObject{{"name", slice.name.text()},
                                       {"documents", sizeOf(slice.documents)},
                                       {"balanced_error", slice.balancedError.value},
                                       {"balanced_error_outside", slice.balancedErrorOutside.value},
                                       {"q", slice.q}});
        }
    }
    return unusual;
}

QJsonObject rivalJson(const Diagnosis& diagnosis, const RunPtr& rival)
{
    const Comparison comparison =
        compare(diagnosis.corpus(), diagnosis.result(), evaluate(diagnosis.corpus(), rival));
    return {{"system", rival->system},
            {"task", rival->task.name},
            {"both_right", sizeOf(comparison.bothRight)},
            {"both_wrong", sizeOf(comparison.bothWrong)},
            {"fixed", sizeOf(comparison.onlyFirst)},
            {"broken", sizeOf(comparison.onlySecond)},
            {"difference", comparison.difference.value},
            {"interval", jsonInterval(comparison.difference)},
            {"p", comparison.p},
            {"detectable", jsonNumber(comparison.detectable)}};
}

} // namespace

Diagnosis::Diagnosis(CorpusPtr corpus, Runs runs, const RunPtr& run, const QString& label, Runs older)
    : m_corpus(std::move(corpus)), m_runs(std::move(runs)), m_older(std::move(older)),
      m_result(evaluate(*m_corpus, run)),
      m_label(label.isEmpty() ? labelToDiagnose(m_result) : int(run->classes.indexOf(label))),
      m_ruleCoverage(run->models.size())
{
    if (m_label < 0)
        throw Error(tr("The task %1 has no class %2.").arg(run->task.name, inQuotes(label)),
                    suggest(label, run->classes));
}

QString Diagnosis::restName() const
{
    return m_result.labels.size() == 2 ? m_result.labels[1 - m_label] : tr("others");
}

Series Diagnosis::classSeries() const
{
    return m_result.hasManyClasses() ? Series{shownClass(className()), {Ink::Accent}}
                                     : ductus::classSeries(corpus(), className());
}

Series Diagnosis::restSeries() const
{
    if (m_result.labels.size() == 2)
        return ductus::classSeries(corpus(), restName());
    return {restName(), {Ink::Soft}, classSeries().marker == Marker::Diamond ? Marker::Dot : Marker::Diamond};
}

std::vector<Series> Diagnosis::directionSeries() const
{
    const QString away =
        m_result.labels.size() == 2 ? tr("towards %1").arg(shownClass(restName())) : tr("away from it");
    return {{tr("towards %1").arg(shownClass(className())), classSeries().ink, Marker::Square},
            {away, restSeries().ink, Marker::Square}};
}

Link Diagnosis::link(const QString& what, Selection documents) const
{
    Link link = linkTo(m_result, what, std::move(documents));
    link.label = className();
    return link;
}

const Shift& Diagnosis::shift(const Job& job) const
{
    return m_shift.get(job, [&] { return shiftOf(corpus(), run(), className(), job); });
}

const std::vector<StrongFeature>& Diagnosis::strongFeatures(const Job& job) const
{
    return m_strongFeatures.get(job, [&] { return strongFeaturesOf(corpus(), run(), className(), job); });
}

const std::optional<WeightComparison>& Diagnosis::weightComparison(const Job& job) const
{
    const auto sibling = [&](Setting setting) {
        const auto found = std::ranges::find_if(m_runs, [&](const RunPtr& other) {
            return other->system == run().system && other->task.setting == setting &&
                   other->task.genre == run().task.genre && hasWeights(*other, job);
        });
        return found == m_runs.end() ? nullptr : *found;
    };
    return m_weightComparison.get(job, [&]() -> std::optional<WeightComparison> {
        const RunPtr in = sibling(Setting::InGenre);
        const RunPtr cross = sibling(Setting::CrossGenre);
        return in && cross ? std::optional(compareWeights(corpus(), in, *cross, className(), job))
                           : std::nullopt;
    });
}

const RuleCoverage& Diagnosis::ruleCoverage(int fold, const Job& job) const
{
    return m_ruleCoverage[fold].get(job, [&] { return ruleCoverageOf(corpus(), run(), fold, job); });
}

const std::vector<Remedy>& Diagnosis::remedies(const Job& job) const
{
    return m_remedies.get(job, [&] {
        const bool hasShift =
            hasExactEvidence(run(), job) && std::ranges::all_of(run().models, [&](const ModelHandle& model) {
                return model.scorer(job).classes().contains(className());
            });
        return remediesFor(corpus(), m_result, m_label, hasShift ? &shift(job) : nullptr, job);
    });
}

const std::vector<Slice>& Diagnosis::slices(const Job& job) const
{
    return m_slices.get(job, [&] { return findSlices(corpus(), m_result, job); });
}

const Transfer& Diagnosis::transfer(const Job& job) const
{
    return m_transfer.get(job, [&] { return transferOf(corpus(), recipeOf(run()), run().seed, job); });
}

RunPtr mostSkewedRun(const Corpus& corpus, const Runs& runs, const QString& system)
{
    const Results results = evaluateSystem(corpus, runs, system);
    const auto rank = [](const Result& result) {
        return std::pair(result.task().setting == Setting::CrossGenre,
                         result.hasGold() ? largestSkew(result).excess() : 0);
    };
    if (results.empty())
        return nullptr;
    return results[0].hasManyClasses() ? results[0].run : std::ranges::max_element(results, {}, rank)->run;
}

QJsonObject diagnosisJson(const Diagnosis& diagnosis, const RunPtr& rival, const Job& job)
{
    const Result& result = diagnosis.result();
    const Skew largest = largestSkew(result);
    const Skew skew = skewOf(result, diagnosis.label());
    const Estimate auc = aucOf(result, diagnosis.label());
    const bool isExact = hasExactEvidence(diagnosis.run(), job);
    return {
        {"system", diagnosis.run().system},
        {"task", result.task().name},
        {"over_predicted", largest.exceedsChance() ? QJsonValue(result.labels[largest.label]) : QJsonValue()},
        {"class", diagnosis.className()},
        {"cautions", jsonCautions(diagnosis.corpus(), result)},
        {"threshold", jsonNumber(diagnosis.run().threshold)},
        {"outsiders", jsonOutsiders(result)},
        {"verification", jsonVerification(result)},
        {"predicted_share", jsonNumber(skew.predictedShare.value)},
        {"predicted_share_interval", jsonInterval(skew.predictedShare)},
        {"true_share", jsonNumber(skew.trueShare)},
        {"p", jsonNumber(skew.p)},
        {"auc", jsonNumber(auc.value)},
        {"auc_interval", jsonInterval(auc)},
        {"shift", isExact ? shiftJson(diagnosis.shift(job)) : QJsonValue()},
        {"surrogate", isExact ? QJsonValue() : surrogateJson(*diagnosis.surrogate(job))},
        {"rule_models", hasRules(diagnosis.run(), job) ? rulesJson(diagnosis, job) : QJsonValue()},
        {"remedies", remediesJson(diagnosis, job)},
        {"slices", result.hasGold() ? slicesJson(diagnosis.slices(job)) : QJsonValue()},
        {"against", rival && result.hasGold() ? rivalJson(diagnosis, rival) : QJsonValue()}};
}

} // namespace ductus
