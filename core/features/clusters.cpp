// Spherical k-means over another family's tf-idf rows. A training text is measured against its own cluster
// without itself, or it would be nearer to a centroid than any test text can be.
#include "core/features/feature_matrix.h"
#include "core/features/key_counts.h"
#include "core/features/kinds.h"
#include "core/features/text_weigher.h"

namespace ductus {
namespace {

/// The sum of a cluster's rows, which points the way that their mean does.
struct Centroid {
    explicit Centroid(std::vector<float> rowSum)
        : sum(std::move(rowSum)), squaredLength(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0))
    {
    }

    /// The cosine with a row of unit length, once `copies` of that row are taken out of the cluster.
    double cosine(SparseRow row, int copies = 0) const
    {
        double product = 0;
        for (const Entry& entry : row)
            product += double(entry.value) * sum[entry.column];
        // Rows have unit length and no negative values, so what is left is either nothing or at least 1.
        const double rest = squaredLength - 2.0 * copies * product + double(copies) * copies;
        return row.empty() || rest < 0.5 ? 0 : (product - copies) / std::sqrt(rest);
    }

    std::vector<float> sum;
    double squaredLength;
};

/// `clusterOf` has each row's cluster, or -1.
std::vector<Centroid> centroidsOf(const SparseMatrix& rows, const std::vector<int>& clusterOf, int count,
                                  const Job& job)
{
    std::vector<std::vector<float>> sums(count, std::vector<float>(rows.columnCount));
    for (int row = 0; row < rows.rowCount(); ++row) {
        job.throwIfCancelled();
        for (const Entry& entry : clusterOf[row] < 0 ? SparseRow() : rows.row(row))
            sums[clusterOf[row]][entry.column] += entry.value;
    }
    return {sums.begin(), sums.end()};
}

/// Starts from a random row, and then from rows drawn among those furthest from the earlier ones.
std::vector<int> startingClusters(const SparseMatrix& rows, int count, Seed seed)
{
    Random random(seed);
    std::vector<int> candidates =
        where(indices(rows.rowCount()), [&](int row) { return !rows.row(row).empty(); });
    random.shuffle(candidates);
    // The furthest of all rows would be outliers; the furthest of a small sample seldom are.
    candidates = firstOf(std::move(candidates), 10 * count);
    std::vector<int> clusterOf(rows.rowCount(), -1);
    std::vector<double> nearness(candidates.size());
    for (int cluster = 0; cluster < count && !candidates.empty(); ++cluster) {
        const auto furthest = std::ranges::min_element(nearness);
        if (*furthest > 0.9999)
            break;
        const int start = candidates[furthest - nearness.begin()];
        clusterOf[start] = cluster;
        std::vector<float> dense(rows.columnCount);
        for (const Entry& entry : rows.row(start))
            dense[entry.column] = entry.value;
        const Centroid centroid(std::move(dense));
        for (int index = 0; index < sizeOf(candidates); ++index)
            nearness[index] = std::max(nearness[index], centroid.cosine(rows.row(candidates[index])));
    }
    return clusterOf;
}

std::vector<int> clustersOfRows(const SparseMatrix& rows, int count, Seed seed, const Job& job)
{
    constexpr int maxRounds = 15;
    std::vector<int> clusterOf = startingClusters(rows, count, seed);
    std::vector<int> before;
    for (int round = 0; round < maxRounds && clusterOf != before; ++round) {
        job.report(tr("Clustering"), round, maxRounds);
        before = clusterOf;
        const std::vector<Centroid> centroids = centroidsOf(rows, clusterOf, count, job);
        job.forEachRange(rows.rowCount(), 256, [&](int begin, int end) {
            std::vector<double> cosines(count);
            for (int row = begin; row < end; ++row) {
                for (int cluster = 0; cluster < count; ++cluster)
                    cosines[cluster] = centroids[cluster].cosine(rows.row(row));
                clusterOf[row] = int(std::ranges::max_element(cosines) - cosines.begin());
            }
        });
    }
    return clusterOf;
}

std::vector<FamilyChoice> clusteredFamily(const Options& options)
{
    FamilyChoice choice = FamilyChoice::withDefaults(familyNamed(options["of"].toString()));
    choice.options["weighting"] = "tf-idf";
    choice.options["max_features"] = 5000;
    return {choice};
}

QString centroidPart(int cluster)
{
    return "centroids/" + QString::number(cluster);
}

NamedBlobs learnClusters(const FamilyChoice& choice, const Corpus& corpus, const Selection& training, Seed seed,
                         const Job& job)
{
    const Options& options = choice.options;
    const int count = options["clusters"].toInt();
    std::vector<FamilyChoice> clustered = clusteredFamily(options);
    clustered[0].scope = choice.scope;
    const auto [vocabulary, rows] = featureMatrix(corpus, training, clustered, seed, job);
    const std::vector<int> clusterOf = clustersOfRows(rows, count, seed, job);

    NamedBlobs blobs;
    vocabulary.save(blobs);
    for (QByteArray& bytes : blobs)
        bytes = QByteArray(bytes.constData(), bytes.size()); // They point into the vocabulary.
    const std::vector<Centroid> centroids = centroidsOf(rows, clusterOf, count, job);
    KeyCounts members;
    for (int cluster = 0; cluster < count; ++cluster)
        blobs[centroidPart(cluster)] = copiedBytesOf(centroids[cluster].sum);
    for (int row = 0; row < sizeOf(training); ++row) {
        job.throwIfCancelled();
        members.add(extendKey(keyOf(textInScope(corpus.text(training[row]), choice.scope)), clusterOf[row]));
    }
    members.save("members", blobs, job);
    return blobs;
}

class ClusterDistances : public Extractor {
public:
    explicit ClusterDistances(const FamilyChoice& choice)
        : m_vocabulary(Vocabulary::load(clusteredFamily(choice.options), choice.learned)),
          m_weigher(m_vocabulary), m_members("members", choice.learned)
    {
        for (int cluster = 0; cluster < choice.options["clusters"].toInt(); ++cluster) {
            m_centroids.emplace_back(arrayFrom<float>(choice.learned[centroidPart(cluster)]));
            requireIntact(sizeOf(m_centroids.back().sum) == m_vocabulary.columnCount());
        }
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const std::vector<Entry> row = m_weigher.row(passage);
        const FeatureKey text = keyOf(passage.text);
        for (int cluster = 0; cluster < sizeOf(m_centroids); ++cluster) {
            const int copies = m_members.of(extendKey(text, cluster));
            addMeasure(found, cluster, passage, 1 - m_centroids[cluster].cosine(row, copies));
        }
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return tr("distance to cluster %1 of %2")
            .arg(QString::number(kindOfKey(occurrence.key) + 1), m_vocabulary.blocks[0].choice.family->name);
    }

private:
    Vocabulary m_vocabulary;
    TextWeigher m_weigher;
    SavedKeyCounts m_members; ///< How many training documents with each text each cluster has.
    std::vector<Centroid> m_centroids;
};

} // namespace

Family clusterDistancesFamily()
{
    return {
        .name = "cluster-distances",
        .help = tr("Distances to clusters of the training documents, in another family's features"),
        .own = {choiceOption("of", {"word-ngrams", "char-ngrams", "layout-ngrams", "suffixes", "punctuation"},
                             tr("The family whose features are clustered")),
                {"clusters", 16, 2, 64, tr("The number of clusters")}},
        .create = [](const FamilyChoice& choice) { return std::make_unique<ClusterDistances>(choice); },
        .measures = true,
        .learn = learnClusters};
}

} // namespace ductus
