#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// A reason to distrust a run's scores. See docs/scores.md.
struct Caution {
    enum Kind : std::uint8_t {
        Leak,
        Unlearnable,
        Baseline,
        RejectsNobody,
        AcceptsNobody,
        Signatures,
        EarlierRevision,
        CorrectedLabels,
        Exclusions
    };

    Kind kind = Leak;
    QString detail;      ///< Its figures, as in "113 of 4,400".
    Selection documents; ///< Those that it is about.

    /// The stable name used in JSON.
    QString name() const;
    /// Whether it holds for every system on the task.
    bool isOfTask() const
    {
        return kind == Leak || kind == Unlearnable || kind == CorrectedLabels || kind == Exclusions;
    }
};

/// Each kind at most once.
std::vector<Caution> cautionsOf(const Corpus& corpus, const Result& result);

/// Whether the kind of caution with that name comes from edits of the corpus.
bool isCausedByEdits(const QString& name);

/// A few words for the kind of caution with that name.
QString cautionTitle(const QString& name);

/// The sentence for a kind of caution. `cases` says where it holds, and with which figures.
QString cautionSentence(Caution::Kind kind, const QString& cases);

} // namespace ductus
