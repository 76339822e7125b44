#include "core/features/sequence.h"

#include "core/base/wording.h"

#include <algorithm>

namespace ductus {
namespace {

std::vector<SparseRow> partsEndedBy(Entry mark, SparseRow row)
{
    std::vector<SparseRow> parts;
    while (!row.empty()) {
        const auto length = std::size_t(std::ranges::find(row, mark.column, &Entry::column) - row.begin());
        parts.push_back(row.first(length));
        row = row.subspan(std::min(length + 1, row.size()));
    }
    return parts;
}

} // namespace

OptionSpecs SequenceShape::options()
{
    return {{"window_tokens", 64, 2, 512, tr("A longer text is cut into windows, whose scores are averaged")},
            {"max_tokens", 4096, 2, 1e7, tr("Of a longer text, only evenly spaced windows are read")}};
}

SequenceShape SequenceShape::from(const Options& options)
{
    const int maxTokens = options["max_tokens"].toInt();
    return {std::min(options["window_tokens"].toInt(), maxTokens), maxTokens};
}

std::vector<TokenWindow> SequenceShape::windowsOf(int tokenCount) const
{
    const bool isWhole = tokenCount <= maxTokens;
    const qint64 count = isWhole ? (tokenCount + window - 1) / window : maxTokens / window;
    std::vector<TokenWindow> windows;
    for (qint64 index = 0; index < count; ++index) {
        const auto first = int(index * tokenCount / count);
        windows.push_back({first, isWhole ? int((index + 1) * tokenCount / count) : first + window});
    }
    return windows;
}

std::vector<SparseRow> windowsIn(SparseRow sequence)
{
    return sequence.empty() ? std::vector<SparseRow>(1) : partsEndedBy(windowEnd, sequence);
}

std::vector<SparseRow> stepsIn(SparseRow window)
{
    return partsEndedBy(stepEnd, window);
}

} // namespace ductus
