#pragma once

#include "core/report/blocks/link.h"
#include "ui/pages/sheet_page.h"

#include <cstdint>

class QComboBox;
class QTabBar;
class QToolButton;

namespace ductus {

class FilterBar;

/// What could distort a score, and the scores without it.
class AuditPage : public SheetPage {
    Q_OBJECT

public:
    explicit AuditPage(Workspace& workspace);

    /// The number of the finding that is open; empty for the list of them.
    QString subject() const override { return m_finding; }
    void setSubject(const QString& finding) override;
    /// Turns to the scores with and without the link's documents.
    void leaveOut(const ductus::Link& link);

protected:
    void reset() override;
    void refresh() override;

private:
    enum View : std::uint8_t { FindingsView, ChecksView, LeaveOutView };

    void showLeaveOut();

    QTabBar* m_views;
    QToolButton* m_back;
    FilterBar* m_filter;
    QToolButton* m_selection;
    QComboBox* m_stage;
    QWidget* m_filterRow = nullptr;
    QWidget* m_selectionRow = nullptr;
    QWidget* m_stageRow = nullptr;
    QString m_finding;
    Link m_handedOver; ///< If set, it stands in for the filter.
};

} // namespace ductus
