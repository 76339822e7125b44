#include "core/analysis/summary/lengths.h"

#include "core/base/wording.h"

namespace ductus {

Estimate lengthQuartiles(const Corpus& corpus, const Selection& documents)
{
    std::vector<double> lengths;
    for (const int document : documents)
        lengths.push_back(corpus.wordCounts[document]);
    std::ranges::sort(lengths);
    return {quantile(lengths, 0.5), quantile(lengths, 0.25), quantile(lengths, 0.75)};
}

QString LengthBin::name() const
{
    return shortest == longest ? counted(shortest, "%n word", "%n words")
                               : tr("%1–%2 words").arg(formatCount(shortest), formatCount(longest));
}

std::vector<LengthBin> lengthBins(const Corpus& corpus, const Selection& documents, int count)
{
    std::vector<int> byLength = documents;
    std::ranges::stable_sort(byLength, {}, [&](int document) { return corpus.wordCounts[document]; });
    std::vector<LengthBin> bins;
    qint64 lastBin = -1;
    for (int rank = 0; rank < sizeOf(byLength); ++rank) {
        const int length = corpus.wordCounts[byLength[rank]];
        if (const qint64 bin = qint64(rank) * count / sizeOf(byLength);
            bins.empty() || (bin > lastBin && length > bins.back().longest)) {
            bins.push_back({length});
            lastBin = bin;
        }
        bins.back().longest = length;
        bins.back().documents.push_back(byLength[rank]);
    }
    for (LengthBin& bin : bins)
        std::ranges::sort(bin.documents);
    return bins;
}

} // namespace ductus
