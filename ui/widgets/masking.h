#pragma once

#include "core/report/table.h"

namespace ductus {

/// Whether exports hide e-mail addresses and phone numbers. It is on whenever Ductus starts.
bool masksExports();
void setMasksExports(bool masks);

/// The table as it may leave the window.
Table forExport(Table table);

} // namespace ductus
