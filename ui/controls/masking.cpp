#include "ui/controls/masking.h"

#include "core/base/wording.h"
#include "core/paper/stored_block.h"

#include <QCoreApplication>
#include <QMenu>
#include <QVariant>

namespace ductus {
namespace {

constexpr const char* unmaskedProperty = "exportsUnmasked";

ContactMask& maskOfOpenCorpus()
{
    static ContactMask mask{Corpus()};
    return mask;
}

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

void maskClassesOf(const Corpus& corpus)
{
    maskOfOpenCorpus() = ContactMask(corpus);
}

ContactMask exportMask()
{
    return masksExports() ? maskOfOpenCorpus() : ContactMask();
}

Block forExport(Block block)
{
    return withBlockMasked(std::move(block), exportMask());
}

} // namespace ductus
