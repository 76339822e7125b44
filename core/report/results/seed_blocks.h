#pragma once

#include "core/analysis/ranking/measures.h"
#include "core/report/blocks/sheet.h"

#include <QJsonArray>

namespace ductus {

/// The documents that any seed misses, those that most seeds miss first.
Link missesLink(const SeedResults& seeds);

/// For the runs that have several seeds: their mean and spread as a sentence, a table and a figure for each
/// system, and the seeds side by side. It is empty if there are none.
Sheet seedsSheet(const Corpus& corpus, const Runs& current, const Runs& older);

/// For a page that shows one seed of a system: the mean over all, and which is shown. Empty without seeds.
QString seedsNote(const Corpus& corpus, const Results& shown, const Runs& older);

/// Puts seedsSheet() before the sheet's own blocks, which show one seed.
Sheet withSeeds(Sheet sheet, const Corpus& corpus, const Runs& current, const Runs& older);

/// "seed_means".
QJsonArray seedMeansJson(const Corpus& corpus, const Runs& current, const Runs& older);

} // namespace ductus
