#pragma once

#include "core/base/error.h"

#include <QWidget>

#include <functional>

namespace ductus {

/// Says why a source was not opened, with a button for `chooseOptions` if an import option would mend that.
void showOpeningFailure(QWidget* window, const Error& error, const std::function<void()>& chooseOptions);

} // namespace ductus
