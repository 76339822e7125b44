#pragma once

#include "core/experiment/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ductus {

// The JSON of the command line. Scripts rely on every key: add, but never rename or remove.

/// Null if undefined.
QJsonValue jsonNumber(double value);
/// [low, high], or null.
QJsonValue jsonInterval(const Estimate& estimate);
QJsonArray jsonWarnings(const std::vector<Warning>& warnings);
QJsonObject jsonError(const Error& error);

/// How well outsiders are rejected; null in a closed task or without gold.
QJsonValue jsonOutsiders(const Result& result);

/// Null for other kinds of task.
QJsonValue jsonVerification(const Result& result);

QJsonObject inspectJson(const Corpus& corpus);

/// "results", "genre_means" and "comparisons".
QJsonObject resultsJson(const Corpus& corpus, const Runs& runs);

} // namespace ductus
