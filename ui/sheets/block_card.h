#pragma once

#include "core/report/blocks/link.h"
#include "ui/controls/card.h"

#include <QString>

class QBoxLayout;
class QLabel;

namespace ductus {

/// What the cards of figures and tables share: a title, a note, and buttons to pin, copy and export.
class BlockCard : public Card {
    Q_OBJECT

public:
    BlockCard(const QString& title, const QString& note);

signals:
    void pinWanted();
    void numberWanted();
    void copyWanted();
    void exportWanted();
    void linkActivated(const ductus::Link& link);
    void classActivated(const QString& label);

protected:
    /// Before the usual ones.
    void addButton(QWidget* button);
    /// Under the title and above the note.
    void addContent(QWidget* content, Qt::Alignment alignment = {});
    void setWords(const QString& title, const QString& note);

private:
    QLabel* m_title;
    QLabel* m_note;
    QBoxLayout* m_header;
};

} // namespace ductus
