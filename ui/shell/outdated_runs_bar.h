#pragma once

#include "ui/session/workspace.h"

class QWidget;

namespace ductus {

/// A line that is shown while runs of an earlier revision can be trained again, with the button that does so.
QWidget* outdatedRunsBar(Workspace& workspace);

} // namespace ductus
