#pragma once

#include "core/corpus/layers.h"
#include "core/features/family.h"

namespace ductus {

// What the families that read a layer have in common.

inline const QString documentVectorsFamilyName = QStringLiteral("document-vectors");

/// `layer` and `optional`.
OptionSpecs layerOptions();

/// A family's `settle`: names the preferred layer that has `field` for all the documents, unless one is named
/// already. With no field, it is a layer of vectors.
void settleLayer(Options& options, const Corpus& corpus, const Selection& documents,
                 std::optional<WordField> field);

/// Throws MissingLayer unless the passage is of a document that the layer of that name covers.
LayerPtr layerOf(const Passage& passage, const QString& name);

} // namespace ductus
