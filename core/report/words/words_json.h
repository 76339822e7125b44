#pragma once

#include "core/analysis/words/collocates.h"
#include "core/analysis/words/phrases.h"
#include "core/analysis/words/profile.h"
#include "core/corpus/contact_mask.h"

#include <QJsonObject>

namespace ductus {

// The JSON of `search` and `words`; see docs/explore.md#words.

/// `shown` are the hits that get a line.
QJsonObject searchJson(const Corpus& corpus, const SearchResult& searched, const std::vector<Hit>& shown,
                       const ContactMask& mask, const Job& job);
QJsonObject collocatesJson(const std::vector<Collocate>& collocates, const ContactMask& mask);
QJsonObject frequencyJson(const FrequencyList& list, const ContactMask& mask);
QJsonObject keynessJson(const Keyness& keyness, const ContactMask& mask);
QJsonObject profileJson(const Profile& profile, const ContactMask& mask);

} // namespace ductus
