#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// Stands for the files' names less their last numbers, which is all that tells the samples of a work apart.
inline const QString workInFileName = QStringLiteral("file_stem");

/// The attributes that behave as a user, a speaker or a title does, whatever they are called: their values
/// repeat, far outnumber the classes, and each keeps to one class more than chance allows. The strongest first.
std::vector<Column> likelyGroupAttributes(const Corpus& corpus, const Job& job);

} // namespace ductus
