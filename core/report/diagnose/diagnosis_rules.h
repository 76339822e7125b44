#pragma once

#include "core/report/diagnose/diagnosis.h"

#include <QJsonArray>

namespace ductus {

// For a run whose models are lists of rules or trees.

/// The rules of one fold's model, with the training and test documents of each.
Sheet rulesSheet(const Diagnosis& diagnosis, int fold, const Job& job);

/// One object for each fold.
QJsonArray rulesJson(const Diagnosis& diagnosis, const Job& job);

} // namespace ductus
