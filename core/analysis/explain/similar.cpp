#include "core/analysis/explain/similar.h"

#include "core/base/wording.h"
#include "core/corpus/layers.h"

namespace ductus {
namespace {

double lengthOf(SparseRow row)
{
    double squares = 0;
    for (const Entry& entry : row)
        squares += entry.value * entry.value;
    return std::sqrt(squares);
}

std::function<double(SparseRow)> cosineWith(SparseRow query, int columnCount)
{
    std::vector<double> unit(columnCount);
    const double length = lengthOf(query);
    for (const Entry& entry : query)
        unit[entry.column] = entry.value / length;
    return [unit = std::move(unit)](SparseRow row) {
        double product = 0;
        for (const Entry& entry : row)
            product += unit[entry.column] * entry.value;
        return row.empty() ? 0 : product / lengthOf(row);
    };
}

} // namespace

std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const Passage& passage,
                                       int count, const Job& job)
{
    const Scorer& scorer = run.models[fold].scorer(job);
    const std::vector<Entry> query = scorer.weigher().row(passage);
    const bool isDistance = !scorer.classifier().distanceName().isEmpty();
    const std::function<double(SparseRow)> measure = isDistance
                                                         ? scorer.classifier().distanceFrom(query)
                                                         : cosineWith(query, scorer.vocabulary().columnCount());

    const Selection& training = run.task.folds[fold].training;
    scorer.weigher().prepare(corpus, training, job);
    std::vector<double> measures(training.size());
    job.forEachRange(sizeOf(training), 64, [&](int begin, int end) {
        job.report(tr("Comparing with training documents"), begin, sizeOf(training));
        for (int position = begin; position < end; ++position)
            measures[position] = measure(scorer.weigher().row(scorer.passage(corpus, training[position])));
    });

    const auto nearness = [&](int position) { return isDistance ? -measures[position] : measures[position]; };
    std::vector<Neighbour> nearest;
    for (const int position : firstOf(descendingOrder(sizeOf(measures), nearness), count)) {
        if (isDistance || measures[position] > 0)
            nearest.push_back({training[position], measures[position]});
    }
    return nearest;
}

LayerPtr vectorLayerOf(const Corpus& corpus, int document)
{
    for (const LayerPtr& layer : layersByPreference(corpus)) {
        if (layer->dimensions > 0 && layer->covers(document))
            return layer;
    }
    return {};
}

std::vector<Neighbour> similarVectors(const Corpus& corpus, const Layer& layer, int document, int count,
                                      const Job& job)
{
    const auto product = [](std::span<const float> one, std::span<const float> other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                  std::multiplies<double>());
    };
    const std::span<const float> query = layer.vectorOf(document, job);
    const double squaredLength = product(query, query);
    std::vector<Neighbour> nearest;
    for (const int other : without(layer.documents, united(corpus.excluded, {document}))) {
        job.throwIfCancelled();
        const std::span<const float> vector = layer.vectorOf(other, job);
        if (const double lengths = std::sqrt(squaredLength * product(vector, vector)); lengths > 0)
            nearest.push_back({other, product(query, vector) / lengths});
    }
    std::ranges::stable_sort(nearest, std::greater(), &Neighbour::measure);
    return firstOf(std::move(nearest), count);
}

} // namespace ductus
