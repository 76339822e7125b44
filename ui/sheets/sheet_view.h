#pragma once

#include "core/report/blocks/link.h"
#include "core/report/blocks/sheet.h"
#include "core/report/blocks/translation.h"
#include "ui/session/workspace.h"
#include "ui/sheets/block_actions.h"

#include <QHash>
#include <QScrollArea>

#include <functional>
#include <span>

class QBoxLayout;
class QLabel;

namespace ductus {

/// A sheet as one scrolling column: its headline, then its cards.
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
    /// Beside the headline, whatever sheet is shown.
    void addControl(QWidget* control);

signals:
    void linkActivated(const ductus::Link& link);
    void slid(double value);

private:
    /// How to make a block again.
    struct Origin {
        std::shared_ptr<const Translator> translator;
        Question question;
    };

    QWidget* cardFor(Block block, bool isAlone);
    void addBlocks(QBoxLayout* cards, std::span<Block> blocks, bool isAlone);
    void setHeadline(const QString& headline, const QString& subline);
    void setBody(QLayout* layout);

    Workspace& m_workspace;
    BlockActions m_actions;
    QLabel* m_headline;
    QLabel* m_subline;
    QBoxLayout* m_controls;
    QWidget* m_body;
    QString m_firstId;
    QStringList m_classes;
    Origin m_origin;
    QHash<QString, Origin> m_originOfReplaced; ///< By the figure's id.
};

} // namespace ductus
