#pragma once

#include "core/report/blocks/sheet.h"

#include <QJsonArray>

namespace ductus {

/// Loss and held-out accuracy by epoch: a figure for each of one system's runs that has curves, but only one
/// for those that share their networks.
Sheet learningSheet(const Corpus& corpus, const Results& results);

/// A run's "learning_curves".
QJsonArray jsonLearningCurves(const Run& run);

} // namespace ductus
