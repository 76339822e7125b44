#pragma once

#include "core/analysis/words/phrases.h"
#include "core/analysis/words/profile.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// `place` names the documents that were counted.
Sheet frequencySheet(const FrequencyList& list, const QString& place);

Sheet keynessSheet(const Corpus& corpus, const Keyness& keyness);

Sheet profileSheet(const Profile& profile);

} // namespace ductus
