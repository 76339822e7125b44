#pragma once

#include "core/report/blocks/link.h"
#include "core/report/blocks/sheet.h"

#include <QObject>

namespace ductus {

/// What one part of the window asks of another that it does not know.
class Requests : public QObject {
    Q_OBJECT
public:
    /// Shows the documents behind a number.
    void openLink(const Link& link) { emit linkOpened(link); }
    /// Shows the view of a class or an author.
    void openClass(const QString& label)
    {
        emit stepWanted({.target = Step::ClassView, .link = {.label = label}});
    }

signals:
    void linkOpened(const ductus::Link& link);
    /// Moves the keyboard to the list that linkOpened() has filled.
    void listFocusWanted();
    void keyWordsWanted(const ductus::Link& link);
    void stepWanted(const ductus::Step& step);
    void importWanted();
    /// Opens the dialog that adds files or pasted text to the corpus.
    void addDocumentsWanted();
};

} // namespace ductus
