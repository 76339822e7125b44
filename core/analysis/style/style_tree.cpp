#include "core/analysis/style/style_tree.h"

#include "core/analysis/style/style_map.h"
#include "core/corpus/task_design.h"
#include "core/features/vocabulary.h"

namespace ductus {
namespace {

FamilyChoice wordsToCluster(const Corpus& corpus, const TreeOptions& options)
{
    FamilyChoice choice = FamilyChoice::withDefaults(familyNamed("word-ngrams"));
    choice.options.insert({{"max_n", 1},
                           {"letters_only", options.lettersOnly},
                           {"min_documents", 1},
                           {"culling", options.culling},
                           {"max_features", options.words},
                           {"weighting", "relative"}});
    choice.scope = corpus.conventions.isRawMail ? TextScope::OwnText : TextScope::Whole;
    return choice;
}

/// Ten even steps, or fewer where they would coincide.
std::vector<int> wordCountsBetween(int fewest, int most)
{
    constexpr int steps = 10;
    std::vector<int> counts;
    for (int step = 0; step < steps; ++step)
        counts.push_back(int(std::lround(std::lerp(fewest, most, step / (steps - 1.0)))));
    counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
    return counts;
}

} // namespace

StyleTree clusterDocuments(const Corpus& corpus, const Selection& documents, const TreeOptions& options,
                           const Job& job)
{
    requireSeveralDocuments(documents);
    if (sizeOf(documents) > maxTreeDocuments)
        throw Error(tr("A tree of %1 would be illegible; the limit is %2.")
                        .arg(countedDocuments(sizeOf(documents)), formatCount(maxTreeDocuments)),
                    tr("Choose fewer documents with a filter."));
    FeatureCounts counts = countFeatures(corpus, documents, {wordsToCluster(corpus, options)}, job);
    const int available = CountWeigher(counts, documents, job).vocabulary().columnCount();
    if (available == 0)
        throw Error(tr("No word is left to compare these documents by."),
                    tr("Cull less, or choose documents with more words."));

    // A range that would be empty becomes the usual one, from a tenth of the words.
    const int fewest = options.consensusFrom < available ? options.consensusFrom : std::max(1, available / 10);
    StyleTree style{documents, options, wordCountsBetween(fewest, available)};
    std::vector<ClusterTree> trees;
    for (const int words : style.wordCounts) {
        job.report(tr("Clustering"), sizeOf(trees), sizeOf(style.wordCounts));
        counts[0].choice.options["max_features"] = words;
        style.distances =
            deltaDistances(CountWeigher(counts, documents, job).matrix(documents, job),
                           options.distance == u"burrows" ? DeltaMeasure::Burrows : DeltaMeasure::Cosine, job);
        trees.push_back(wardTree(style.distances, job));
    }
    style.tree = trees.back();
    style.consensus = majorityConsensus(trees);
    return style;
}

TreeNeighbours neighboursIn(const Corpus& corpus, const StyleTree& style)
{
    const Column& classes = corpus.classes();
    const std::vector<Selection> byClass = classes.split(labelled(corpus, style.documents));
    std::vector<int> neighbours(style.documents.size(), -1);
    for (int node = style.tree.leafCount; node <= style.tree.root(); ++node) {
        const std::vector<int> leaves =
            where(style.tree.leavesUnder(node), [&](int leaf) { return classes.has(style.documents[leaf]); });
        for (const int leaf : leaves) {
            if (neighbours[leaf] < 0 && leaves.size() > 1)
                neighbours[leaf] = std::ranges::min(leaves, {}, [&](int other) {
                    return std::pair(other == leaf, style.distances[leaf][other]);
                });
        }
    }
    TreeNeighbours found;
    for (int leaf = 0; leaf < sizeOf(neighbours); ++leaf) {
        const int document = style.documents[leaf];
        if (neighbours[leaf] < 0 || byClass[classes.codes[document]].size() < 2)
            continue;
        found.comparable.push_back(document);
        const int neighbour = style.documents[neighbours[leaf]];
        if (classes.codes[neighbour] != classes.codes[document])
            continue;
        found.besideClass.push_back(document);
        const Column* works = corpus.works();
        if (corpus.groups.of(neighbour) == corpus.groups.of(document) ||
            (works != nullptr && works->has(document) && works->codes[neighbour] == works->codes[document]))
            found.besideGroup.push_back(document);
    }
    return found;
}

} // namespace ductus
