#pragma once

#include "core/corpus/contact_mask.h"
#include "core/report/blocks/sheet.h"

class QAction;
class QMenu;

namespace ductus {

/// Whether exports hide e-mail addresses and phone numbers. It is on whenever Ductus starts.
bool masksExports();
void setMasksExports(bool masks);

/// A tick for `menu` that turns masking on and off.
QAction* maskingAction(QMenu* menu);

/// Gives the classes of the open corpus their pseudonyms in exports.
void maskClassesOf(const Corpus& corpus);
/// The mask for whatever leaves the window now.
ContactMask exportMask();

/// The figure or table as it may leave the window.
Block forExport(Block block);

} // namespace ductus
