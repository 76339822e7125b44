#pragma once

#include "core/analysis/phrases.h"
#include "core/analysis/profile.h"
#include "core/report/sheet.h"

namespace ductus {

/// `place` names the documents that were counted.
Sheet frequencySheet(const FrequencyList& list, const QString& place);

Sheet keynessSheet(const Corpus& corpus, const Keyness& keyness);

Sheet profileSheet(const Profile& profile);

/// The sheet with no e-mail address or phone number in its headline, remarks and tables.
Sheet withWordsMasked(Sheet sheet);

} // namespace ductus
