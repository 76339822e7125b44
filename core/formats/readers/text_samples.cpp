#include "core/formats/readers/text_samples.h"

#include "core/text/tokens.h"

namespace ductus {

std::vector<Document> cutIntoSamples(const std::vector<Document>& documents, int words, const Job& job)
{
    std::vector<Document> samples;
    for (const Document& document : documents) {
        job.throwIfCancelled();
        // A sample runs up to the first word of the next, so that it keeps its last punctuation.
        std::vector<qsizetype> cuts{0};
        int count = 0;
        for (const Token& token : tokenise(document.text)) {
            if (token.isWord() && count++ > 0 && (count - 1) % words == 0)
                cuts.push_back(token.begin);
        }
        if (count % words == 0 || cuts.size() == 1)
            cuts.push_back(document.text.size());
        for (std::size_t number = 1; number < cuts.size(); ++number) {
            Document& sample = samples.emplace_back(document);
            sample.id += '-' + QString::number(number);
            sample.text = document.text.sliced(cuts[number - 1], cuts[number] - cuts[number - 1]).trimmed();
            sample.attributes[attribute::work] = document.id;
        }
    }
    return samples;
}

} // namespace ductus
