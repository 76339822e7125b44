#pragma once

#include "core/analysis/words/hit_groups.h"
#include "ui/pages/words/concordance_model.h"
#include "ui/session/workspace.h"

#include <QWidget>

class QLabel;

namespace ductus {

class PlainTable;

/// The lines of a search, to be sorted, opened, copied and exported.
class ConcordanceView : public QWidget {
    Q_OBJECT

public:
    explicit ConcordanceView(Workspace& workspace);

    /// Shows the first hits of a search that goes on. They are sorted and exported once showHits() has the
    /// rest.
    void showHitsSoFar(const Pattern& pattern, const ConcordanceModel::Hits& hits);
    void showHits(const Pattern& pattern, std::vector<Hit> hits);
    /// The lines on screen stay, but the next hits are another search's.
    void expectNewSearch() { m_isStreaming = false; }
    void clear();

private:
    void sortAndShow();
    void noteLines();
    void showLines(ConcordanceModel::Hits hits);
    void open(const QModelIndex& index);
    ConcordanceModel::Hits selectedHits() const;
    void copy(const ConcordanceModel::Hits& hits);
    void save(const QString& path);

    Workspace& m_workspace;
    ConcordanceModel m_model;
    Worker m_sorting;
    Worker m_copying;
    Worker m_saving;
    PlainTable* m_table;
    QLabel* m_note;
    QWidget* m_exporting;
    bool m_isStreaming = false;
    Pattern m_pattern;
    ConcordanceModel::Hits m_unsorted;
};

} // namespace ductus
