#pragma once

#include "core/base/options.h"

#include <QWidget>

#include <functional>

namespace ductus {

/// A labelled field for each of `specs`, starting from `values`. `onEdit` hears of each change.
QWidget* optionForm(const OptionSpecs& specs, const Options& values,
                    const std::function<void(const QString& name, const QVariant& value)>& onEdit);

} // namespace ductus
