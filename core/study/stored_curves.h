#pragma once

#include "core/learn/learning_curve.h"

#include <QByteArray>

namespace ductus {

QByteArray storedCurves(const LearningCurves& curves);
/// Throws Error unless they are sound for a corpus of that size.
LearningCurves curvesFrom(const QByteArray& bytes, int documentCount);

} // namespace ductus
