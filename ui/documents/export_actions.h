#pragma once

#include "ui/session/workspace.h"

class QMenu;

namespace ductus {

struct ExportedDocuments {
    Selection documents;
    Runs runs; ///< Whose predictions go with them.
};

/// Adds an item for each format of export. `chosen` is asked when one is clicked, and `worker` writes.
void addExportActions(QMenu* menu, QWidget* parent, Workspace& workspace, Worker& worker,
                      const std::function<ExportedDocuments()>& chosen);

} // namespace ductus
