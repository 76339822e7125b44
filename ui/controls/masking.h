#pragma once

#include "core/report/blocks/table.h"

class QAction;
class QMenu;

namespace ductus {

/// Whether exports hide e-mail addresses and phone numbers. It is on whenever Ductus starts.
bool masksExports();
void setMasksExports(bool masks);

/// A tick for `menu` that turns masking on and off.
QAction* maskingAction(QMenu* menu);

/// The table as it may leave the window.
Table forExport(Table table);

} // namespace ductus
