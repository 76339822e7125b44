#pragma once

#include "core/analysis/errors/skew.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// "In cross-validation, the model gives 93% of the texts to Hamilton; the true share is 73%."
QString skewSentence(const Result& result, const Skew& skew);

/// A sheet whose headline names the class that is over-predicted most, and whose subline names the others. Or
/// it says that none is.
Sheet skewSummary(const Results& results);

/// Whether any of the results over-predicts a class beyond chance.
bool hasSkew(const Results& results);
/// The way to the diagnosis of the largest skew, or else of the first result.
Step diagnosisStep(const Results& results);

/// The predicted share of each class against its true share.
std::vector<Figure> shareFigures(const Corpus& corpus, const Results& results);

/// For each task the class predicted most in excess, by how much, and whether beyond chance.
Table skewTable(const Results& results);

} // namespace ductus
