#pragma once

#include "core/analysis/blind/blind_scores.h"

#include <QJsonObject>

namespace ductus {

/// One item of "samples". It names no document until a reading is finished.
QJsonObject blindJson(const Corpus& corpus, const BlindScores& scores);

} // namespace ductus
