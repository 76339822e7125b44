#pragma once

#include "core/experiment/run.h"
#include "core/study/study_file.h"

namespace ductus {

/// Stores the model's scorer with its checksum, unless the study has it.
void writeScorer(const Database& database, const ModelHandle& model, const Job& job);
/// Adds a checksum for each scorer that is stored.
void sealScorers(const Database& database, const Job& job);
QByteArray storedRule(const DecisionRule& rule);

/// The model of one of the run's folds. Its scorer stays in the file until it is asked for. Format 1 has no
/// `rule`, which is then worked out from the run's scores and confidences.
ModelHandle storedModel(const StudyFilePtr& file, const QString& identity,
                        const std::optional<QByteArray>& rule, const Run& run, int fold);

} // namespace ductus
