#include "core/analysis/explain/weights.h"

#include "core/base/wording.h"

#include <QHash>

#include <boost/math/statistics/bivariate_statistics.hpp>

namespace ductus {

std::vector<int> strongestColumns(const Model& model, int label, int count)
{
    const LinearClassifier& linear = *model.linear();
    std::vector<std::pair<float, int>> best;
    for (int column = 0; column < linear.columnCount(); ++column) {
        if (linear.weight(column, label) > 0)
            best.emplace_back(-linear.weight(column, label), column);
    }
    count = std::min(count, sizeOf(best));
    std::ranges::partial_sort(best, best.begin() + count);
    std::vector<int> columns;
    for (const auto& [weight, column] : std::span(best).first(count))
        columns.push_back(column);
    return columns;
}

std::vector<NamedFeature> nameFeatures(const Corpus& corpus, const Model& model,
                                       const std::vector<int>& columns, const Selection& documents,
                                       const Job& job)
{
    const TextWeigher& weigher = model.weigher();
    std::vector<bool> wanted(model.vocabulary().columnCount());
    for (const int column : columns)
        wanted[column] = true;
    weigher.prepare(corpus, documents, job);
    std::vector<std::vector<int>> found(documents.size());
    job.forEachRange(sizeOf(documents), 64, [&](int begin, int end) {
        job.report(tr("Finding features in the text"), begin, sizeOf(documents));
        for (int position = begin; position < end; ++position)
            std::ranges::copy_if(weigher.columnsIn(Passage(corpus.text(documents[position]))),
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
        const Passage passage(corpus.text(documents[position]));
        for (const WeighedText::Piece& piece : weigher.weigh(passage).pieces) {
            const int column = piece.share.column;
            if (!piece.occurs || !wanted[column] || !byColumn[column].family.isEmpty())
                continue;
            NamedFeature& feature = byColumn[column];
            feature.name = weigher.describe(passage, piece);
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

std::vector<SharedWeight> sharedWeights(const Model& first, const Model& second, const QString& label)
{
    const auto firstLabel = int(first.classes().indexOf(label));
    const auto secondLabel = int(second.classes().indexOf(label));
    std::vector<SharedWeight> shared;
    for (const Vocabulary::Block& block : first.vocabulary().blocks) {
        const auto other =
            std::ranges::find(second.vocabulary().blocks, block.choice, &Vocabulary::Block::choice);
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

} // namespace ductus
