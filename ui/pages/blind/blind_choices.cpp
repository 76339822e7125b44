#include "ui/pages/blind/blind_choices.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace ductus {

BlindChoices::BlindChoices(const QStringList& names)
{
    constexpr int numberKeys = 10;
    setFixedWidth(forTextSize(230));
    if (names.size() <= numberKeys)
        addButtons(names);
    else
        addList(names);
}

void BlindChoices::addButtons(const QStringList& names)
{
    // Where classes are digits, the key 1 must not answer "0".
    const auto isDigit = [](const QString& name) {
        return name.size() == 1 && name[0] >= '0' && name[0] <= '9';
    };
    const bool hasDigits = std::ranges::any_of(names, isDigit);
    QBoxLayout* layout = column({});
    for (int choice = 0; choice < names.size(); ++choice) {
        const bool isLast = choice == names.size() - 1;
        const QString key = !hasDigits               ? QString::number(isLast ? 0 : choice + 1)
                            : isDigit(names[choice]) ? names[choice]
                                                     : QString(isLast ? "?" : "");
        const QString name = fontMetrics().elidedText(names[choice], Qt::ElideMiddle, forTextSize(170));
        const auto choose = [this, choice] { emit chosen(choice); };
        QPushButton* button = pushButton(
            (key.isEmpty() || key == name ? QString() : QString('[' + key + "]  ")) + withoutMnemonic(name),
            this, choose);
        button->setToolTip(tooltipText(names[choice]));
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus); // Or the space bar would repeat the last click.
        button->setMinimumHeight(forTextSize(36));
        // A key that is held down must not answer for the texts that follow.
        auto* shortcut = new QShortcut(QKeySequence(key), this, this, choose);
        shortcut->setAutoRepeat(false);
        if (isLast) {
            if (!hasDigits)
                shortcut->setKeys({QKeySequence(key), Qt::Key_Question});
            layout->addSpacing(cardGap);
        }
        layout->addWidget(button);
    }
    layout->addStretch();
    setLayout(layout);
}

void BlindChoices::addList(const QStringList& names)
{
    m_filter = new QLineEdit;
    m_filter->setAccessibleName(tr("Answer"));
    m_filter->setPlaceholderText(tr("Type a part of the answer"));
    m_filter->installEventFilter(this);
    m_list = new QListWidget;
    m_list->setAccessibleName(tr("Classes"));
    m_list->addItems(names);
    m_list->setSpacing(2);
    m_list->setFocusProxy(m_filter);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    setFocusProxy(m_filter);
    setLayout(column({m_filter, m_list}));
    connect(m_filter, &QLineEdit::textChanged, this, &BlindChoices::filterList);
    connect(m_list, &QListWidget::currentRowChanged, this, &BlindChoices::highlighted);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &BlindChoices::chooseHighlighted);
}

void BlindChoices::filterList(const QString& typed)
{
    const QString wanted =
        typed.trimmed() == u"?" ? m_list->item(m_list->count() - 1)->text() : typed.trimmed();
    int best = -1;
    for (int row = 0; row < m_list->count(); ++row) {
        const QString name = m_list->item(row)->text();
        const bool matches = name.contains(wanted, Qt::CaseInsensitive);
        m_list->setRowHidden(row, !matches);
        if (matches && !wanted.isEmpty() && (best < 0 || name.size() == wanted.size()))
            best = row;
    }
    m_list->setCurrentRow(best);
}

void BlindChoices::chooseHighlighted()
{
    const int choice = m_list->currentRow();
    if (choice < 0)
        return;
    m_filter->clear();
    m_list->setCurrentRow(-1);
    emit chosen(choice);
}

bool BlindChoices::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_list, event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        chooseHighlighted();
    else
        return false;
    event->accept();
    return true;
}

} // namespace ductus
