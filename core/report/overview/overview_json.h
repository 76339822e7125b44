#pragma once

#include "core/corpus/corpus.h"
#include "core/report/blocks/json.h"

namespace ductus {

QJsonObject inspectJson(const Corpus& corpus);

} // namespace ductus
