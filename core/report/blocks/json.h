#pragma once

#include "core/base/error.h"
#include "core/corpus/corpus.h"
#include "core/metrics/estimate.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ductus {

// The JSON of the command line. Scripts rely on every key: add, but never rename or remove.

/// Null if undefined.
QJsonValue jsonNumber(double value);
QJsonValue textOrNull(const QString& text);
/// [low, high], or null.
QJsonValue jsonInterval(const Estimate& estimate);
QJsonArray jsonDocumentKeys(const Corpus& corpus, const std::vector<int>& documents);
QJsonArray jsonWarnings(const std::vector<Warning>& warnings);
QJsonObject jsonError(const Error& error);

} // namespace ductus
