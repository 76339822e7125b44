#pragma once

#include "ui/session/workspace.h"

#include <QWidget>

class QStackedWidget;

namespace ductus {

class DocumentPanel;
class DocumentsPage;
class Navigation;
class ViewHistory;
class WordsPage;

/// What the window shows of an open corpus: the list of pages, a page and the document panel.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Workspace& workspace);

    const Navigation& navigation() const { return *m_navigation; }
    ViewHistory& history() { return *m_history; }
    /// Goes to the filter on the Documents page, and from any other to the search on the Words page.
    void goToSearch();

private:
    void addCorpusPages();
    void addResultsPages();
    QWidget* makePagesAndPanel();
    QLayout* makeArrows();

    Workspace& m_workspace;
    QStackedWidget* m_pages;
    Navigation* m_navigation;
    DocumentPanel* m_panel;
    DocumentsPage* m_documents;
    WordsPage* m_words;
    ViewHistory* m_history = nullptr;
};

} // namespace ductus
