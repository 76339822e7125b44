#pragma once

#include "core/sharing/redactor.h"
#include "core/study/study.h"

namespace ductus {

/// A redacted copy of a study, and what its user should read before passing it on.
struct SharedStudy {
    Study study;
    QStringList pseudonymised; ///< The attributes whose values have pseudonyms.
    QStringList kept;          ///< The others.
    /// Words and numbers that may still name someone, each with the documents that have it. One without
    /// documents is in a tag, a filter or a name.
    std::map<QString, Selection> left;
    bool lacksLayers = false; ///< The study had some.
};

/// Made anew in memory, so that nothing of the study's file, models or word index is in it. Predictions,
/// scores, tags, notes, filters, pins and the log of edits stay.
SharedStudy redactedStudy(const Study& study, const SharingOptions& options, const Job& job);

/// Which attributes have pseudonyms, and how much is likely left.
QString describeSharing(const SharedStudy& shared);

/// Throws Error if `path` is the study itself or its source, or exists and `mayReplace` is not set.
void requireFreeForCopy(const Study& study, const QString& path, bool mayReplace);

} // namespace ductus
