#include "ui/sheets/block_card.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ductus {

BlockCard::BlockCard(const QString& title, const QString& note)
    : m_title(titleLabel({}, type_scale::heading)), m_note(noteLabel({}, type_scale::small))
{
    QToolButton* pin = iconButton("push_pin", tr("Pin"), this, [this] { emit pinWanted(); });
    pin->setObjectName("pin");
    pin->setToolTip(tr("Pin to the Paper page"));
    m_header = row({m_title, pin, iconButton("tag", tr("Pin a number…"), this, [this] { emit numberWanted(); }),
                    iconButton("content_copy", tr("Copy"), this, [this] { emit copyWanted(); }),
                    iconButton("ios_share", tr("Export…"), this, [this] { emit exportWanted(); })},
                   0, 2);
    m_header->setStretch(0, 1);
    setLayout(column({m_header, Stretch(), m_note}, 0, 4));
    setWords(title, note);
}

void BlockCard::addButton(QWidget* button)
{
    m_header->insertWidget(1, button);
}

void BlockCard::addContent(QWidget* content, Qt::Alignment alignment)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 2, content, 0, alignment);
}

void BlockCard::setWords(const QString& title, const QString& note)
{
    m_title->setText(title);
    setTextOrHide(m_note, note);
}

} // namespace ductus
