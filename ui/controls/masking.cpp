#include "ui/controls/masking.h"

#include "core/base/wording.h"

#include <QCoreApplication>
#include <QMenu>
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

QAction* maskingAction(QMenu* menu)
{
    auto* action = new QAction(tr("&Mask e-mail addresses and phone numbers in exports"), menu);
    action->setCheckable(true);
    action->setChecked(masksExports());
    QObject::connect(menu, &QMenu::aboutToShow, action, [action] { action->setChecked(masksExports()); });
    QObject::connect(action, &QAction::triggered, setMasksExports);
    return action;
}

Table forExport(Table table)
{
    return masksExports() ? withContactsMasked(std::move(table)) : std::move(table);
}

} // namespace ductus
