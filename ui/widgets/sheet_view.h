#pragma once

#include "core/report/sheet.h"

#include <QScrollArea>

#include <functional>

namespace ductus {

/// A sheet as a scrolling column: its headline, then its figures, tables and remarks.
class SheetView : public QScrollArea {
    Q_OBJECT

public:
    SheetView();

    /// Keeps its place if the sheet begins with the same blocks as the last.
    void showSheet(Sheet sheet);
    /// Redraws the figure that has the same id.
    void replaceFigure(Figure figure);
    /// What an empty page says, and the button that mends it, if any.
    void showAdvice(const QString& advice, const QString& buttonText = {},
                    const std::function<void()>& onClick = {});

    /// A second button under the advice that is shown.
    void addAdviceButton(const QString& text, const std::function<void()>& onClick);

signals:
    void linkActivated(const ductus::Link& link);
    void slid(double value);
    void pinWanted(const std::vector<ductus::Block>& blocks);
    void announced(const QString& message);

private:
    QWidget* cardFor(Block block, bool isAlone);
    void setContent(QLayout* layout);

    QString m_firstId;
};

} // namespace ductus
