#include "core/base/version.h"

namespace ductus {

QString version()
{
    return QStringLiteral(DUCTUS_VERSION);
}

} // namespace ductus
