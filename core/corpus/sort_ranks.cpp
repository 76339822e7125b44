#include "core/corpus/sort_ranks.h"

#include "core/base/wording.h"
#include "core/text/layout.h"

namespace ductus {

const SortRanks& sortRanks(const Corpus& corpus, const Job& job)
{
    return corpus.ranks.get(job, [&] {
        constexpr int comparedCharacters = 60;
        QStringList beginnings;
        for (int document = 0; document < corpus.size(); ++document) {
            if (document % 1024 == 0)
                job.report(tr("Ordering documents"), document, corpus.size());
            beginnings.append(excerpt(corpus.text(document), comparedCharacters));
        }
        return SortRanks{Column::fromValues({}, corpus.ids, job).codes,
                         Column::fromValues({}, beginnings, job).codes};
    });
}

} // namespace ductus
