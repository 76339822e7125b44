#pragma once

#include "core/corpus/layers.h"
#include "core/study/study.h"

namespace ductus {

/// The study, and its file, with `layer` in place of any of its name. Throws Error if runs were trained on that
/// one, unless this only `extends` it.
Study storeLayer(Study study, const LayerPtr& layer, bool extends, const Job& job);

/// Throws Error if there is no such layer, or runs were trained on it.
Study deleteLayer(Study study, const QString& name, const Job& job);

/// Adds to the study's layers what Apertium tagged for these runs, so that it need not again.
Study storeWhatWasTagged(Study study, const Runs& runs, const Job& job);

} // namespace ductus
