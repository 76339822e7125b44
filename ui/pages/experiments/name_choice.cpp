#include "ui/pages/experiments/name_choice.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QCheckBox>
#include <QMenu>
#include <QWidgetAction>

namespace ductus {

NameChoice::NameChoice(QString title) : m_title(std::move(title))
{
    setAccessibleName(m_title);
    QMenu* choices = attachMenu(this, m_title);
    for (const bool chosen : {true, false}) {
        choices->addAction(chosen ? tr("All") : tr("None"), this, [this, chosen] {
            for (QCheckBox* box : m_boxes)
                box->setChecked(chosen);
        });
    }
    choices->addSeparator();
}

void NameChoice::addName(const QString& name, const QString& help, bool chosen)
{
    auto* box = new QCheckBox(name);
    box->setObjectName(name);
    box->setToolTip(tooltipText(help));
    box->setChecked(chosen);
    auto* holder = new QWidget;
    holder->setLayout(row({box}));
    holder->setContentsMargins(8, 3, 8, 3);
    holder->setFocusProxy(box);
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(holder);
    menu()->addAction(action);
    m_boxes.append(box);
    connect(box, &QCheckBox::toggled, this, &NameChoice::showCount);
    showCount();
}

QStringList NameChoice::chosen() const
{
    QStringList names;
    for (const QCheckBox* box : m_boxes) {
        if (box->isChecked())
            names.append(box->objectName());
    }
    return names;
}

void NameChoice::showCount()
{
    setText(tr("%1: %2 of %3").arg(m_title, formatCount(chosen().size()), formatCount(m_boxes.size())));
    setToolTip(tooltipText(chosen().join('\n')));
    emit changed();
}

} // namespace ductus
