#pragma once

#include "core/corpus/layers.h"
#include "core/report/blocks/table.h"

#include <QJsonArray>

namespace ductus {

/// A row for each layer, which opens its documents.
Table layersTable(const Corpus& corpus);

QJsonArray layersJson(const Corpus& corpus);

/// What a layer holds, and how to use it.
QString describeLayer(const Corpus& corpus, const Layer& layer);

} // namespace ductus
