#pragma once

#include "core/corpus/annotations.h"
#include "core/study/database.h"

namespace ductus {

/// Writes only what differs between the two, so that what another window stored meanwhile is kept.
void writeAnnotationChanges(const Database& database, const Annotations& before, const Annotations& after);

Annotations loadAnnotations(const Database& database, int documentCount);

} // namespace ductus
