#pragma once

#include "ui/session/workspace.h"

class QMenu;

namespace ductus {

/// Adds the items that relabel, exclude, include and cut documents. `documents` is asked when the menu opens.
void addEditActions(QMenu* menu, Workspace& workspace, const std::function<Selection()>& documents);

/// Asks for the length of the samples, and cuts those of `documents` that are longer.
void askToCut(QWidget* parent, Workspace& workspace, const Selection& documents);

} // namespace ductus
