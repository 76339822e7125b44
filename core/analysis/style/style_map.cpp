#include "core/analysis/style/style_map.h"

#include "core/analysis/style/pca.h"
#include "core/base/memory.h"
#include "core/experiment/recipe.h"
#include "core/features/feature_matrix.h"
#include "core/features/layer_choice.h"
#include "core/features/text_weigher.h"

namespace ductus {
namespace {

/// In a short text, one use of a rare word is a huge z-score, and a few such texts would take the whole map.
bool areMostlyShort(const Corpus& corpus, const Selection& documents)
{
    constexpr int shortWords = 500;
    const auto isShort = [&](int document) { return corpus.wordCounts[document] < shortWords; };
    return 2 * std::ranges::count_if(documents, isShort) > sizeOf(documents);
}

FamilyChoice familyToMap(const Corpus& corpus, const Selection& documents, const MapOptions& options)
{
    FamilyChoice choice = FamilyChoice::withDefaults(familyNamed(options.family));
    if (options.family == u"word-ngrams")
        choice.options["max_n"] = 1;
    if (!choice.family->measures) {
        choice.options["max_features"] = options.features;
        choice.options["weighting"] = areMostlyShort(corpus, documents) ? "tf-idf" : "relative";
    }
    if (!options.layer.isEmpty() && choice.options.contains("layer"))
        choice.options["layer"] = options.layer;
    const Task task{.folds = {{documents, documents}}};
    Recipe recipe = recipeFor({.features = {choice}}, corpus, task);
    if (recipe.features.empty())
        throw Error(tr("%1 has no lists or tools for the language of these documents.").arg(options.family),
                    tr("Choose another family, or name the language when the corpus is opened."));
    if (const std::optional<Error> missing = settleFamily(recipe.features[0], corpus, task))
        throw Error(*missing);
    return recipe.features[0];
}

/// Estimates the counts of a large selection from a hundredth of it.
void requireMemoryToMap(const Corpus& corpus, const Selection& documents, const FamilyChoice& choice,
                        const Job& job)
{
    constexpr int step = 100;
    if (sizeOf(documents) < 500 * step || choice.family->learn)
        return;
    Selection sample;
    for (std::size_t position = 0; position < documents.size(); position += step)
        sample.push_back(documents[position]);
    const FeatureCounts counted = countFeatures(corpus, sample, {choice}, job);
    qint64 bytes = 0;
    for (const int document : sample)
        bytes += qint64(counted[0].counts->rows[document].size_bytes());
    // The counts, and the matrix that is made of them.
    requireMemory(2 * bytes * step, tr("This map"),
                  tr("Choose fewer documents, or a family with fewer features."));
}

/// Z-scores would give the faintest direction of an embedding as much room as the strongest.
void restoreVectors(FeatureMatrix& matrix, const Layer& layer, const Selection& documents, const Job& job)
{
    const std::vector<float>& means = matrix.vocabulary.blocks[0].means;
    for (auto entry = matrix.rows.entries.begin(); const int document : documents) {
        for (const float value : layer.vectorOf(document, job)) {
            entry->value = value - means[entry->column];
            ++entry;
        }
    }
}

std::vector<int> drivingColumns(const std::vector<double>& loadings)
{
    constexpr int forEachEnd = 4;
    std::vector<int> order = descendingOrder(sizeOf(loadings), [&](int column) { return loadings[column]; });
    std::vector<int> columns;
    for (int rank = 0; rank < sizeOf(order); ++rank) {
        if (const double loading = loadings[order[rank]];
            (rank < forEachEnd && loading > 1e-6) || (rank >= sizeOf(order) - forEachEnd && loading < -1e-6))
            columns.push_back(order[rank]);
    }
    return columns;
}

Selection documentsWithMostOf(int column, const SparseMatrix& rows, const Selection& documents)
{
    std::vector<std::pair<float, int>> ranked;
    for (int row = 0; row < rows.rowCount(); ++row) {
        for (const Entry& entry : rows.row(row)) {
            if (entry.column == column && entry.value > 0)
                ranked.emplace_back(-entry.value, documents[row]);
        }
    }
    std::ranges::sort(ranked);
    Selection most;
    for (const auto& [value, document] : firstOf(std::move(ranked), std::clamp(sizeOf(documents) / 4, 1, 100)))
        most.push_back(document);
    std::ranges::sort(most);
    return most;
}

/// Features are hashes, so a name has to be found in a text that has the feature.
void nameDriver(StyleMap::Driver& driver, int column, const Corpus& corpus, const TextWeigher& weigher,
                const TextScope& scope)
{
    if (driver.documents.empty())
        return;
    const Passage passage(
        corpus,
        std::ranges::min(driver.documents, {}, [&](int document) { return corpus.tokenCounts[document]; }),
        scope);
    for (const WeighedText::Piece& piece : weigher.weigh(passage).pieces) {
        if (piece.occurs && piece.share.column == column) {
            driver.name = weigher.describe(passage, piece);
            driver.pattern = weigher.extractorOf(column).patternFor(piece.span.in(passage.text));
            return;
        }
    }
}

} // namespace

void requireSeveralDocuments(const Selection& documents)
{
    if (documents.size() < 2)
        throw Error(tr("It takes at least two documents to compare styles."), tr("Choose more documents."));
}

StyleMap mapDocuments(const Corpus& corpus, const Selection& documents, const MapOptions& options,
                      const Job& job)
{
    requireSeveralDocuments(documents);
    const FamilyChoice choice = familyToMap(corpus, documents, options);
    requireMemoryToMap(corpus, documents, choice, job);
    FeatureMatrix matrix = featureMatrix(corpus, documents, {choice}, defaultSeed, job);
    const Weighting weighting = weightingOf(choice.options);
    const QString layer = choice.options.value("layer").toString();
    StyleMap map{documents, options.family + (layer.isEmpty() ? QString() : " (" + layer + ')'),
                 matrix.rows.columnCount, weighting == Weighting::TfIdf ? weighting : Weighting::ZScore};

    if (options.family == documentVectorsFamilyName) {
        restoreVectors(matrix, *findLayer(corpus, layer), documents, job);
        map.weighting = Weighting::Count;
    }
    job.report(tr("Mapping"));
    std::array<PrincipalComponent, 2> components = principalComponents(
        matrix.rows, weighting == Weighting::Relative ? ColumnScaling::ZScores : ColumnScaling::AsGiven, job);
    if (components[0].varianceShare == 0)
        throw Error(tr("%1 finds no difference between these documents.").arg(options.family),
                    tr("Choose another family, or more documents."));

    const TextWeigher weigher(matrix.vocabulary);
    for (int axis = 0; axis < 2; ++axis) {
        PrincipalComponent& component = components[axis];
        const std::vector<int> columns = drivingColumns(component.loadings);
        std::vector<StyleMap::Driver> drivers(columns.size());
        job.forEach(sizeOf(columns), [&](int index) {
            drivers[index].loading = component.loadings[columns[index]];
            drivers[index].documents = documentsWithMostOf(columns[index], matrix.rows, documents);
            nameDriver(drivers[index], columns[index], corpus, weigher, choice.scope);
        });
        map.axes[axis] = {std::move(component.scores), component.varianceShare, std::move(drivers)};
    }
    return map;
}

double spreadExplainedBy(const Column& attribute, const StyleMap& map)
{
    const Selection valued = where(map.documents, [&](int document) { return attribute.has(document); });
    const auto squaresAboutMean = [&](const Selection& documents) {
        double squares = 0;
        for (const StyleMap::Component& axis : map.axes) {
            double sum = 0;
            for (const int document : documents) {
                const double position = axis.positions[positionIn(map.documents, document)];
                sum += position;
                squares += position * position;
            }
            squares -= sum * sum / std::max(1, sizeOf(documents));
        }
        return squares;
    };
    double within = 0;
    int values = 0;
    for (const Selection& alike : attribute.split(valued)) {
        within += squaresAboutMean(alike);
        values += int(!alike.empty());
    }
    const double total = squaresAboutMean(valued);
    if (values < 2 || values == sizeOf(valued) || total < 1e-12)
        return undefined;
    return std::clamp(1 - within / (sizeOf(valued) - values) / (total / (sizeOf(valued) - 1)), 0.0, 1.0);
}

} // namespace ductus
