#pragma once

#include "ui/sheets/block_actions.h"

#include <QScrollArea>

#include <functional>

namespace ductus {

/// A sheet as a scrolling column: its headline, then its figures, tables and remarks.
class SheetView : public QScrollArea {
    Q_OBJECT

public:
    /// It opens links, pins, copies and exports through `workspace`.
    explicit SheetView(Workspace& workspace);

    /// Keeps its place if the sheet begins with the same blocks as the last.
    void showSheet(Sheet sheet);
    /// Redraws the figures that have the same ids as the sheet's.
    void replaceFigures(const Sheet& sheet);
    /// What an empty page says, and the button that mends it, if any.
    void showAdvice(const QString& advice, const QString& buttonText = {},
                    const std::function<void()>& onClick = {});

    /// A second button under the advice that is shown.
    void addAdviceButton(const QString& text, const std::function<void()>& onClick);

signals:
    void linkActivated(const ductus::Link& link);
    void slid(double value);

private:
    QWidget* cardFor(Block block, bool isAlone);
    template <typename Card>
    void connectButtons(const Card* card, const std::function<ShownBlock()>& shown);
    QWidget* cautionBar(const Link& caution);
    void setContent(QLayout* layout);

    Workspace& m_workspace;
    BlockActions m_actions;
    QString m_firstId;
    Translator m_translator;
    QHash<QString, Translator> m_translatorOfReplaced; ///< By the figure's id.
};

} // namespace ductus
