#include "core/analysis/words/hit_groups.h"

#include "core/analysis/summary/corpus_parts.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <map>

namespace ductus {

SearchResult searchIn(const Corpus& corpus, Selection documents, const Pattern& pattern, const Job& job,
                      const HitsSoFar& onMore)
{
    std::vector<Hit> hits = search(corpus, documents, pattern, job, onMore);
    return {pattern, std::move(documents), std::move(hits)};
}

std::vector<HitGroup> hitGroups(const Corpus& corpus, const SearchResult& searched, HitGrouping grouping)
{
    const Column* genres = grouping.byPart ? corpus.findColumn(attribute::genre) : nullptr;
    const Column* sets = grouping.byPart ? corpus.findColumn(attribute::set) : nullptr;
    const Column* classes = grouping.byClass ? corpus.findColumn(corpus.target) : nullptr;
    const auto codeOf = [](const Column* column, int document) {
        return column != nullptr ? column->codes[document] : Column::missing;
    };
    const auto valueOf = [](const Column* column, int code) {
        return column != nullptr ? column->values.value(code) : QString();
    };
    std::vector<int> trainedFirst(sets != nullptr ? sets->values.size() + 1 : 1);
    for (const int document : sets != nullptr ? trainingDocuments(corpus) : Selection())
        trainedFirst[codeOf(sets, document) + 1] = -1;
    using Codes = std::array<int, 4>;
    absl::flat_hash_map<Codes, HitGroup> groups;
    auto hit = searched.hits.begin();
    for (const int document : searched.documents) {
        const int set = codeOf(sets, document);
        HitGroup& group =
            groups[{codeOf(genres, document), trainedFirst[set + 1], set, codeOf(classes, document)}];
        group.words += corpus.wordCounts[document];
        const auto first = hit;
        hit =
            std::find_if(hit, searched.hits.end(), [&](const Hit& next) { return next.document != document; });
        group.hits += int(hit - first);
        if (hit != first)
            group.documents.push_back(document);
    }
    std::vector<HitGroup> ordered;
    for (auto& [codes, group] :
         std::map(std::move_iterator(groups.begin()), std::move_iterator(groups.end()))) {
        group.genre = valueOf(genres, codes[0]);
        group.set = valueOf(sets, codes[2]);
        group.label = valueOf(classes, codes[3]);
        ordered.push_back(std::move(group));
    }
    return ordered;
}

} // namespace ductus
