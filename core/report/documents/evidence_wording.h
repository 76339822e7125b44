#pragma once

#include "core/analysis/explain/evidence.h"

namespace ductus {

/// Evidence for a run that has no model, or why there is none.
struct OutsideEvidence {
    std::optional<Evidence> evidence; ///< Its label counts among the run's classes.
    QString account;                  ///< Where it comes from, or why there is none.
};

/// The attributions that were imported for `document`, or else a surrogate's. `document` is -1 for a text that
/// is in no corpus, and an empty `label` stands for the predicted class.
OutsideEvidence outsideEvidence(const Corpus& corpus, const Run& run, int document, const QString& text,
                                const QString& label, const Job& job);

/// How the evidence of a model was found, and how it adds up to the score.
QString accountOf(const Evidence& evidence, const QStringList& classes);

/// What a surrogate makes of a text that the system itself has not seen.
QString surrogateVerdict(const Evidence& evidence, const Run& run);

} // namespace ductus
