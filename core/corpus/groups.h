#pragma once

#include "core/corpus/selection.h"

#include <QStringList>

namespace ductus {

/// Documents that must stay on one side of a split, and that count as one in intervals and tests: an author's,
/// a thread's, a work's, copies. See docs/scores.md.
struct Groups {
    /// Per document, its group's number. Empty if each document stands alone.
    std::vector<int> numbers;
    /// Per document, the first of its copies and near duplicates. Empty if there are none. Copies may lie in
    /// different groups, since a common phrase would else chain all groups into one.
    std::vector<int> originals;

    QStringList attributes; ///< Those whose values make groups.
    bool hasThreads = false;
    bool areIgnored = false; ///< The user wants none, so copies are only pointed out.

    int of(int document) const { return numbers.empty() ? document : numbers[document]; }

    /// The group of each of `documents`, or -1 if none of the others is in it.
    std::vector<int> among(const Selection& documents) const;
    /// The first of `documents` in each group and class, for a test that needs independent documents.
    Selection oneOfEach(const Selection& documents, const std::vector<int>& classes) const;
    /// `documents` by group, in the order of the groups' numbers.
    std::vector<Selection> split(const Selection& documents) const;

    /// Those of `documents` that have a copy or near duplicate among `others`.
    Selection copiesOf(const Selection& documents, const Selection& others) const;
    /// Those, and the ones that share a group with any of `others`.
    Selection relativesOf(const Selection& documents, const Selection& others) const;
};

/// Those of `documents` that have the key of one of `others`. Keys are below their own count, and a negative
/// one is shared with none.
Selection sharingAKey(const Selection& documents, const Selection& others, const std::vector<int>& keys);

/// The documents that share a key, for each key that is not negative.
std::vector<Selection> groupedByKey(const Selection& documents, const std::vector<int>& keys);

} // namespace ductus
