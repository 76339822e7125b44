#pragma once

#include <QString>

namespace ductus {

QString version();

} // namespace ductus
