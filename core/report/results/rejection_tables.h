#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

// Words and tables for open attribution and verification.

Results ofKind(Results results, TaskKind kind);

/// "Probability" if the run is calibrated, else "Score".
QString confidenceTitle(const Run& run);

/// A probability as "87%", or a score as "+0.42".
QString confidenceText(const Run& run, double confidence);

/// The documents of the authors that the run knows. Needs gold, like all below.
Selection knownAuthorsDocuments(const Result& result);

/// One result in a sentence: the outsiders that it rejects, or the known author's documents that it finds.
QString rejectionSentence(const Result& result);

/// How many documents of the known author these verification results rest on, if they are few.
QString fewPositivesNote(const Results& results);

/// For results of open attribution.
Table outsidersTable(const Results& results);

/// For results of verification, with or without gold.
Table verificationTable(const Results& results);

} // namespace ductus
