#pragma once

#include <QList>

class QWidget;

namespace ductus {

/// The control that Tab, or Shift+Tab, reaches from `current`, in the order in which `areas` are laid out.
/// Qt's own order is that of creation, which would put a page's latest figures after the document panel.
/// Null if `current` is not among them.
QWidget* nextControl(const QList<QWidget*>& areas, QWidget* current, bool forwards);

} // namespace ductus
