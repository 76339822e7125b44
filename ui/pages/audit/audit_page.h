#pragma once

#include "core/analysis/audit/audit.h"
#include "ui/pages/sheet_page.h"

class QComboBox;
class QLabel;
class QTabBar;
class QToolButton;

namespace ductus {

class FilterBar;
class FindingList;

/// What could distort a score, and the scores without it.
class AuditPage : public SheetPage {
    Q_OBJECT

public:
    explicit AuditPage(Workspace& workspace);

    /// Turns to the scores with and without the link's documents.
    void leaveOut(const ductus::Link& link);

protected:
    void reset() override;
    void refresh() override;

private:
    enum View : std::uint8_t { FindingsView, ChecksView, LeaveOutView };

    void showControls(View current);
    void startAudit();
    void showFinding();
    void showLeaveOut();
    const Finding* chosenFinding() const;

    QTabBar* m_views;
    FindingList* m_list;
    QLabel* m_count;
    FilterBar* m_filter;
    QToolButton* m_selection;
    QComboBox* m_stage;
    QComboBox* m_system;
    QWidget* m_listRow = nullptr;
    QWidget* m_actionRow = nullptr;
    QWidget* m_filterRow = nullptr;
    QWidget* m_selectionRow = nullptr;
    QWidget* m_stageRow = nullptr;
    std::shared_ptr<const std::vector<Finding>> m_findings; ///< Null until the audit is done.
    Link m_handedOver;                                      ///< If set, it stands in for the filter.
};

} // namespace ductus
