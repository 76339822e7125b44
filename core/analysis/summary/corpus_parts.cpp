#include "core/analysis/summary/corpus_parts.h"

#include "core/analysis/summary/lengths.h"

namespace ductus {
namespace {

CorpusPart measuredPart(const Corpus& corpus, const QString& set, const QString& genre,
                        const Selection& documents)
{
    CorpusPart part{
        .set = set, .genre = genre, .documents = documents, .length = lengthQuartiles(corpus, documents)};
    for (const int document : documents) {
        part.tokens += corpus.tokenCounts[document];
        part.words += corpus.wordCounts[document];
        part.empty += corpus.tokenCounts[document] == 0 ? 1 : 0;
    }
    return part;
}

} // namespace

Selection trainingDocuments(const Corpus& corpus)
{
    Selection training;
    for (const Task& task : corpus.tasks)
        training = united(training, task.training());
    return training;
}

std::vector<CorpusPart> partsOf(const Corpus& corpus)
{
    const Column& sets = corpus.column(attribute::set);
    const Column* genres = corpus.findColumn(attribute::genre);
    std::vector<Selection> byGenre = genres != nullptr ? genres->split(corpus.all()) : std::vector<Selection>();
    byGenre.push_back(
        where(corpus.all(), [&](int document) { return genres == nullptr || !genres->has(document); }));
    const std::vector<Selection> trained = sets.split(trainingDocuments(corpus));
    const std::vector<int> trainingFirst =
        descendingOrder(sizeOf(trained), [&](int set) { return !trained[set].empty(); });

    std::vector<CorpusPart> parts;
    for (int genre = 0; genre < sizeOf(byGenre); ++genre) {
        const std::vector<Selection> bySet = sets.split(byGenre[genre]);
        for (const int set : trainingFirst) {
            if (!bySet[set].empty())
                parts.push_back(measuredPart(corpus, sets.values[set],
                                             genres != nullptr ? genres->values.value(genre) : QString(),
                                             bySet[set]));
        }
    }
    return parts;
}

} // namespace ductus
