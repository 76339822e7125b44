#include "ui/shell/mail_controls.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace ductus {
namespace {

auto groupLedBy(const std::vector<QStringList>& groups, const QString& address)
{
    return std::ranges::find_if(groups, [&](const QStringList& group) {
        return group.value(0).compare(address, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

MailControls::MailControls(const MailOptions& options)
    : m_merged(options.mergedAddresses), m_senders(new QListWidget),
      m_ownText(new QCheckBox(tr("Leave out &quoted and forwarded text"))),
      m_redact(new QCheckBox(tr("&Redact names and addresses"))),
      m_merge(pushButton(tr("&Merge into one author"), this,
                         [this] {
                             const QStringList addresses = ungroupChosen();
                             m_merged.push_back(addresses);
                             emit changed();
                         })),
      m_separate(pushButton(tr("Se&parate"), this, [this] {
          ungroupChosen();
          emit changed();
      }))
{
    m_ownText->setChecked(options.ownTextOnly);
    m_redact->setChecked(options.redact);
    for (const QCheckBox* box : {m_ownText, m_redact})
        connect(box, &QCheckBox::toggled, this, &MailControls::changed);
    for (QPushButton* button : {m_merge, m_separate})
        button->setAutoDefault(false);
    m_senders->setSelectionMode(QAbstractItemView::MultiSelection);
    m_senders->setUniformItemSizes(true);
    m_senders->setSpacing(2);
    m_senders->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_senders->setMinimumHeight(60);
    connect(m_senders, &QListWidget::itemSelectionChanged, this, &MailControls::enableButtons);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a sender"));
    search->setAccessibleName(search->placeholderText());
    const auto narrow = [this, search] {
        for (int index = 0; index < m_senders->count(); ++index)
            m_senders->setRowHidden(
                index, !m_senders->item(index)->text().contains(search->text(), Qt::CaseInsensitive));
    };
    connect(search, &QLineEdit::textChanged, this, narrow);
    connect(this, &MailControls::changed, search, &QLineEdit::clear);

    setLayout(
        column({m_ownText, m_redact,
                noteLabel(tr("Redaction is imperfect: it misses some names and addresses. Read the text "
                             "before you share it.")),
                row({labelFor(m_senders, tr("Sen&ders")), search}), m_senders, row({m_merge, m_separate})}));
    enableButtons();
}

MailOptions MailControls::options() const
{
    return {
        .mergedAddresses = m_merged, .ownTextOnly = m_ownText->isChecked(), .redact = m_redact->isChecked()};
}

void MailControls::showSenders(const std::vector<std::pair<QString, int>>& senders)
{
    m_senders->clear();
    for (const auto& [address, messages] : senders) {
        const auto group = groupLedBy(m_merged, address);
        const bool isMerged = group != m_merged.cend();
        auto* item = new QListWidgetItem(
            isMerged
                ? tr("%1 and %2 more (%3)").arg(address, formatCount(group->size() - 1), formatCount(messages))
                : tr("%1 (%2)").arg(address, formatCount(messages)),
            m_senders);
        item->setData(Qt::UserRole, address);
        item->setToolTip(tooltipText(isMerged ? group->join('\n') : address));
    }
    enableButtons();
}

QStringList MailControls::chosenSenders() const
{
    QStringList addresses;
    for (int index = 0; index < m_senders->count(); ++index) {
        if (m_senders->item(index)->isSelected())
            addresses.append(m_senders->item(index)->data(Qt::UserRole).toString());
    }
    return addresses;
}

QStringList MailControls::ungroupChosen()
{
    QStringList addresses;
    for (const QString& address : chosenSenders()) {
        const auto group = groupLedBy(m_merged, address);
        addresses += group != m_merged.cend() ? *group : QStringList{address};
        if (group != m_merged.cend())
            m_merged.erase(group);
    }
    m_senders->clearSelection();
    return addresses;
}

void MailControls::enableButtons()
{
    const QStringList chosen = chosenSenders();
    m_merge->setEnabled(chosen.size() > 1);
    m_separate->setEnabled(std::ranges::any_of(
        chosen, [&](const QString& address) { return groupLedBy(m_merged, address) != m_merged.cend(); }));
}

} // namespace ductus
