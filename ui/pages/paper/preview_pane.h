#pragma once

#include "core/paper/report.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;
class QToolButton;

namespace ductus {

class PrintPreview;

/// The middle of the Paper page: one exhibit as it is printed, and what its author must know of it.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// `actions` stand at the right of its heading.
    explicit PreviewPane(QLayout* actions);

    /// `chosen` is `whole` or one of its panels; both are null if there is nothing to show.
    void showExhibit(const Exhibit* whole, const Exhibit* chosen, const PaperStyle& style,
                     const QString& number);

signals:
    void linkActivated(const ductus::Link& link);
    /// The user has looked over what changed in the chosen pin.
    void changesSeen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStatus(const Exhibit* chosen);
    void applyZoom();

    QLabel* m_title;
    QLabel* m_size;
    QComboBox* m_zoom;
    QWidget* m_statusRow;
    QLabel* m_status;
    QToolButton* m_seen;
    QScrollArea* m_area;
    PrintPreview* m_preview = nullptr;
};

} // namespace ductus
