#pragma once

#include "core/formats/mail/mail_options.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QPushButton;

namespace ductus {

/// The import options that only raw mail has.
class MailControls : public QWidget {
    Q_OBJECT

public:
    explicit MailControls(const MailOptions& options);

    MailOptions options() const;
    /// The authors as the options leave them, with their numbers of messages.
    void showSenders(const std::vector<std::pair<QString, int>>& senders);

signals:
    void changed();

private:
    QStringList chosenSenders() const;
    /// Takes the chosen senders out of their groups, and returns all the addresses that they stood for.
    QStringList ungroupChosen();
    void enableButtons();

    std::vector<QStringList> m_merged;
    QListWidget* m_senders;
    QCheckBox* m_ownText;
    QCheckBox* m_redact;
    QPushButton* m_merge;
    QPushButton* m_separate;
};

} // namespace ductus
