// General Impostors (Koppel and Winter, JASIST 65, 2014; Seidman, PAN 2013). Each round keeps some of the
// features and draws some documents by others. The score is the share of rounds in which the nearest document,
// by the min-max similarity Σ min(x, y) / Σ max(x, y), is the known author's.
#include "core/learn/columns.h"
#include "core/learn/stored.h"

#include <numeric>

namespace ductus {
namespace {

constexpr int maxImpostorRounds = 1000;

struct Impostors : Classifier {
    /// The sum of the values whose columns the round keeps.
    float keptSum(SparseRow row, int round) const
    {
        const std::uint64_t salt = scramble(scramble(seed) + round);
        const auto limit = std::uint64_t(featureShare * 0x1p32);
        float sum = 0;
        for (const auto [column, value] : row)
            sum += value * float((scramble(salt + column) >> 32U) < limit);
        return sum;
    }

    std::vector<float> scores(SparseRow row) const override
    {
        const int rounds = draws.columnCount;
        std::vector<float> ownSums;
        for (int round = 0; round < rounds; ++round)
            ownSums.push_back(keptSum(row, round));

        const std::vector<float> own = denseRow(row, documents.columnCount);
        std::vector<float> nearestKnown(rounds);
        std::vector<float> nearestImpostor(rounds);
        std::vector<Entry> minima;
        for (int document = 0; document < documents.rowCount(); ++document) {
            minima.clear();
            for (const auto [column, value] : documents.row(document)) {
                if (own[column] > 0)
                    minima.push_back({column, std::min(own[column], value)});
            }
            std::vector<float>& nearest = document < knownCount ? nearestKnown : nearestImpostor;
            for (const auto [round, otherSum] : draws.row(document)) {
                // Σ max(x, y) = Σ x + Σ y − Σ min(x, y)
                if (const float shared = keptSum(minima, round); shared > 0)
                    nearest[round] = std::max(nearest[round], shared / (ownSums[round] + otherSum - shared));
            }
        }
        int won = 0;
        for (int round = 0; round < rounds; ++round)
            won += nearestKnown[round] > nearestImpostor[round] ? 1 : 0;
        return {float(won) / float(rounds), float(rounds - won) / float(rounds)};
    }

    QString distanceName() const override { return tr("min-max distance"); }

    std::function<double(SparseRow)> distanceFrom(SparseRow row) const override
    {
        std::vector<float> own = denseRow(row, documents.columnCount);
        const double ownSum = std::accumulate(own.begin(), own.end(), 0.0);
        return [own = std::move(own), ownSum](SparseRow other) {
            double shared = 0;
            double either = ownSum;
            for (const auto [column, value] : other) {
                shared += std::min(own[column], value);
                either += value - std::min(own[column], value);
            }
            return either > 0 ? 1 - shared / either : 1;
        };
    }

    void save(NamedBlobs& blobs) const override
    {
        storeMatrix(blobs, "learner/documents", documents);
        storeMatrix(blobs, "learner/draws", draws);
        storeValue(blobs, "learner/rounds", draws.columnCount);
        storeValue(blobs, "learner/known", knownCount);
        storeValue(blobs, "learner/feature-share", featureShare);
        storeValue(blobs, "learner/seed", seed);
    }

    SparseMatrix documents; ///< Those that some round draws, the known author's first.
    SparseMatrix draws;     ///< For each of them, the rounds that draw it, with its keptSum() there.
    int knownCount = 0;
    double featureShare = 0;
    Seed seed = 0;
};

/// At most `count` of `rows`, the heavier more likely (Efraimidis and Spirakis, IPL 97, 2006).
std::vector<int> drawnByWeight(const TrainingSet& training, const std::vector<int>& rows, int count,
                               Random& random)
{
    constexpr int steps = 1 << 30;
    std::vector<std::pair<double, int>> keys;
    for (const int row : rows)
        keys.emplace_back(-std::log((random.below(steps) + 0.5) / steps) / training.weightOf(row), row);
    count = std::min(count, sizeOf(keys));
    std::ranges::partial_sort(keys, keys.begin() + count);
    std::vector<int> drawn;
    for (const auto& [key, row] : std::span(keys).first(count))
        drawn.push_back(row);
    return drawn;
}

std::unique_ptr<Classifier> fitImpostors(const TrainingSet& training, const Options& options, Seed seed,
                                         const Job& job)
{
    requireNoNegatives(training, "impostors", job);
    if (training.classCount != 2)
        throw Error(tr("The learner impostors is for verification only."));
    auto model = std::make_unique<Impostors>();
    model->documents.columnCount = training.rows.columnCount;
    model->draws.columnCount = options["rounds"].toInt();
    model->featureShare = options["feature_share"].toDouble();
    model->seed = seed;

    Random random(seed);
    for (const int label : {0, 1}) {
        model->knownCount = model->documents.rowCount();
        std::vector<int> rows = indices(training.rows.rowCount());
        std::erase_if(rows, [&](int row) { return training.labels[row] != label; });
        std::vector<std::vector<int>> roundsOf(training.labels.size());
        for (int round = 0; round < model->draws.columnCount; ++round) {
            job.throwIfCancelled();
            for (const int row : drawnByWeight(training, rows, options["documents"].toInt(), random))
                roundsOf[row].push_back(round);
        }
        std::erase_if(rows, [&](int row) { return roundsOf[row].empty(); });
        for (const int row : rows) {
            job.throwIfCancelled();
            std::ranges::copy(training.rows.row(row), std::back_inserter(model->documents.entries));
            model->documents.endRow();
            for (const int round : roundsOf[row])
                model->draws.entries.push_back({round, model->keptSum(training.rows.row(row), round)});
            model->draws.endRow();
        }
    }
    return model;
}

std::unique_ptr<Classifier> loadImpostors(const NamedBlobs& blobs, int columnCount, int classCount,
                                          const Job& /*job*/)
{
    auto model = std::make_unique<Impostors>();
    const int rounds = storedValue<int>(blobs, "learner/rounds");
    model->documents = storedMatrix(blobs, "learner/documents", columnCount);
    model->draws = storedMatrix(blobs, "learner/draws", rounds);
    model->knownCount = storedValue<int>(blobs, "learner/known");
    model->featureShare = storedValue<double>(blobs, "learner/feature-share");
    model->seed = storedValue<Seed>(blobs, "learner/seed");
    requireIntact(classCount == 2 && rounds > 0 && rounds <= maxImpostorRounds && model->featureShare > 0 &&
                  model->featureShare <= 1 && model->draws.rowCount() == model->documents.rowCount());
    return model;
}

LearnerMemory impostorsMemory(const TrainingSize& size, const Options& options)
{
    const double drawn = 2 * options["rounds"].toDouble() * options["documents"].toDouble();
    const double rows = size.rowBytes() * std::min(1.0, drawn / size.rows);
    return {rows, rows};
}

} // namespace

Learner impostorsLearner()
{
    return {
        .name = "impostors",
        .help = tr("General Impostors, for verification: how often the known author is nearer than others"),
        .options = {{"rounds", 100, 1, maxImpostorRounds, tr("How many times the comparison is made")},
                    {"feature_share", 0.5, 0.01, 1, tr("The share of the features that a round keeps")},
                    {"documents", 50, 1, 1000,
                     tr("Most documents that a round draws from the impostors, and from the known author")}},
        .fit = fitImpostors,
        .load = loadImpostors,
        .refusesNegatives = true,
        .onlyVerifies = true,
        .memory = impostorsMemory};
}

} // namespace ductus
