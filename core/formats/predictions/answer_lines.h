#pragma once

#include "core/formats/predictions/submission.h"

#include <optional>

namespace ductus {

/// Predictions that are only a class on each line, in the order of a test set; nothing if `text` is not that.
/// Throws Error if no one test set has as many documents.
std::optional<Submission> parseAnswerLines(const Corpus& corpus, const QString& file, const QString& text);

/// The class that an answer stands for, where the corpus's own files gave its classes numbers; else the answer.
QString classOfAnswer(const Corpus& corpus, const QString& answer);

} // namespace ductus
