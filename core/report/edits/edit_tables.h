#pragma once

#include "core/report/blocks/table.h"

#include <QJsonArray>

#include <map>

namespace ductus {

/// The log of the corpus's edits, the latest first.
Table editLogTable(const Corpus& corpus);
/// The same, the oldest first.
QJsonArray editLogJson(const Corpus& corpus);

/// A sentence on the runs that were made on another revision and can be trained again; empty if there are none.
QString outdatedRunsSentence(const Corpus& corpus, const Runs& runs, const Runs& older);

/// The words that may still name someone in a redacted copy, the most widespread first.
Table leftByRedactionTable(const std::map<QString, Selection>& left);

} // namespace ductus
