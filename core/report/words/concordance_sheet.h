#pragma once

#include "core/analysis/words/collocates.h"
#include "core/analysis/words/concordance.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The hits by class, genre and set.
Sheet hitsSheet(const Corpus& corpus, const SearchResult& searched);

Sheet collocatesSheet(const SearchResult& searched, const std::vector<Collocate>& collocates);

/// A hit's document, to be read from there.
Link hitLink(const Pattern& pattern, const Hit& hit);

/// Lines aligned on their matches, for a terminal.
Table concordanceTable(const Corpus& corpus, const std::vector<Hit>& hits, bool masked, const Job& job);

/// Lines with their documents' keys and attributes, as RFC 4180 with `separator`.
QString concordanceText(const Corpus& corpus, const std::vector<Hit>& hits, bool masked, QChar separator,
                        const Job& job);

/// The class, genre and set, of which a corpus may lack some.
std::vector<const Column*> lineAttributes(const Corpus& corpus);

} // namespace ductus
