#pragma once

#include "core/paper/report.h"

#include <QListWidget>
#include <QTimer>

namespace ductus {

using ReportPtr = std::shared_ptr<const Report>;

/// A card with a thumbnail for each exhibit of a report, and a line for each panel and number.
class ExhibitList : public QListWidget {
    Q_OBJECT

public:
    ExhibitList();

    /// The same pin stays chosen, or else the same place.
    void showReport(const ReportPtr& report);

    /// Null if there is none.
    const Exhibit* current() const { return exhibitAt(currentRow()); }
    /// The same, or the figure that it is a panel of.
    const Exhibit* currentWhole() const { return exhibitAt(wholeAt(currentRow())); }
    /// "Figure 2", for that.
    QString currentTitle() const;
    QStringList selectedKeys() const;

private:
    const Exhibit* exhibitAt(int place) const
    {
        return place >= 0 && place < sizeOf(m_exhibits) ? m_exhibits[place] : nullptr;
    }
    int wholeAt(int place) const;
    void drawNextThumbnail();

    ReportPtr m_report;
    std::vector<const Exhibit*> m_exhibits;
    std::vector<int> m_undrawn;
    QTimer m_drawing; ///< One thumbnail at a time, so that the window stays quick.
};

} // namespace ductus
