#pragma once

#include "core/analysis/errors/skew.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// "Cross-genre, journalism is labelled M 96% of the time, but 50% of it is M."
QString skewSentence(const Result& result, const Skew& skew);

/// Names the class that is over-predicted most, and then the others, or says that none is.
QString skewHeadline(const Results& results);

/// The predicted share of each class against its true share.
std::vector<Figure> shareFigures(const Corpus& corpus, const Results& results);

/// For each task the class predicted most in excess, by how much, and whether beyond chance.
Table skewTable(const Results& results);

} // namespace ductus
