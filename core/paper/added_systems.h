#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// For joining blocks, whose cautions may repeat each other.
QStringList sentencesOfCaution(const QString& caution);

/// Whether withSystemsAdded() can take it.
bool canAddSystems(const Question& question, const Block& block);

/// The same table or dot plot of several systems as one: a table gains rows, and a plot series. `systems` are
/// their names in the study. Throws Error if the blocks are not alike.
Block withSystemsAdded(const Corpus& corpus, const std::vector<Block>& blocks, const QStringList& systems);

} // namespace ductus
