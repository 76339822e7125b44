#pragma once

#include "core/corpus/layers.h"
#include "core/study/study_file.h"

namespace ductus {

/// It takes the place of one with its name.
void writeLayer(const Database& database, const Layer& layer, const Job& job);
void eraseLayer(const Database& database, const QString& name);

/// Their content stays in the file until it is asked for.
Layers loadLayers(const StudyFilePtr& file, const Database& database);

/// The documents of the stored layer of that name; none if there is no such layer.
Selection documentsOfStoredLayer(const Database& database, const QString& name);

} // namespace ductus
