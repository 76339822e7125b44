#pragma once

#include <QString>

namespace ductus {

// A stand-in for the whole Enron corpus: 150 authors of unequal output, 1,000 characters a message on average,
// and a vocabulary that never stops growing. A smaller count gives the first messages of a larger one.

/// One JSON Lines file, with every fifth message in the test set.
void writeInventedTable(const QString& path, int messages);

/// A folder with one raw message in each file, laid out as Enron's is.
void writeInventedMaildir(const QString& folder, int messages);

} // namespace ductus
