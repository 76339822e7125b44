#pragma once

#include "ui/pages/sheet_page.h"

class QCheckBox;
class QMenu;

namespace ductus {

class FilterBar;

/// All systems against each other, and against published scores.
class RankingPage : public SheetPage {
    Q_OBJECT

public:
    explicit RankingPage(Workspace& workspace);

protected:
    void refresh() override;
    void reset() override;

private:
    void fillPublishedMenu(QMenu* menu);
    /// The typed filter, with the term that the tick box stands for.
    QString filter() const;

    QTabBar* m_views;
    QComboBox* m_board;
    QComboBox* m_measure;
    FilterBar* m_filter;
    QCheckBox* m_unflagged;
    QWidget* m_selectionRow;
};

} // namespace ductus
