#pragma once

#include "core/analysis/blind/blind_scores.h"
#include "core/study/study.h"

namespace ductus {

/// Gives a class's name, or "?" for "cannot tell".
using InventedReader = std::function<QString(int document)>;

/// Adds the finished reading to the study's annotations, with its sample.
void addReading(Study& study, const BlindDesign& design, const QString& reader,
                const InventedReader& answerFor);

/// One who knows the labels.
InventedReader perfectReader(const Study& study);

BlindScores scoresOfSample(const Study& study, const BlindDesign& design);
const BlindScores::System& systemNamed(const BlindScores& scores, const QString& name);
QStringList cautionKindsOf(const Study& study, const BlindDesign& design);

} // namespace ductus
