#pragma once

#include "ui/shell/corpus_dialogs.h"
#include "ui/shell/prediction_dialogs.h"
#include "ui/shell/study_dialogs.h"

#include <QMainWindow>

namespace ductus {

/// The welcome page until a corpus is open; then the list of pages, a page and the document panel.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    CorpusDialogs& corpusDialogs() { return m_corpusDialogs; }
    Workspace& workspace() { return m_workspace; }
    void open(const QString& path, const std::optional<ReadOptions>& options = {})
    {
        m_dialogs.open(path, options);
    }
    void openSample(const QString& path) { m_dialogs.openSample(path); }

    /// After a crash, asks whether to open the unnamed study that was in use.
    void offerRecovery();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Workspace m_workspace;
    StudyDialogs m_dialogs{m_workspace, this};
    CorpusDialogs m_corpusDialogs{m_workspace, this};
    PredictionDialogs m_predictions{m_workspace, this};
    bool m_mayClose = false;
};

/// The icon, and a font that goes with the figures' where the desktop names none.
void styleApplication();

} // namespace ductus
