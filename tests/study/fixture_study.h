#pragma once

#include "core/study/study.h"

namespace ductus {

QString fixtureOfFormat(int format);

/// The corpus of every fixture, before any edit.
Corpus fixtureCorpus();

/// With every kind of content that this version stores.
Study studyWithEverything();

} // namespace ductus
