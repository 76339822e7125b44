#pragma once

#include "core/analysis/words/collocates.h"
#include "core/analysis/words/phrases.h"
#include "core/analysis/words/profile.h"

#include <QJsonObject>

namespace ductus {

// The JSON of `search` and `words`; see docs/words.md. `masked` hides addresses and phone numbers.

/// `shown` are the hits that get a line.
QJsonObject searchJson(const Corpus& corpus, const SearchResult& searched, const std::vector<Hit>& shown,
                       bool masked, const Job& job);
QJsonObject collocatesJson(const std::vector<Collocate>& collocates, bool masked);
QJsonObject frequencyJson(const FrequencyList& list, bool masked);
QJsonObject keynessJson(const Keyness& keyness, bool masked);
QJsonObject profileJson(const Profile& profile, bool masked);

} // namespace ductus
