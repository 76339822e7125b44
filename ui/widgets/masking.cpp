#include "ui/widgets/masking.h"

#include <QCoreApplication>
#include <QVariant>

namespace ductus {
namespace {

constexpr const char* unmaskedProperty = "exportsUnmasked";

} // namespace

bool masksExports()
{
    return !QCoreApplication::instance()->property(unmaskedProperty).toBool();
}

void setMasksExports(bool masks)
{
    QCoreApplication::instance()->setProperty(unmaskedProperty, !masks);
}

Table forExport(Table table)
{
    return masksExports() ? withContactsMasked(std::move(table)) : std::move(table);
}

} // namespace ductus
