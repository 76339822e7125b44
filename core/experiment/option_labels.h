#pragma once

#include <QString>

namespace ductus {

/// A recipe key in plain words, for forms. Families and learners share keys, and so their labels.
QString optionLabel(const QString& key);

} // namespace ductus
