#include "ui/sheets/number_dialog.h"

#include "core/base/wording.h"
#include "core/paper/pins.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace ductus {

NumberDialog::NumberDialog(const Block& block, int suggested, QWidget* parent)
    : QDialog(parent), m_numbers(numbersIn(block)), m_list(new QListWidget), m_name(new QLineEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pin a number"));
    auto* search = new QLineEdit;
    m_list->setAccessibleName(tr("Numbers"));
    m_list->setUniformItemSizes(true);
    for (const BlockNumber& number : m_numbers)
        m_list->addItem(number.key + ": " + number.cell.text);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pin = buttons->addButton(tr("Pin"), QDialogButtonBox::AcceptRole);
    pin->setEnabled(false);
    setLayout(
        column({noteLabel(tr("It becomes a macro in numbers.tex, and follows the study as a figure does.")),
                row({labelFor(search, tr("&Find")), search}), m_list,
                row({labelFor(m_name, tr("&Macro")), m_name}), buttons},
               12, 10));
    resize(600, 460);

    connect(search, &QLineEdit::textChanged, this, &NumberDialog::showMatching);
    connect(m_list, &QListWidget::currentRowChanged, this, [this, pin](int place) {
        pin->setEnabled(place >= 0);
        if (place >= 0 && !m_name->isModified())
            m_name->setText(macroNameFor(m_numbers[place].key, {}));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        emit chosen(m_list->currentRow(), m_name->text());
        accept();
    });
    m_list->setCurrentRow(suggested);
}

void NumberDialog::showMatching(const QString& words)
{
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    int first = -1;
    for (int place = m_list->count() - 1; place >= 0; --place) {
        const QString text = m_list->item(place)->text();
        const bool matches = std::ranges::all_of(
            wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        m_list->setRowHidden(place, !matches);
        first = matches ? place : first;
    }
    m_list->setCurrentRow(first);
}

} // namespace ductus
