#pragma once

#include "core/report/blocks/sheet.h"
#include "ui/session/workspace.h"
#include "ui/shell/command_palette.h"

#include <QAction>
#include <QWidget>

#include <vector>

class QStackedWidget;

namespace ductus {

class DocumentPanel;
class DocumentsPage;
class Navigation;
class ViewHistory;
class WordsPage;

/// What the window shows of an open corpus: the list of pages, the top bar, a page and the document panel.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Workspace& workspace);

    const Navigation& navigation() const { return *m_navigation; }
    ViewHistory& history() { return *m_history; }
    QAction* trainAction() { return &m_train; }
    QAction* paletteAction() { return &m_palette; }
    /// Goes to the filter on the Documents page, and from any other to the search on the Words page.
    void goToSearch();

private:
    void addPages();
    void setUpActions();
    QWidget* makeSidebar();
    QWidget* makePagesAndPanel();
    void take(const Step& step);
    std::vector<PaletteEntry> paletteEntries();

    Workspace& m_workspace;
    QStackedWidget* m_pages;
    Navigation* m_navigation;
    DocumentPanel* m_panel;
    DocumentsPage* m_documents;
    WordsPage* m_words;
    ViewHistory* m_history = nullptr;
    QAction m_train;
    QAction m_palette;
};

} // namespace ductus
