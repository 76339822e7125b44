#pragma once

#include "core/analysis/blind/blind_scores.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// Readers beside models on one sample. Until a reading is finished, it only says how far they are.
Sheet blindSheet(const Corpus& corpus, const BlindScores& scores);

/// "in-diary · 40 documents · seed 1".
QString blindSampleTitle(const Corpus& corpus, const BlindSample& sample);

/// How far each unfinished reading is; empty if there is none.
QString describeUnfinished(const BlindExperiment& experiment);

/// A class as a reader is offered it.
QString shownChoice(const QString& label);

/// What asks for the sheet of that sample.
Question blindQuestion(const BlindDesign& design);
BlindDesign blindDesignOf(const Question& question);

} // namespace ductus
