// k nearest neighbours by cosine. An inverted index visits only the values that a document shares.
#include "core/base/large_arrays.h"
#include "core/learn/learner.h"
#include "core/learn/stored.h"

namespace ductus {
namespace {

double euclideanLength(SparseRow row)
{
    double sum = 0;
    for (const Entry& entry : row)
        sum += double(entry.value) * entry.value;
    return std::sqrt(sum);
}

/// The transpose of `rows` after each is scaled to unit length.
SparseMatrix invertedUnitRows(const SparseMatrix& rows, const Job& job)
{
    SparseMatrix index{rows.rowCount(), largeArray<Entry>(rows.entries.size(), job),
                       std::vector<std::size_t>(rows.columnCount + 1)};
    for (int row = 0; row < rows.rowCount(); ++row) {
        job.throwIfCancelled();
        for (const Entry& entry : rows.row(row))
            ++index.rowStarts[entry.column + 1];
    }
    std::partial_sum(index.rowStarts.begin(), index.rowStarts.end(), index.rowStarts.begin());
    std::vector<std::size_t> next = index.rowStarts;
    for (int row = 0; row < rows.rowCount(); ++row) {
        job.throwIfCancelled();
        const double length = euclideanLength(rows.row(row));
        for (const Entry& entry : rows.row(row))
            index.entries[next[entry.column]++] = {row, length > 0 ? float(entry.value / length) : 0};
    }
    return index;
}

struct NearestNeighbours : Classifier {
    std::vector<float> scores(SparseRow row) const override
    {
        std::vector<float> products(labels.size());
        for (const Entry& entry : row) {
            for (const Entry& posting : index.row(entry.column))
                products[posting.column] += entry.value * posting.value;
        }
        std::vector<int> nearest = indices(sizeOf(labels));
        std::erase_if(nearest, [&](int other) { return products[other] <= 0; });
        const int kept = std::min(count, sizeOf(nearest));
        std::ranges::partial_sort(nearest, nearest.begin() + kept, {},
                                  [&](int other) { return std::pair(-products[other], other); });

        const double length = euclideanLength(row);
        std::vector<float> votes(classCount);
        for (const int other : std::span(nearest).first(kept))
            votes[labels[other]] +=
                float(weights[other] * (bySimilarity ? products[other] / length : 1) / count);
        return votes;
    }

    void save(NamedBlobs& blobs) const override
    {
        storeMatrix(blobs, "learner/index", index);
        blobs["learner/labels"] = bytesOf(labels);
        blobs["learner/weights"] = bytesOf(weights);
        storeValue(blobs, "learner/count", count);
        storeValue(blobs, "learner/by-similarity", int(bySimilarity));
    }

    SparseMatrix index; ///< For each column, the training rows that have it.
    std::vector<int> labels;
    std::vector<float> weights;
    int classCount = 0;
    int count = 0;
    bool bySimilarity = false;
};

std::unique_ptr<Classifier> fitNeighbours(const TrainingSet& training, const Options& options, Seed /*seed*/,
                                          const Job& job)
{
    auto model = std::make_unique<NearestNeighbours>();
    model->index = invertedUnitRows(training.rows, job);
    model->labels = training.labels;
    model->weights = training.weights;
    model->weights.resize(training.labels.size(), 1);
    model->classCount = training.classCount;
    model->count = options["k"].toInt();
    model->bySimilarity = options["votes"] == "similarity";
    return model;
}

std::unique_ptr<Classifier> loadNeighbours(const NamedBlobs& blobs, int columnCount, int classCount,
                                           const Job& /*job*/)
{
    auto model = std::make_unique<NearestNeighbours>();
    model->labels = arrayFrom<int>(blobs["learner/labels"]);
    model->index = storedMatrix(blobs, "learner/index", sizeOf(model->labels));
    model->weights = storedArray<float>(blobs, "learner/weights", model->labels.size());
    model->classCount = classCount;
    model->count = storedValue<int>(blobs, "learner/count");
    model->bySimilarity = storedValue<int>(blobs, "learner/by-similarity") != 0;
    requireIntact(
        model->index.rowCount() == columnCount && model->count > 0 &&
        std::ranges::all_of(model->labels, [&](int label) { return label >= 0 && label < classCount; }));
    return model;
}

LearnerMemory neighboursMemory(const TrainingSize& size, const Options& /*options*/)
{
    const double starts = size.columns * sizeof(std::size_t);
    return {size.rowBytes() + starts, starts};
}

} // namespace

Learner neighboursLearner()
{
    return {.name = "neighbours",
            .help = tr("Nearest neighbours: the most similar training documents vote"),
            .options = {{"k", 10, 1, 1000, tr("How many neighbours vote")},
                        choiceOption("votes", {"similarity", "equal"},
                                     tr("Whether a nearer neighbour counts for more"))},
            .fit = fitNeighbours,
            .load = loadNeighbours,
            .memory = neighboursMemory};
}

} // namespace ductus
