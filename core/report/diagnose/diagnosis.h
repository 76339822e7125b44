#pragma once

#include "core/analysis/errors/review.h"
#include "core/analysis/errors/skew.h"
#include "core/analysis/errors/slices.h"
#include "core/analysis/errors/transfer.h"
#include "core/analysis/explain/shift.h"
#include "core/analysis/explain/surrogate.h"
#include "core/analysis/explain/weights.h"
#include "core/analysis/remedies/remedies.h"
#include "core/corpus/annotations.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

struct RuleCoverage;

/// One run and one class under examination. A cheap value: copies share what has been computed.
class Diagnosis {
public:
    /// An empty `label` takes the class that is predicted most in excess. Throws Error if the run cannot
    /// predict `label`.
    Diagnosis(CorpusPtr corpus, Runs runs, const RunPtr& run, const QString& label = {}, Runs older = {});

    const Corpus& corpus() const { return *m_corpus; }
    const Runs& runs() const { return m_runs; }
    /// Among them, the other seeds of the runs.
    const Runs& older() const { return m_older; }
    const Result& result() const { return m_result; }
    const Run& run() const { return *m_result.run; }
    int label() const { return m_label; }
    const QString& className() const { return m_result.labels[m_label]; }
    /// The other of two classes, or "others".
    QString restName() const;
    Series classSeries() const;
    Series restSeries() const;
    /// For bars: towards the class, and away from it.
    std::vector<Series> directionSeries() const;
    QString footer() const { return provenance(corpus(), run().system); }
    /// An id for a figure or table about this run.
    QString id(const QString& kind) const { return kind + '-' + run().task.name; }
    /// Documents of the run, to be read with the evidence for the class.
    Link link(const QString& what, Selection documents) const;

    /// Only if the run has exact evidence.
    const Shift& shift(const Job& job) const;
    const std::vector<StrongFeature>& strongFeatures(const Job& job) const;
    /// Of the system's in-genre and cross-genre runs on the tested genre; nothing unless both have weights.
    const std::optional<WeightComparison>& weightComparison(const Job& job) const;
    /// Only if the run has rules or trees.
    const RuleCoverage& ruleCoverage(int fold, const Job& job) const;
    std::shared_ptr<const Surrogate> surrogate(const Job& job) const
    {
        return surrogateOf(corpus(), run(), m_label, job);
    }
    const std::vector<Remedy>& remedies(const Job& job) const;
    /// Only with gold.
    const std::vector<Slice>& slices(const Job& job) const;
    /// Only if the run has a recipe.
    const Transfer& transfer(const Job& job) const;

private:
    CorpusPtr m_corpus;
    Runs m_runs;
    Runs m_older;
    Result m_result;
    int m_label = 0;
    Lazy<Shift> m_shift;
    Lazy<std::vector<StrongFeature>> m_strongFeatures;
    Lazy<std::optional<WeightComparison>> m_weightComparison;
    std::vector<Lazy<RuleCoverage>> m_ruleCoverage; ///< By fold.
    Lazy<std::vector<Slice>> m_slices;
    Lazy<Transfer> m_transfer;
    Lazy<std::vector<Remedy>> m_remedies;
};

/// The run of `system` with the largest skew, cross-genre ones first.
RunPtr mostSkewedRun(const Corpus& corpus, const Runs& runs, const QString& system);

// The views. Each says what is missing if the run lacks gold, scores or weights.

/// Score distributions, the what-if matrix, and ROC and precision-recall curves.
/// An undefined `threshold` is the run's own.
Sheet skewSheet(const Diagnosis& diagnosis, double threshold = undefined);
/// Those figures of skewSheet() that follow the threshold.
std::vector<Figure> thresholdFigures(const Diagnosis& diagnosis, double threshold);
/// The shift by word class, the words of `group` or of all, and the predicted share by length.
Sheet causeSheet(const Diagnosis& diagnosis, const QString& group, const Job& job);
/// The strongest features, and in-genre against cross-genre weights; or the rules or the tree of `fold`.
Sheet modelSheet(const Diagnosis& diagnosis, const Job& job, int fold = 0);
/// For a run whose scores cannot be split exactly: its imported attributions, and the cue words of a surrogate.
Sheet cuesSheet(const Diagnosis& diagnosis, const Job& job);

Sheet remediesSheet(const Diagnosis& diagnosis, const Job& job);

/// The documents of the sample, in the order drawn.
Link reviewLink(const Diagnosis& diagnosis, const ErrorSample& sample);

/// How far the review has got, and the share of each tag among the errors that have one.
Sheet reviewSheet(const Diagnosis& diagnosis, const ErrorSample& sample, const Annotations& annotations);

/// "review".
QJsonObject reviewJson(const Diagnosis& diagnosis, const ErrorSample& sample, const Annotations& annotations);

Sheet slicesSheet(const Diagnosis& diagnosis, const Job& job);
/// The classes that absorb errors, and errors by training size and length.
Sheet errorsSheet(const Diagnosis& diagnosis);
/// Trains a model for each genre.
Sheet transferSheet(const Diagnosis& diagnosis, const Job& job);
/// The other runs that predict some of the same documents, the likeliest rival first.
Runs rivalsOf(const Diagnosis& diagnosis);
/// `rival` may be null.
Sheet rivalSheet(const Diagnosis& diagnosis, const RunPtr& rival);

/// "over_predicted", "auc", "shift", "surrogate", "slices", "remedies" and more.
QJsonObject diagnosisJson(const Diagnosis& diagnosis, const RunPtr& rival, const Job& job);

} // namespace ductus
