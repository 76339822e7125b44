#include "core/analysis/explain/weights.h"

#include "core/analysis/explain/evidence.h"
#include "core/base/wording.h"
#include "core/experiment/result.h"

#include <QHash>

#include <boost/math/statistics/bivariate_statistics.hpp>

namespace ductus {
namespace {

/// For Delta, how far the class's rate of the feature lies above the usual one.
double weightFor(const Scorer& scorer, int column, int label)
{
    const LinearClassifier* linear = scorer.linear();
    return linear != nullptr ? linear->weight(column, label) : deltaOf(scorer)->profile(column, label);
}

/// The strongest agreements and reversals in turn, then the commonest features.
std::vector<SharedWeight> weightsWorthShowing(std::vector<SharedWeight> shared)
{
    constexpr int common = 300;
    std::ranges::stable_sort(shared, std::greater(),
                             [](const SharedWeight& weight) { return weight.first * weight.second; });
    const int eachWay = std::min(WeightComparison::cuesEachWay, sizeOf(shared) / 2);
    std::vector<SharedWeight> shown;
    for (int rank = 0; rank < eachWay; ++rank)
        shown.insert(shown.end(), {shared[rank], shared[shared.size() - 1 - rank]});
    std::vector<SharedWeight> rest(shared.begin() + eachWay, shared.end() - eachWay);
    std::ranges::stable_sort(rest, {}, &SharedWeight::idf);
    std::ranges::copy(firstOf(rest, common), std::back_inserter(shown));
    return shown;
}

} // namespace

std::vector<int> strongestColumns(const Scorer& scorer, int label, int count)
{
    const LinearClassifier* linear = scorer.linear();
    std::vector<std::pair<float, int>> best;
    for (int column = 0; column < scorer.vocabulary().columnCount(); ++column) {
        const float weight =
            linear != nullptr ? linear->weight(column, label) : float(weightFor(scorer, column, label));
        if (weight > 0)
            best.emplace_back(-weight, column);
    }
    count = std::min(count, sizeOf(best));
    std::ranges::partial_sort(best, best.begin() + count);
    std::vector<int> columns;
    for (const auto& [weight, column] : std::span(best).first(count))
        columns.push_back(column);
    return columns;
}

std::vector<NamedFeature> nameFeatures(const Corpus& corpus, const Scorer& scorer,
                                       const std::vector<int>& columns, const Selection& documents,
                                       const Job& job)
{
    const TextWeigher& weigher = scorer.weigher();
    std::vector<bool> wanted(scorer.vocabulary().columnCount());
    for (const int column : columns)
        wanted[column] = true;
    weigher.prepare(corpus, documents, job);
    std::vector<std::vector<int>> found(documents.size());
    job.forEachRange(sizeOf(documents), 64, [&](int begin, int end) {
        job.report(tr("Finding features in the text"), begin, sizeOf(documents));
        for (int position = begin; position < end; ++position)
            std::ranges::copy_if(weigher.columnsIn(scorer.passage(corpus, documents[position])),
                                 std::back_inserter(found[position]),
                                 [&](int column) { return wanted[column]; });
    });

    QHash<int, NamedFeature> byColumn;
    for (int position = 0; position < sizeOf(documents); ++position) {
        job.throwIfCancelled();
        const auto known = byColumn.size();
        for (const int column : found[position])
            byColumn[column].documents.push_back(documents[position]);
        if (byColumn.size() == known)
            continue;
        const Passage passage = scorer.passage(corpus, documents[position]);
        for (const WeighedText::Piece& piece : weigher.weigh(passage).pieces) {
            const int column = piece.share.column;
            if (!piece.occurs || !wanted[column] || !byColumn[column].family.isEmpty())
                continue;
            NamedFeature& feature = byColumn[column];
            feature.name = [&] { return weigher.describe(passage, piece); };
            if (const auto pattern = weigher.extractorOf(column).patternFor(piece.span.in(passage.text)))
                feature.patterns = {*pattern};
            feature.family = weigher.familyOf(column);
            feature.isMeasure = familyNamed(feature.family).measures;
        }
    }
    std::vector<NamedFeature> named;
    for (const int column : columns)
        named.push_back(byColumn[column]);
    return named;
}

std::vector<SharedWeight> sharedWeights(const Scorer& first, const Scorer& second, const QString& label)
{
    const auto firstLabel = int(first.classes().indexOf(label));
    const auto secondLabel = int(second.classes().indexOf(label));
    std::vector<SharedWeight> shared;
    for (const Vocabulary::Block& block : first.vocabulary().blocks) {
        auto other = std::ranges::find(second.vocabulary().blocks, block.choice, &Vocabulary::Block::choice);
        // Two recipes may use a family with other options. An n-gram has the same key in both.
        const auto isOfFamily = [&](const Vocabulary::Block& each) {
            return each.choice.family == block.choice.family;
        };
        if (other == second.vocabulary().blocks.end() && !block.choice.family->learn &&
            &*std::ranges::find_if(first.vocabulary().blocks, isOfFamily) == &block)
            other = std::ranges::find_if(second.vocabulary().blocks, isOfFamily);
        if (other == second.vocabulary().blocks.end() || firstLabel < 0 || secondLabel < 0)
            continue;
        absl::flat_hash_map<FeatureKey, int, std::identity> otherFeatures;
        for (int feature = 0; feature < sizeOf(other->keys); ++feature)
            otherFeatures[other->keys[feature]] = feature;
        for (int feature = 0; feature < sizeOf(block.keys); ++feature) {
            if (const auto match = otherFeatures.find(block.keys[feature]); match != otherFeatures.end()) {
                const int column = block.firstColumn + feature;
                shared.push_back({column, std::max(block.idf[feature], other->idf[match->second]),
                                  first.linear()->weight(column, firstLabel),
                                  second.linear()->weight(other->firstColumn + match->second, secondLabel)});
            }
        }
    }
    return shared;
}

double correlation(const std::vector<SharedWeight>& weights)
{
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (const SharedWeight& weight : weights) {
        firsts.push_back(weight.first);
        seconds.push_back(weight.second);
    }
    const auto varies = [](const std::vector<double>& values) {
        return std::ranges::min(values) < std::ranges::max(values);
    };
    return weights.size() >= 3 && varies(firsts) && varies(seconds)
               ? boost::math::statistics::correlation_coefficient(firsts, seconds)
               : undefined;
}

std::vector<StrongFeature> strongFeaturesOf(const Corpus& corpus, const Run& run, const QString& first,
                                            const Job& job)
{
    const Scorer& scorer = run.models[0].scorer(job);
    std::vector<StrongFeature> strong;
    std::vector<int> columns;
    for (const int label : descendingOrder(sizeOf(scorer.classes()),
                                           [&](int index) { return scorer.classes()[index] == first; })) {
        for (const int column : strongestColumns(
                 scorer, label, strong.empty() || run.classes.size() <= maxDistinctClasses ? 50 : 10)) {
            strong.push_back({label, weightFor(scorer, column, label)});
            columns.push_back(column);
        }
    }
    const std::vector<NamedFeature> names =
        nameFeatures(corpus, scorer, columns, run.task.folds[0].training, job);
    for (int index = 0; index < sizeOf(strong); ++index)
        strong[index].feature = names[index];
    return strong;
}

WeightComparison compareWeights(const Corpus& corpus, const RunPtr& first, const Run& second,
                                const QString& label, const Job& job)
{
    const Scorer& scorer = first->models[0].scorer(job);
    const std::vector<SharedWeight> shared = sharedWeights(scorer, second.models[0].scorer(job), label);
    WeightComparison comparison{first, sizeOf(shared), correlation(shared), weightsWorthShowing(shared)};
    std::vector<int> columns;
    std::ranges::transform(comparison.weights, std::back_inserter(columns), &SharedWeight::column);
    comparison.features = nameFeatures(corpus, scorer, columns, first->task.folds[0].training, job);
    return comparison;
}

} // namespace ductus
