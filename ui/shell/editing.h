#pragma once

class QWidget;

namespace ductus {

// What the Edit menu does to the control that has the focus, which may be null.

/// Text, a figure, or the chosen rows of a table, list or tree as tab-separated text.
void copyFrom(QWidget* control);
void selectAllIn(QWidget* control);

} // namespace ductus
